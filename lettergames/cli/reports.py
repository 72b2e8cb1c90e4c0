"""What the game commands say about a position, as JSON and as text."""

from collections.abc import Container, Iterator
from itertools import islice

from lettergames.core.lexicon import Lexicon
from lettergames.core.snake.moves import word_moves
from lettergames.core.snake.squares import Square
from lettergames.core.snake.state import SnakeState
from lettergames.core.wording import counted, verdict
from lettergames.core.wordsnap.moves import scored_plays
from lettergames.core.wordsnap.state import SnapState
from lettergames.storage.formats.codec import Json
from lettergames.storage.formats.snake_codec import SNAKE_CODEC
from lettergames.storage.formats.wordsnap_codec import WORDSNAP_CODEC

AnyState = SnakeState | SnapState
Entry = tuple[Json, str]


def standing(state: AnyState) -> Entry:
    players = list(_snake_players(state) if isinstance(state, SnakeState) else _snap_players(state))
    data = {
        "ok": True,
        "over": state.over,
        "winners": state.winners,
        "players": [data for data, _ in players],
    }
    outcome = verdict(state) if state.over else "The game goes on."
    return data, "\n  ".join([f"every action is legal. {outcome}", *(text for _, text in players)])


def legal_moves(state: AnyState, lexicon: Lexicon, hidden: Container[str], top: int | None) -> Entry:
    if isinstance(state, SnakeState):
        moves = list(islice(_snake_moves(state, lexicon, hidden), top))
    else:
        moves = list(islice(_snap_moves(state, lexicon, hidden), top))
    lines = [counted(len(moves), "move", "moves"), *(text for _, text in moves)]
    return {"moves": [data for data, _ in moves]}, "\n  ".join(lines)


def _snake_players(state: SnakeState) -> Iterator[Entry]:
    sheet = state.sheet
    for player in state.players:
        met = [objective.met(player) for objective in sheet.objectives]
        at = str(player.at) if player.started else None
        ink = [
            "".join(player.ink.get(Square(column, row), ".") for column in range(sheet.width))
            for row in range(sheet.height)
        ]
        data = {"at": at, "hearts": player.hearts, "out": player.out, "objectives": met, "ink": ink}
        where = "out" if player.out else f"at {at}" if at else "not started"
        objectives = f"{sum(met)} of {counted(len(met), 'objective', 'objectives')}"
        yield data, f"{player.name}: {where}, {counted(player.hearts, 'heart', 'hearts')}, {objectives}"


def _snap_players(state: SnapState) -> Iterator[Entry]:
    for player in state.players:
        score = state.score(player)
        yield (
            {"score": score, "rack": player.rack},
            f"{player.name}: {counted(score, 'point', 'points')}, rack {player.rack or 'empty'}",
        )


def _snake_moves(state: SnakeState, lexicon: Lexicon, hidden: Container[str]) -> Iterator[Entry]:
    for seat in state.waiting_for[:1]:
        for move in word_moves(state, seat, lexicon):
            if move.word not in hidden:
                word = state.sheet.spellings.get(move.word, move.word)
                start = "" if move.start is None else f" from {move.start}"
                yield SNAKE_CODEC.write_action(move), f"{word}{start} to {move.to}"


def _snap_moves(state: SnapState, lexicon: Lexicon, hidden: Container[str]) -> Iterator[Entry]:
    for play, score in scored_plays(state, lexicon):
        if not any(word.word in hidden for word in score.words):
            text = f"{score.total:4} {play.word} ({play.tiles}) {play.direction.value} from {list(play.at)}"
            yield {**WORDSNAP_CODEC.write_action(play), "score": score.total}, text
