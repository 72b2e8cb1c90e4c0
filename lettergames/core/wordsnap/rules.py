"""The referee of WordSnap: one action in, a new state or a refusal out."""

from collections.abc import Container, Iterable
from dataclasses import replace

from lettergames.core.game import Impossible, Reason, Refusal, Rules, refuse_if_over
from lettergames.core.game_id import GameId
from lettergames.core.language import tr
from lettergames.core.lexicon import AnyWord
from lettergames.core.wording import counted
from lettergames.core.wordsnap.actions import Action, Exchange, Finish, Pass, Play, TimeUp
from lettergames.core.wordsnap.plays import check_on_rack, check_play
from lettergames.core.wordsnap.state import Player, SnapState, Turn
from lettergames.core.wordsnap.tiles import RACK_SIZE, marks_of, without


def apply(state: SnapState, action: Action, words: Container[str]) -> SnapState:
    refuse_if_over(state)
    match action:
        case Play():
            return _play(state, action, words)
        case Exchange():
            return _exchange(state, action)
        case TimeUp():
            return replace(state, time_is_up=True)
        case Finish():
            return replace(state, finished_early=True)
        case Pass():
            return _end_turn(state, Turn(state.seat), state.rack)


def as_puzzle(opening: SnapState, plays: Iterable[Play], target: int = 0) -> SnapState:
    """A game of one turn, on a table that these plays have made."""
    table = opening.table
    for play in plays:
        setter = Player("", marks_of(play.laid))
        check_play(replace(opening, players=(setter,), table=table), play, AnyWord())
        table = table.plus(play.laid)
    return replace(opening, table=table, is_puzzle=True, target=target)


def _play(state: SnapState, play: Play, words: Container[str]) -> SnapState:
    score, laid = check_play(state, play, words), play.laid
    kept = without(state.rack, marks_of(laid))
    drawn = state.bag[: RACK_SIZE - len(kept)]
    state = replace(
        state,
        table=state.table.plus(laid),
        bag=state.bag[len(drawn) :],
        agreed=state.agreed.union(play.agreed),
    )
    return _end_turn(state, Turn(state.seat, score, tuple(laid), main_word=play.places), kept + drawn)


def _exchange(state: SnapState, exchange: Exchange) -> SnapState:
    count = len(exchange.tiles)
    if not count:
        raise Impossible(tr("a swap gives up at least one tile"))
    check_on_rack(state.rack, exchange.tiles, {})
    if count > len(state.bag):
        left = (
            tr("only {tiles}", tiles=counted(len(state.bag), "tile", "tiles"))
            if state.bag
            else tr("no tiles")
        )
        raise Refusal(
            Reason.BAG_TOO_SMALL,
            tr("You cannot swap {count}: the bag holds {left}.", count=count, left=left),
        )
    if sorted(exchange.bag) != sorted(state.bag[count:] + exchange.tiles):
        raise Impossible(tr("the bag after the swap does not hold what was left plus the tiles given up"))
    rack = without(state.rack, exchange.tiles) + state.bag[:count]
    return _end_turn(replace(state, bag=exchange.bag), Turn(state.seat, exchanged=count), rack)


def _end_turn(state: SnapState, turn: Turn, rack: str) -> SnapState:
    players = list(state.players)
    points = players[turn.player].points + (turn.score.total if turn.score else 0)
    players[turn.player] = replace(players[turn.player], rack=rack, points=points)
    return replace(state, players=tuple(players), turns=(*state.turns, turn))


# Chance is the order of the bag, which is part of the state, so undo cannot change it.
WORDSNAP = Rules[SnapState, Action](
    game=GameId.WORDSNAP,
    apply=apply,
    is_decision=lambda _: True,
    is_chance=lambda _: False,
)
