"""From a word and a site to the tiles that spell it there, and to the play with its score."""

from collections.abc import Mapping

from lettergames.core.wordsnap.actions import Play
from lettergames.core.wordsnap.moves.sites import Gap, Site
from lettergames.core.wordsnap.scoring import Score, word_score
from lettergames.core.wordsnap.tiles import (
    DIAGONAL_WILD,
    ON_TABLE,
    RACK_SIZE,
    WILD,
    WILDS,
    without,
)


def spellings(letters: str, plain: str, wilds: str) -> list[str]:
    """Every way to spell the letters with all of these plain tiles and wilds, as marks."""
    ways = {letters: without(letters, plain)}
    for wild in wilds:
        ways = {
            marks[:index] + wild + marks[index + 1 :]: missing.replace(letter, "", 1)
            for marks, missing in ways.items()
            for index, letter in enumerate(marks)
            if letter in missing
        }
    return list(ways)


def takes_diagonal_wild(gap: Gap) -> bool:
    """Whether the runs that cross a diagonal main word here allow it."""
    return all(crossing.diagonal for crossing in gap.crossings)


def wild_choices(rack: str, diagonal: bool) -> list[str]:
    """Each choice of wilds that a main word can hold. Those that spare plain wilds are first."""
    slanted = rack.count(DIAGONAL_WILD) if diagonal else 0
    return [
        WILD * plain + DIAGONAL_WILD * others
        for plain in range(rack.count(WILD) + 1)
        for others in range(slanted + 1)
    ]


def plain_tiles(rack: str) -> str:
    return "".join(sorted(mark for mark in rack if mark not in WILDS))


def kept_after(play: Play, rack: str) -> str:
    return without(rack, play.tiles)


def laid_at(site: Site, lead: int, word: str, marks: str, values: Mapping[str, int]) -> tuple[Play, Score]:
    """The play that begins `lead` places before the site's cells and fills its gaps with these marks."""
    tiles = in_run = marks[:lead]
    supply, crossing_words = iter(marks[lead:]), []
    for letter, cell in zip(word[lead:], site.cells, strict=False):
        if isinstance(cell, Gap):
            mark = next(supply)
            tiles, in_run = tiles + mark, in_run + mark
            for before, after, others, _ in cell.crossings:
                crossing_words.append(word_score(before + letter + after, others + mark, values))
        else:
            tiles, in_run = tiles + ON_TABLE, in_run + cell.mark
    play = Play(site.opening.moved(site.direction, -site.offset - lead), site.direction, word, tiles)
    return play, Score((word_score(word, in_run, values), *crossing_words), len(marks) == RACK_SIZE)
