"""First names from Faker."""

from functools import cache
from importlib import import_module

from spelling import is_playable, squash

_USUAL = ("en_US", "en_GB")
_MORE = ("en", "en_IE", "en_NZ", "en_IN", "de_DE", "es_ES", "fr_FR", "it_IT", "nl_NL", "pl_PL", "pt_BR")


def _of(locales: tuple[str, ...]) -> set[str]:
    providers = (import_module(f"faker.providers.person.{locale}").Provider for locale in locales)
    written = {name for provider in providers for name in provider.first_names if " " not in name}
    return {word for word in map(squash, written) if is_playable(word)}


@cache
def usual_first_names() -> set[str]:
    return _of(_USUAL)


@cache
def first_names() -> set[str]:
    return _of(_USUAL + _MORE)
