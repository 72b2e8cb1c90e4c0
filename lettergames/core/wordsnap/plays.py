"""Whether tiles may be laid as a play."""

from collections.abc import Container, Mapping

from lettergames.core.game import Reason, Refusal
from lettergames.core.language import tr
from lettergames.core.terms import term
from lettergames.core.wording import listed, not_in_dictionary
from lettergames.core.wordsnap.actions import Play
from lettergames.core.wordsnap.places import ORIGIN, Direction, Place
from lettergames.core.wordsnap.scoring import Score, score_runs
from lettergames.core.wordsnap.state import SnapState
from lettergames.core.wordsnap.table import Table
from lettergames.core.wordsnap.tiles import DIAGONAL_WILD, ON_TABLE, Tile, marks_of, tile_name, without


def check_play(state: SnapState, play: Play, words: Container[str]) -> Score:
    """The score of a legal play, its main word first."""
    laid = play.laid
    _check_line(state.table, play)
    check_on_rack(state.rack, marks_of(laid), laid)
    _check_connected(state.table, play)
    _check_room(state.table, laid)
    runs = sorted(state.table.plus(laid).runs_through(*laid), key=lambda run: run.direction != play.direction)
    for run in runs:
        if run.misuses_diagonal_wild:
            wilds = [
                place for place, mark in zip(run.places, run.marks, strict=True) if mark == DIAGONAL_WILD
            ]
            message = tr(
                "A diagonal wild belongs in diagonal words only, and {word} runs {direction}.",
                word=run.word,
                direction=term(run.direction.value),
            )
            raise Refusal(Reason.DIAGONAL_ONLY, message, wilds)
    agreed = state.agreed.union(play.agreed)
    if unknown := [run for run in runs if run.word not in words and run.word not in agreed]:
        spelled = tuple(dict.fromkeys(run.word for run in unknown))
        places = (place for run in unknown for place in run.places)
        raise Refusal(Reason.NOT_A_WORD, not_in_dictionary(spelled), places, spelled)
    return score_runs(runs, len(laid), state.values)


def check_on_rack(rack: str, marks: str, laid: Mapping[Place, Tile]) -> None:
    if missing := dict.fromkeys(without(marks, rack)):
        names = listed(
            (
                tr("other {tile}", tile=tile_name(mark)) if mark in rack else tile_name(mark)
                for mark in missing
            ),
            tr("and no"),
        )
        places = (place for place, tile in laid.items() if tile.mark in missing)
        raise Refusal(Reason.NOT_ON_RACK, tr("You have no {names} on your rack.", names=names), places)


def play_of(table: Table, laid: Mapping[Place, Tile]) -> Play:
    """The play that loose tiles stand for. A first play is moved to begin at the origin."""
    first, whole = next(iter(laid)), table.plus(laid)
    directions = [d for d in Direction if all(first.steps_to(place, d) is not None for place in laid)]
    if not directions:
        raise Refusal(Reason.BAD_LINE, tr("The tiles of one play go in one straight line."), laid)
    direction = max(directions, key=lambda d: len(whole.line_through(first, d)))
    line = whole.line_through(first, direction)
    if not set(laid) <= set(line):
        raise Refusal(Reason.BAD_LINE, tr("There is a gap between the tiles."), laid)
    word = "".join(whole[place].letter for place in line)
    marks = "".join(laid[place].mark if place in laid else ON_TABLE for place in line)
    return Play(line[0] if table else ORIGIN, direction, word, marks)


def _check_line(table: Table, play: Play) -> None:
    places = play.places
    if len(places) < 2:
        raise Refusal(Reason.BAD_LINE, tr("A word has at least two letters."), places)
    for place, letter, mark in zip(places, play.word, play.tiles, strict=True):
        if mark != ON_TABLE and place in table:
            message = tr(
                "{word} would cover the {letter} on the table.", word=play.word, letter=table[place].letter
            )
            raise Refusal(Reason.BAD_LINE, message, [place])
        if mark == ON_TABLE and (place not in table or table[place].letter != letter):
            raise Refusal(
                Reason.BAD_LINE,
                tr("{word} counts on a tile {letter} that is not there.", word=play.word, letter=letter),
                [place],
            )
    if not play.laid:
        raise Refusal(
            Reason.BAD_LINE, tr("{word} is already on the table: add a tile.", word=play.word), places
        )
    for end in (places[0].moved(play.direction, -1), places[-1].moved(play.direction)):
        if end in table:
            message = tr(
                "{word} runs into the {letter}, which has to be part of the word.",
                word=play.word,
                letter=table[end].letter,
            )
            raise Refusal(Reason.BAD_LINE, message, [end])


def _check_connected(table: Table, play: Play) -> None:
    if not table and play.at != ORIGIN:
        raise Refusal(
            Reason.NOT_CONNECTED, tr("The first word begins in the middle of the table."), play.places
        )
    if table and not any(map(table.touches, play.laid)):
        raise Refusal(
            Reason.NOT_CONNECTED,
            tr("{word} has to snap onto a tile on the table.", word=play.word),
            play.places,
        )


def _check_room(table: Table, laid: Mapping[Place, Tile]) -> None:
    for place, tile in laid.items():
        if others := table.in_the_way(place):
            message = tr(
                "There is no room for the {letter}: the {other} is in its way.",
                letter=tile.letter,
                other=table[others[0]].letter,
            )
            raise Refusal(Reason.NO_ROOM, message, [place, *others])
