"""What the Letter Snake screen says: the next thing to do, and the rows of its lists."""

from functools import partial

from lettergames.controllers.rows import Row
from lettergames.controllers.snake.controller import SnakeGame
from lettergames.controllers.snake.turns import Phase
from lettergames.core.language import tr
from lettergames.core.snake.die import instruction
from lettergames.core.snake.objectives import FromList, Objective
from lettergames.core.snake.player import Player
from lettergames.core.snake.state import SnakeState
from lettergames.core.wording import counted, verdict
from lettergames.render.objectives import paint_objective_on_screen


def prompt(game: SnakeGame) -> str:
    if game.phase == Phase.OVER:
        return " ".join(outcome(game.state))
    if game.phase == Phase.WATCHING:
        return tr("The computers play on. Click a name to watch its sheet.")
    if lesson := game.lesson_now:
        return lesson.text
    line = _next_thing(game)
    run_on = line if line[:2].isupper() else line[0].lower() + line[1:]  # SODA keeps its capitals
    return f"{game.player.name}: {run_on}" if game.has_company else line


def go_on_label(game: SnakeGame) -> str:
    return (
        tr("Roll the die")
        if game.next_seat is None
        else tr("Pass to {name}", name=game.state.names[game.next_seat])
    )


def outcome(state: SnakeState) -> tuple[str, str]:
    """A headline, and the reason for it."""
    turns = counted(state.round, "turn", "turns")
    if not state.winners:
        return (tr("You are out.") if len(state.players) == 1 else verdict(state)), tr(
            "The game lasted {turns}.", turns=turns
        )
    met = state.has_met_all(state.players[state.winners[0]])
    return verdict(state), tr("Every objective was met in {turns}.", turns=turns) if met else tr(
        "Everyone else is out after {turns}.", turns=turns
    )


def _next_thing(game: SnakeGame) -> str:
    player = game.player
    match game.phase:
        case Phase.COVERED:
            return tr("Press Space when nobody else is looking.")
        case Phase.START:
            note = game.state.sheet.note or tr("Its letter begins your first word.")
            return tr("Pick a plain square to start on. {note}", note=note)
        case Phase.HEART:
            return tr("Pick a square next to you, or your own square to stay put.")
        case Phase.STEP:
            return tr("Pick a marked square to {instruction}.", instruction=instruction(game.state.face))
        case Phase.WORD:
            return _about_the_word(game)
    go_on = tr("roll the die")
    if game.next_seat is not None:
        go_on = tr("pass the game to {name}", name=game.state.names[game.next_seat])
    elif game.can_enter_face:
        go_on = tr("roll your die, and click or type its number")
    if player.out:
        return tr("You are out. Now {go_on}.", go_on=go_on)
    if player.turn_open and not player.acted:
        return tr("There is nowhere to step, so {go_on}.", go_on=go_on)
    return (
        tr("Spend a heart if you like, or {go_on}.", go_on=go_on)
        if game.can_spend_heart
        else tr("Now {go_on}.", go_on=go_on)
    )


def _about_the_word(game: SnakeGame) -> str:
    reading, player, state = game.reading, game.player, game.state
    first = state.shows(player, player.at)
    if reading.line and game.judge.forbids(reading.text):
        return game.judge.ruling(reading.text)
    if len(reading.fits) > 1:
        return tr(
            "{text} fits in {count} places. Click one or use the arrows, then Enter.",
            text=reading.text,
            count=len(reading.fits),
        )
    if reading.line:
        return (
            tr("Press Enter to ink {text}.", text=reading.text)
            if reading.complete
            else tr("Type the letters in between.")
        )
    if reading.text and not reading.text.startswith(first):
        return tr("Your word has to start with the {first} that you stand on.", first=first)
    if game.no_word_fits and not reading.text:
        if game.can_skip:
            return tr("No word in the dictionary fits, but your heart lets you skip this roll.")
        way_out = (
            tr("Spend a heart to get away.") if player.hearts else tr("Try a word of your own, or give up.")
        )
        return tr("No word in the dictionary fits. {way_out}", way_out=way_out)
    length = tr("any length") if state.face == 6 else tr("{face} letters", face=state.face)
    return tr(
        "Type a word of {length} from {first} to a marked letter, or first pick where it ends.",
        length=length,
        first=first,
    )


def objective_rows(state: SnakeState, player: Player) -> list[Row]:
    return [_objective_row(objective, player) for objective in state.sheet.objectives]


def _objective_row(objective: Objective, player: Player) -> Row:
    title, detail = objective.describe(), ""
    if isinstance(objective, FromList) and len(objective.words) > 1:
        title = tr("Ink {count} of these words", count=objective.count)
        spelled = zip(objective.words, objective.spellings, strict=True)
        to_ink = [spelling for word, spelling in spelled if not player.has_inked(word)]
        detail = "" if objective.met(player) else ", ".join(to_ink)
    done = min(objective.progress(player), objective.count)
    words = objective.words if isinstance(objective, FromList) else None
    symbol = partial(paint_objective_on_screen, objective)
    return Row(title, detail, f"{done}/{objective.count}", done / objective.count, key=words, symbol=symbol)


def word_rows(player: Player) -> list[Row]:
    return [
        Row(word.text, value=f"{word.squares[0]}–{word.squares[-1]}", key=(word.text,))
        for word in reversed(player.words)
    ]


def score_rows(state: SnakeState, shown: int) -> list[Row]:
    objectives, rows = state.sheet.objectives, []
    for seat, player in enumerate(state.players):
        progress = " · ".join(f"{min(o.progress(player), o.count)}/{o.count}" for o in objectives)
        value, fact = progress, counted(len(player.words), "word", "words")
        if len(objectives) > 2:
            value, fact = (
                tr(
                    "{count} of {total}",
                    count=sum(o.met(player) for o in objectives),
                    total=len(objectives),
                ),
                progress,
            )
        detail = ", ".join(
            filter(None, [status(state, seat), fact, counted(player.hearts, "heart", "hearts")])
        )
        rows.append(Row(player.name, detail, value, current=seat == shown, key=seat))
    return sorted(rows, key=lambda row: _standing(state, row.key), reverse=True)


def status(state: SnakeState, seat: int) -> str:
    return tr("Winner") if seat in state.winners else tr("Out") if state.players[seat].out else ""


def _standing(state: SnakeState, seat: int) -> tuple[bool, bool, float]:
    player = state.players[seat]
    done = sum(min(objective.progress(player) / objective.count, 1) for objective in state.sheet.objectives)
    return seat in state.winners, not player.out, done
