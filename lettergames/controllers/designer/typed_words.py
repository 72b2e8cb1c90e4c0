"""The words that a designer can ask for: typed ones, and categories."""

from lettergames.core.language import tr
from lettergames.core.terms import term
from lettergames.storage.lists.reader import read_list
from lettergames.storage.lists.reading import ListKind
from lettergames.storage.words.categories import category_names
from lettergames.storage.words.categories import find_category as find_category


def typed_words(text: str, *, still_typing: bool = False) -> tuple[tuple[str, ...], list[str]]:
    """The words, and a note on each entry that is left out. While typing, one letter is not a mistake."""
    try:
        reading = read_list(text, ListKind.SPELLING)
    except ValueError as error:
        return (), [tr("The list cannot be read: {why}.", why=error)]
    notes = [
        tr("“{text}” is left out: {why}.", text=entry.text[:30], why=entry.left_out)
        for entry in reading.entries
        if entry.left_out and (len(entry.text) > 1 or not still_typing)
    ]
    return tuple(reading.texts), notes


def category_captions() -> dict[str, str]:
    """What to call each category, by its name."""
    return {name: term(name) for name in category_names()}
