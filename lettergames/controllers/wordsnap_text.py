"""What the WordSnap screen says: the next thing to do, and the rows of its lists."""

from lettergames.controllers.rows import Row
from lettergames.controllers.wordsnap_game import SnapGame
from lettergames.core.wording import counted, verdict
from lettergames.core.wordsnap.state import SnapState, Turn


def prompt(game: SnapGame) -> str:
    state, draft = game.state, game.draft
    name, preview = state.names[state.seat], draft.preview
    if state.over:
        return f"{verdict(state)} {state.ending}"
    if game.covered:
        return f"Pass the game to {name}. Only {name} should see the tiles."
    if game.unnamed_wild is not None:
        return "Which letter is the wild? Type it or click it."
    if preview.fault:
        return "Keep going: a word has at least two letters." if _just_begun(game) else preview.fault.message
    if preview.score:
        return f"{preview.score}. Press Enter to play it."
    if game.nobody_can_play:
        return "The bag is empty and nobody can make a word. The game ends when everyone passes."
    if not state.table:
        return "Type the first word, or drag tiles to the table. Space changes the direction."
    if draft.cursor is None:
        return "Drag tiles to the table, or click a tile to build on and type."
    return f"Type a word going {draft.direction.value}. Click an arrow or press Space for another direction."


def live_faults(game: SnapGame) -> tuple[object, ...]:
    """The tiles to mark before the play is confirmed."""
    fault = game.draft.preview.fault
    return fault.where if fault and game.unnamed_wild is None and not _just_begun(game) else ()


def _just_begun(game: SnapGame) -> bool:
    play = game.draft.preview.play
    return play is not None and len(play.word) == 1 and play.tiles in game.state.rack


def score_rows(state: SnapState) -> list[Row]:
    current = state.winners if state.over else (state.seat,)
    return [
        Row(
            player.name,
            "Winner" if seat in state.winners else "",
            signed(state.score(player)),
            current=seat in current,
        )
        for seat, player in enumerate(state.players)
    ]


def signed(points: int) -> str:
    return str(points).replace("-", "−")


def turn_rows(state: SnapState) -> list[Row]:
    return [_turn_row(state.names[turn.player], turn) for turn in reversed(state.turns)]


def _turn_row(name: str, turn: Turn) -> Row:
    if turn.score is None:
        return Row("Passed" if turn.passed else f"Exchanged {counted(turn.exchanged, 'tile')}", name)
    words = tuple(word.word for word in turn.score.words)
    return Row(words[0], f"{name}: {turn.score}", str(turn.score.total), key=words)
