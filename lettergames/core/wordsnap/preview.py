"""What some tiles would come to, while a player is still laying them."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from lettergames.core.game import Refusal
from lettergames.core.lexicon import AnyWord
from lettergames.core.word_judge import Judge
from lettergames.core.wordsnap.actions import Play
from lettergames.core.wordsnap.places import Direction, Place
from lettergames.core.wordsnap.plays import check_play, play_of
from lettergames.core.wordsnap.scoring import Score
from lettergames.core.wordsnap.state import SnapState
from lettergames.core.wordsnap.table import Table
from lettergames.core.wordsnap.tiles import DIAGONAL_WILD, Tile, marks_of, without


@dataclass(frozen=True)
class Preview:
    """Tiles that are being laid, with the play that they make or the reason why they make none."""

    laid: Mapping[Place, Tile] = field(default_factory=dict)
    play: Play | None = None
    score: Score | None = None  # also when only the dictionary objects
    fault: Refusal | None = None
    unfinished: bool = False  # more tiles in the same line could remove the fault

    @property
    def legal(self) -> bool:
        return self.score is not None and self.fault is None

    @property
    def can_submit(self) -> bool:
        """Whether it is legal, or would be if the players allowed its words."""
        return self.score is not None

    @property
    def error(self) -> Refusal | None:
        """A fault that is worth showing before the player presses Play."""
        return None if self.unfinished else self.fault


def preview_of(state: SnapState, judge: Judge, laid: Mapping[Place, Tile]) -> Preview:
    if not laid or not all(tile.letter for tile in laid.values()):
        return Preview(laid)
    play = score = None
    try:
        play = play_of(state.table, laid)
        judge.check_allowed([play.word])
        score = check_play(state, play, AnyWord())
        judge.check_allowed(word.word for word in score.words)
        check_play(state, play, judge)
    except Refusal as refusal:
        fault = refusal if play is None or state.table else _where_laid(refusal, play, laid)
        return Preview(laid, play, score if refusal.words else None, fault, _can_grow(state, judge, laid))
    return Preview(laid, play, score)


def _where_laid(refusal: Refusal, play: Play, laid: Mapping[Place, Tile]) -> Refusal:
    """A first play is judged at the origin. This points at its tiles where they really lie."""
    moved = dict(zip(play.places, sorted(laid, key=lambda place: place.point), strict=True))
    where = (at for place, at in moved.items() if place in refusal.where)
    return Refusal(refusal.reason, refusal.message, where, refusal.words)


def _can_grow(state: SnapState, judge: Judge, laid: Mapping[Place, Tile]) -> bool:
    """Whether all that is wrong lies in one line, to which the player can still add tiles."""
    marks, first = marks_of(laid), next(iter(laid))
    if without(marks, state.rack) or not all(map(state.table.has_room, laid)):
        return False
    table = state.table.plus(laid)
    runs = table.runs_through(*laid)
    if any(run.misuses_diagonal_wild for run in runs):
        return False
    unknown = {run.direction for run in runs if not (judge.accepts(run.word) or run.word in state.agreed)}
    return any(
        unknown <= {direction} and _has_space(table, laid, direction, len(state.rack) - len(marks))
        for direction in Direction
        if (direction.diagonal or DIAGONAL_WILD not in marks)
        and all(first.steps_to(place, direction) is not None for place in laid)
    )


def _has_space(table: Table, laid: Mapping[Place, Tile], direction: Direction, tiles_left: int) -> bool:
    """Whether the tiles left on the rack could fill the line's gaps or, if it has none, lengthen it."""
    first = next(iter(laid))
    steps = [first.steps_to(place, direction) or 0 for place in laid]
    between = (first.moved(direction, step) for step in range(min(steps), max(steps)))
    if gaps := [place for place in between if place not in table]:
        return len(gaps) <= tiles_left and all(map(table.has_room, gaps))
    return tiles_left > 0 and table.can_lengthen(first, direction)
