"""What the Letter Snake screen says: the next thing to do, and the rows of its lists."""

from functools import partial

from lettergames.controllers.rows import Row
from lettergames.controllers.snake.controller import SnakeController
from lettergames.core.language import tr
from lettergames.core.snake.die import instruction
from lettergames.core.snake.objectives import FromList, Objective
from lettergames.core.snake.player import Player
from lettergames.core.snake.state import SnakeState
from lettergames.core.wording import counted, verdict
from lettergames.models.snake.input import Phase
from lettergames.models.snake.view import SnakeView
from lettergames.render.objectives import paint_objective_on_screen


def prompt(controller: SnakeController, view: SnakeView) -> str:
    if view.over:
        return " ".join(outcome(controller.model.state))
    if view.phase == Phase.WATCHING:
        return tr("The computers play on. Click a name to watch its sheet.")
    if view.lesson:
        return view.lesson.text
    line = _between_rolls(controller, view) if view.phase == Phase.BETWEEN else _next_thing(view)
    run_on = line if line[:2].isupper() else line[0].lower() + line[1:]  # SODA keeps its capitals
    return f"{view.standings[controller.seat].name}: {run_on}" if controller.model.has_company else line


def go_on_label(controller: SnakeController) -> str:
    if controller.next_seat is None:
        return tr("Roll the die")
    return tr("Pass to {name}", name=controller.model.standings[controller.next_seat].name)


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


def _next_thing(view: SnakeView) -> str:
    match view.phase:
        case Phase.START:
            note = view.sheet.note or tr("Its letter begins your first word.")
            return tr("Pick a plain square to start on. {note}", note=note)
        case Phase.HEART:
            return tr("Pick a square next to you, or your own square to stay put.")
        case Phase.STEP:
            return tr("Pick a marked square to {instruction}.", instruction=instruction(view.face))
        case Phase.WORD:
            return _about_the_word(view)
    return tr("Press Space when nobody else is looking.")


def _between_rolls(controller: SnakeController, view: SnakeView) -> str:
    player, go_on = view.player, tr("roll the die")
    if controller.next_seat is not None:
        go_on = tr("pass the game to {name}", name=view.standings[controller.next_seat].name)
    elif controller.can_enter_face:
        go_on = tr("roll your die, and click or type its number")
    if player.out:
        return tr("You are out. Now {go_on}.", go_on=go_on)
    if player.turn_open and not player.acted:
        return tr("There is nowhere to step, so {go_on}.", go_on=go_on)
    return (
        tr("Spend a heart if you like, or {go_on}.", go_on=go_on)
        if view.can_spend_heart
        else tr("Now {go_on}.", go_on=go_on)
    )


def _about_the_word(view: SnakeView) -> str:
    reading, player, first = view.reading, view.player, view.first_letter
    if view.forbidden:
        return view.forbidden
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
    if view.no_word_fits and not reading.text:
        if view.can_skip:
            return tr("No word in the dictionary fits, but your heart lets you skip this roll.")
        way_out = (
            tr("Spend a heart to get away.") if player.hearts else tr("Try a word of your own, or give up.")
        )
        return tr("No word in the dictionary fits. {way_out}", way_out=way_out)
    length = tr("any length") if view.face == 6 else tr("{face} letters", face=view.face)
    return tr(
        "Type a word of {length} from {first} to a marked letter, or first pick where it ends.",
        length=length,
        first=first,
    )


def objective_rows(view: SnakeView, seat: int) -> list[Row]:
    progress = zip(view.sheet.objectives, view.standings[seat].progress, strict=True)
    return [_objective_row(objective, done, view.player) for objective, done in progress]


def _objective_row(objective: Objective, done: int, player: Player) -> Row:
    title, detail = objective.describe(), ""
    if isinstance(objective, FromList) and len(objective.words) > 1:
        title = tr("Ink {count} of these words", count=objective.count)
        spelled = zip(objective.words, objective.spellings, strict=True)
        to_ink = [spelling for word, spelling in spelled if not player.has_inked(word)]
        detail = "" if done == objective.count else ", ".join(to_ink)
    words = objective.words if isinstance(objective, FromList) else None
    symbol = partial(paint_objective_on_screen, objective)
    return Row(title, detail, f"{done}/{objective.count}", done / objective.count, key=words, symbol=symbol)


def word_rows(player: Player) -> list[Row]:
    return [
        Row(word.text, value=f"{word.squares[0]}–{word.squares[-1]}", key=(word.text,))
        for word in reversed(player.words)
    ]


def status(state: SnakeState, seat: int) -> str:
    """How far a player has got, in a few words."""
    player, objectives = state.players[seat], state.sheet.objectives
    if seat in state.winners or player.out:
        return tr("Out") if player.out else tr("Winner")
    met = sum(objective.met(player) for objective in objectives)
    return tr("{count} of {total} objectives", count=met, total=len(objectives))
