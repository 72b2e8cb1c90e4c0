"""Text for players passes through here, so that a gettext catalogue can translate it."""

from typing import Protocol


class Catalogue(Protocol):
    """The part of a gettext translation that the app uses."""

    def gettext(self, message: str, /) -> str: ...
    def ngettext(self, one: str, many: str, count: int, /) -> str: ...


_catalogue: Catalogue | None = None


def set_catalogue(catalogue: Catalogue | None) -> None:
    """Call it before importing the rest: modules translate their constants as they load."""
    global _catalogue
    _catalogue = catalogue


def tr(text: str, /, **values: object) -> str:
    """The text in the player's language, with the values in its {places}."""
    translated = _catalogue.gettext(text) if _catalogue else text
    return translated.format(**values) if values else translated


def tr_count(count: int, one: str, many: str, /, **values: object) -> str:
    """As `tr`, in the form that suits the count. Either form may have a {count} place."""
    form = _catalogue.ngettext(one, many, count) if _catalogue else one if count == 1 else many
    return form.format(count=count, **values)
