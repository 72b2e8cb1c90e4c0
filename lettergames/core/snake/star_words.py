"""Star words: on each sheet of a spelling set, a few of the words get the layout to themselves."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from lettergames.core.language import tr, tr_count
from lettergames.core.snake.design import EMPTY, Design
from lettergames.core.snake.die import FACES, allows_length, asks_for_word
from lettergames.core.snake.generator.profanity import offences
from lettergames.core.snake.objectives import AnyWords, FromList
from lettergames.core.snake.sheet import Layout, Sheet
from lettergames.core.snake.solver.grid import grid_of
from lettergames.core.snake.solver.luck import shuffled
from lettergames.core.snake.squares import HEADINGS, Square
from lettergames.core.wording import listed

MOST_STARS = 3
_SHARE = 0.24  # of the squares begin or end a star word
_CANDIDATES = 25


def spelling_list(sheet: Sheet) -> FromList:
    return max(
        (each for each in sheet.objectives if isinstance(each, FromList)), key=lambda each: len(each.words)
    )


def deal_stars(words: Sequence[str], sheets: int) -> list[tuple[str, ...]]:
    """The longest first, so that they are spread evenly and are the last to miss out."""
    ranked = sorted(words, key=len, reverse=True)
    return [tuple(ranked[index % len(ranked) :: sheets][:MOST_STARS]) for index in range(sheets)]


def starring(
    model: Sheet, stars: Sequence[str], is_gentle: bool, hidden: frozenset[str], chance: Random
) -> Design:
    """A design like the model, with many places for the stars, and its other squares still to fill.

    A child who has to ink a long word seldom wins, so a gentle sheet only invites its stars.
    """
    others = [each for each in model.objectives if isinstance(each, AnyWords)]
    whole = replace(spelling_list(model), stars=tuple(stars))
    objectives = [whole, *others]
    if not is_gentle and len(stars) < len(whole.words):
        objectives.insert(0, FromList(1, whole.stars, stars=whole.stars).spelled_as(whole.spellings))
    design = replace(
        Design.blank(model.width, model.height),
        title=model.title,
        author=model.author,
        note=model.note,
        objectives=tuple(objectives),
    )
    return _without_offences(design.written(_ends(design, stars, chance)), hidden)


def places_for(sheet: Layout, word: str) -> list[tuple[Square, Square]]:
    """The first and last square of each line where the word fits before anything is inked."""
    return [
        (start, line[-1])
        for start in sheet.squares()
        if sheet.printed(start) == word[0]
        for line in ([start.moved(heading, n) for n in range(1, len(word))] for heading in HEADINGS)
        if line and all(map(sheet.is_open, line)) and sheet.printed(line[-1]) == word[-1]
    ]


def star_tip(sheet: Layout, word: str) -> str:
    """Worked out from the letters as they are now, so that it stays true when a sheet is edited."""
    places = places_for(sheet, word)
    if not places:
        return ""
    start, end = next((place for place in places if sheet.is_plain(place[0])), places[0])
    faces = [face for face in FACES if asks_for_word(face) and allows_length(face, len(word))]
    return tr_count(
        len(places),
        "{word} fits from {start} to {end}, with a roll of {faces}.",
        "{word} fits in {count} places, such as {start} to {end}, with a roll of {faces}.",
        word=sheet.spellings[word],
        start=start,
        end=end,
        faces=listed(faces, tr("or")),
    )


def _ends(design: Design, stars: Sequence[str], chance: Random) -> dict[Square, str]:
    """First and last letters by turns, each where it completes the most lines."""
    marks: dict[Square, str] = {}

    def worth(square: Square, letter: str, partner: str, reach: int) -> int:
        ends = [square.moved(heading, reach) for heading in HEADINGS]
        twins = sum(marks.get(square.moved(heading)) == letter for heading in HEADINGS)
        return sum(10 * (marks.get(end) == partner) + design.contains(end) for end in ends) - 7 * twins

    for turn in range(round(design.width * design.height * _SHARE)):
        word = stars[turn // 2 % len(stars)]
        letter, partner = (word[-1], word[0]) if turn % 2 else (word[0], word[-1])
        free = shuffled(chance, (square for square in design.squares() if square not in marks))[:_CANDIDATES]
        worths = {square: worth(square, letter, partner, len(word) - 1) for square in free}
        marks[max(free, key=worths.__getitem__)] = letter
    return marks


def _without_offences(design: Design, hidden: frozenset[str]) -> Design:
    grid = grid_of(design.rows)
    spelled = offences(grid, grid.letters(design.rows), hidden)
    return design.written({grid.square(cells[0]): EMPTY for cells in spelled})
