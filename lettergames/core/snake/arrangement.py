"""Places for listed words on a grid, and an arrangement in which they all fit at once."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from lettergames.core.snake.squares import Heading, Square, heading_from, line_between

_MOST_STEPS = 3_000  # of the search, which runs when a sheet is drawn
MOST_ARRANGED = 100  # longer lists are word banks, which nobody inks whole


class WordPlace(NamedTuple):
    """A word, and the first and last square of a line for it."""

    word: str
    start: Square
    end: Square

    @property
    def squares(self) -> tuple[Square, ...]:
        return line_between(self.start, self.end) or ()

    @property
    def heading(self) -> Heading:
        return heading_from(*self.squares[:2])

    @property
    def ink(self) -> dict[Square, str]:
        return dict(zip(self.squares, self.word, strict=True))

    def agrees_with(self, ink: Mapping[Square, str]) -> bool:
        return _agree(_kept_ink(self), ink)


class Signpost(NamedTuple):
    """A mark on the square where a listed word can start: its number in the list, and its direction."""

    number: int
    square: Square
    heading: Heading


@lru_cache(maxsize=512)
def _kept_ink(place: WordPlace) -> Mapping[Square, str]:
    return place.ink


def _agree(new: Mapping[Square, str], ink: Mapping[Square, str]) -> bool:
    return all(ink.get(square, letter) == letter for square, letter in new.items())


def places_for(word: str, shown: Mapping[Square, str], headings: Iterable[Heading]) -> Iterator[WordPlace]:
    """Every line whose ends show the word's first and last letters. `shown` leaves out the walls."""
    reach = len(word) - 1
    for start in (square for square, letter in shown.items() if reach and letter == word[0]):
        for heading in headings:
            end = start.moved(heading, reach)
            if shown.get(end) == word[-1] and all(start.moved(heading, n) in shown for n in range(1, reach)):
                yield WordPlace(word, start, end)


def arrange(
    words: Sequence[str],
    printed: Mapping[Square, str],
    headings: Sequence[Heading],
    preferred: Iterable[WordPlace],
) -> tuple[WordPlace, ...]:
    """A place for as many of the words as a short search can fit together, in the order of the list."""
    first_choices = set(preferred)
    options = [
        sorted(places_for(word, printed, headings), key=lambda place: place not in first_choices)
        for word in words[:MOST_ARRANGED]
    ]
    options = sorted(filter(None, options), key=len)
    best: list[WordPlace] = []
    steps, ink_of = 0, cache(lambda place: place.ink)

    def extend(chosen: list[WordPlace], ink: dict[Square, str], index: int) -> None:
        nonlocal best, steps
        if len(chosen) > len(best):
            best = chosen
        for place in options[index] if index < len(options) else ():
            if len(chosen) + len(options) - index <= len(best) or (steps := steps + 1) > _MOST_STEPS:
                return
            if _agree(ink_of(place), ink):
                extend([*chosen, place], ink | ink_of(place), index + 1)
        if len(chosen) + len(options) - index - 1 > len(best):
            extend(chosen, ink, index + 1)

    extend([], {}, 0)
    return tuple(sorted(best, key=lambda place: words.index(place.word)))
