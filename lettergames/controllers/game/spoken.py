"""What a screen reader says of a square, a tile, or the last move."""

from collections.abc import Iterable, Mapping

from lettergames.core.language import tr
from lettergames.core.snake.die import MEANINGS
from lettergames.core.snake.player import Player
from lettergames.core.snake.sheet import Layout
from lettergames.core.snake.squares import Square
from lettergames.core.terms import term
from lettergames.core.wording import counted
from lettergames.core.wordsnap.places import Direction, Place
from lettergames.core.wordsnap.table import Table
from lettergames.core.wordsnap.tiles import WILDS, Tile, tile_name
from lettergames.models.events import Event
from lettergames.models.snake.events import Moved, Rolled, WordInked
from lettergames.render.snake.grid import GridMarks
from lettergames.render.wordsnap.table_scene import TableScene

_SIDES = {
    (Direction.ACROSS, 1): tr("left of {letter}"),
    (Direction.ACROSS, -1): tr("right of {letter}"),
    (Direction.DOWN, 1): tr("above {letter}"),
    (Direction.DOWN, -1): tr("below {letter}"),
    (Direction.DOWN_RIGHT, 1): tr("above and left of {letter}"),
    (Direction.DOWN_RIGHT, -1): tr("below and right of {letter}"),
    (Direction.UP_RIGHT, 1): tr("below and left of {letter}"),
    (Direction.UP_RIGHT, -1): tr("above and right of {letter}"),
}


def _told(*facts: object) -> str:
    return ", ".join(str(fact) for fact in facts if fact)


def square_name(square: Square, sheet: Layout, player: Player | None, marks: GridMarks) -> str:
    if not sheet.is_open(square):
        return _told(square, tr("wall"))
    ink = player.ink if player else {}
    letter = ink.get(square) or marks.letters.get(square) or sheet.printed(square)
    return _told(
        square,
        letter if letter.isalpha() else tr("empty"),
        square in ink and tr("inked"),
        square not in ink and term(sheet.things.get(square, "")),
        square in sheet.to_visit and tr("ringed"),
        player and player.started and player.at == square and tr("you are here"),
        square in marks.reachable and tr("marked"),
        square == marks.hinted and tr("hinted"),
        square in marks.faults and tr("at fault"),
    )


def rack_tile_name(mark: str, values: Mapping[str, int]) -> str:
    if not mark:
        return tr("empty")
    return _told(tile_name(mark), mark not in WILDS and counted(values.get(mark, 0), "point", "points"))


def place_name(place: Place, scene: TableScene) -> str:
    tiles: dict[Place, Tile] = {**scene.tiles, **scene.laid}
    if (tile := tiles.get(place)) is None:
        beside = ((text, tiles.get(place.moved(*way))) for way, text in _SIDES.items())
        return _told(tr("empty"), *(text.format(letter=tile.letter) for text, tile in beside if tile))
    words = Table(tiles).runs_through(place)
    return _told(
        tile.wild and tile.letter,
        rack_tile_name(tile.mark, scene.values),
        *(tr("in {word} {direction}", word=run.word, direction=term(run.direction.value)) for run in words),
        place in scene.laid and tr("being laid"),
        place in scene.faults and tr("at fault"),
    )


def snake_news(events: Iterable[Event], seat: int | None) -> str:
    """Only of the sheet that is shown, and of the die."""
    news = []
    for event in events:
        if isinstance(event, Rolled):
            news.append(tr("Rolled {face}. {meaning}.", face=event.face, meaning=MEANINGS[event.face]))
        elif isinstance(event, WordInked | Moved) and event.seat == seat:
            news.append(
                tr("Inked {word}, to {square}.", word=event.written, square=event.squares[-1])
                if isinstance(event, WordInked)
                else tr("You are on {square}.", square=event.to)
            )
            news += [tr("Collected: {thing}.", thing=term(thing)) for _, thing in event.things]
    return " ".join(news)
