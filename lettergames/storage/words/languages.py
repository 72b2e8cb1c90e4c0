"""Finding the translation for the player's language, if the resources hold one."""

import os
from collections.abc import Iterable
from pathlib import Path

from lettergames.core.language import set_catalogue
from lettergames.storage.resources import resource

_CHOSEN = "LETTERGAMES_TRANSLATION"  # a folder; the worker process inherits it


def choose_language(wanted: Iterable[str]) -> None:
    """Take the first of these, such as "pt-BR", that has a translation. English needs none."""
    for name in (form for language in wanted for form in (language, language.split("-")[0])):
        if name == "en":
            break
        if (folder := resource("languages", name)).is_dir():
            os.environ.setdefault(_CHOSEN, str(folder))
    load_translation()


def load_translation() -> None:
    if catalogue := _translated("messages.mo"):
        from gettext import GNUTranslations

        with catalogue.open("rb") as file:
            set_catalogue(GNUTranslations(file))


def help_page(name: str) -> Path:
    return _translated(name) or resource("help", name)


def _translated(name: str) -> Path | None:
    folder = os.environ.get(_CHOSEN)
    return Path(folder, name) if folder and Path(folder, name).is_file() else None
