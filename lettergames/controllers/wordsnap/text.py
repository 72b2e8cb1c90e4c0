"""What the WordSnap screen says: the next thing to do, and the rows of its lists."""

from lettergames.controllers.rows import Row
from lettergames.controllers.wordsnap.controller import SnapGame
from lettergames.models.wordsnap.draft import PlayDraft
from lettergames.controllers.wordsnap.turns import SnapTurns
from lettergames.core.language import tr
from lettergames.core.terms import term
from lettergames.core.wording import counted, verdict
from lettergames.core.wordsnap.outlook import is_last_chance
from lettergames.core.wordsnap.state import SnapState, Turn


def prompt(game: SnapGame) -> str:
    state = game.state
    name = state.names[state.seat]
    late = tr("Time ran out, so that was a pass.") + " " if game.ran_out_of_time else ""
    if state.over:
        return f"{headline(state)} {state.ending}"
    if game.paused:
        return tr("The clock runs when you are ready.")
    if game.computer_is_thinking:
        return late + tr("{name} is thinking…", name=name)
    if game.covered:
        return late + tr("Pass the game to {name}. Only {name} should see the tiles.", name=name)
    warning = "" if game.drafting or game.lesson or game.nobody_can_play else last_chance(state)
    return f"{late}{_about_the_draft(game)} {warning}".rstrip()


def last_chance(state: SnapState) -> str:
    return tr("Without a word this turn, the game ends.") if is_last_chance(state) else ""


def headline(state: SnapState) -> str:
    return (
        verdict(state)
        if len(state.players) > 1
        else tr("{points} points!", points=signed(state.score(state.players[0])))
    )


def bag_text(state: SnapState) -> str:
    return tr("{count} in the bag", count=len(state.bag)) if state.bag else tr("The bag is empty")


def _about_the_draft(game: SnapGame) -> str:
    draft, preview = game.draft, game.draft.preview
    if game.unnamed_wild is not None:
        return tr("Which letter is the wild? Type it or click it.")
    if len(draft.typed) in draft.wilds:
        return tr("{typed}…  Type the letter that the wild stands for.", typed=draft.typed)
    if game.lesson and not (preview.play and game.lesson.is_met_by(preview.play)):
        return f"{draft.typed}… {game.lesson.text}" if draft.roaming else game.lesson.text
    if draft.roaming and not draft.fits and draft.typed not in draft.judge:
        return tr(
            "{typed}…  Keep typing: the places where it fits appear when it is a word.", typed=draft.typed
        )
    if preview.fault:
        return (
            tr("Keep going: a word has at least two letters.") if _just_begun(game) else preview.fault.message
        )
    if len(draft.fits) > 1 and not game.lesson:
        place = tr(
            "Place {choice} of {count}", choice=draft.choice % len(draft.fits) + 1, count=len(draft.fits)
        )
        return tr(
            "{score}. {place}: click another score or use the arrows, then press Enter.",
            score=preview.score,
            place=place,
        )
    if preview.score:
        return tr("{score}. Press Enter to play it.", score=preview.score)
    if game.nobody_can_play:
        return tr("The bag is empty and nobody can make a word.")
    if not game.state.table:
        return tr("Type the first word, or drag tiles to the table. Space changes the direction.")
    if draft.cursor is None:
        return tr("Type a word to see where it fits, drag tiles to the table, or click a tile to build on.")
    return tr(
        "Type a word going {direction}. Click an arrow or press Space for another direction.",
        direction=term(draft.direction.value),
    )


def live_faults(game: SnapGame) -> tuple[object, ...]:
    """The tiles to mark before the play is confirmed."""
    fault = game.draft.preview.fault
    return fault.where if fault and game.unnamed_wild is None and not _just_begun(game) else ()


def _just_begun(game: SnapGame) -> bool:
    play = game.draft.preview.play
    return play is not None and len(play.word) == 1 and play.tiles in game.state.rack


def score_rows(game: SnapTurns) -> list[Row]:
    state = game.state
    current = state.winners if state.over else (state.seat,)
    return [
        Row(player.name, _about_the_seat(game, seat), signed(state.score(player)), current=seat in current)
        for seat, player in enumerate(state.players)
    ]


def _about_the_seat(game: SnapTurns, seat: int) -> str:
    level, head_start = game.file.levels[seat], game.file.opening.players[seat].points
    facts = {
        tr("Winner"): seat in game.state.winners and len(game.state.players) > 1,
        tr("Level {level}", level=level): bool(level),
        tr("Head start of {points}", points=head_start): bool(head_start),
    }
    return " · ".join(fact for fact, is_so in facts.items() if is_so)


def signed(points: int) -> str:
    return str(points).replace("-", "−")


def place_rows(draft: PlayDraft) -> list[Row]:
    return [
        Row(
            term(play.direction.value).capitalize(),
            str(score),
            str(score.total),
            current=play == draft.preview.play,
            key=index,
        )
        for index, (play, score) in enumerate(draft.fits)
    ]


def turn_rows(state: SnapState) -> list[Row]:
    return [turn_row(state.names[turn.player], turn) for turn in reversed(state.turns)]


def turn_row(name: str, turn: Turn) -> Row:
    if turn.score is None:
        return Row(
            tr("Passed")
            if turn.passed
            else tr("Exchanged {tiles}", tiles=counted(turn.exchanged, "tile", "tiles")),
            name,
        )
    words = tuple(word.word for word in turn.score.words)
    return Row(words[0], f"{name}: {turn.score}", str(turn.score.total), key=words)
