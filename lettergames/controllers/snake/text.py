"""What the laptop adds to a seat's own wording: how the game goes on, and the rows of its lists."""

from functools import partial

from lettergames.controllers.rows import Row
from lettergames.controllers.snake.controller import SnakeController
from lettergames.core.language import tr
from lettergames.core.snake.objectives import Directions, Objective
from lettergames.core.snake.player import Player
from lettergames.core.snake.state import SnakeState
from lettergames.models.snake import wording
from lettergames.models.snake.input import Phase
from lettergames.models.snake.objective_text import counted_for, counts_as, objective_title, progress_text
from lettergames.models.snake.view import SnakeView
from lettergames.render.snake.objective_symbols import Symbol, Symbols, paint_compass, paint_symbol


def prompt(controller: SnakeController, view: SnakeView) -> str:
    if view.over:
        return " ".join(wording.outcome(controller.model.state))
    if controller.covered:
        return tr("Pass the game to {name}. No peeking!", name=view.standings[controller.seat].name)
    if _ends_the_game(controller):
        then = tr("That was the last turn.")
    elif controller.next_seat is not None:
        then = tr("{name} is next.", name=view.standings[controller.next_seat].name)
    elif controller.waits_for_phones:
        then = tr("The die rolls when the phones are ready too.")
    elif controller.room.thinking:
        then = tr("Use a heart, or press “I’m ready”.") if view.can_spend_heart else tr("Press “I’m ready”.")
    elif not controller.can_enter_face:
        then = tr("Roll the die!")
    elif controller.is_still_unaided:
        then = tr("Roll the die here. A real die counts as help in this game.")
    else:
        then = tr("Roll your own die, then click or type its number.")
    return wording.prompt(view, then)


def main_caption(controller: SnakeController, view: SnakeView) -> str:
    if controller.covered:
        return tr("Show my sheet")
    if view.phase != Phase.BETWEEN or view.winning_steps:
        return wording.main_button(view).caption
    if _ends_the_game(controller):
        return tr("Finish the game")
    if is_only_waiting(controller):
        return tr("Waiting for the phones…")
    if controller.next_seat is None:
        return tr("I’m ready") if controller.room.thinking else tr("Roll the die")
    return tr("Pass to {name}", name=view.standings[controller.next_seat].name)


def is_only_waiting(controller: SnakeController) -> bool:
    """Whether the main button has nothing to do until the phones have moved."""
    return controller.phase == Phase.BETWEEN and controller.waits_for_phones and controller.next_seat is None


def _ends_the_game(controller: SnakeController) -> bool:
    return controller.ready_to_roll and not controller.room.thinking and controller.is_last_round


def objective_rows(view: SnakeView, seat: int) -> list[Row]:
    """A row's detail is what the drafted word would add."""
    rows, after = [], view.preview
    for goal, done in zip(view.sheet.objectives, view.standings[seat].progress, strict=True):
        gain = min(goal.progress(after), goal.count) - done if after else 0
        title, count = objective_title(goal), f"{done}/{goal.count}"
        detail = f"+{gain}" if gain else ""
        symbol = _symbol(goal, view, view.player)
        rows.append(Row(title, detail, count, done / goal.count, key=goal, symbol=symbol))
    return rows


def listed_rows(view: SnakeView) -> list[Row]:
    """The sheet's list. A word that can leap just now is `current`, and one that is inked is complete."""
    sheet, inked = view.sheet, {word.text for word in view.player.words}
    can_leap = set(view.leap_words)
    return [
        Row(
            f"{number} {sheet.shown_word(word)}" if sheet.has_signposts else sheet.shown_word(word),
            tr("inked") if word in inked else tr("can leap") if word in can_leap else "",
            progress=1 if word in inked else None,
            current=word in can_leap,
            key=word,
        )
        for number, word in enumerate(sheet.as_listed, 1)
    ]


def word_rows(view: SnakeView) -> list[Row]:
    """The newest first, each with the picture of what it counted for."""
    rows, sheet = [], view.sheet
    for index, word in reversed(list(enumerate(view.player.words))):
        goals = counted_for(sheet, view.player, index)
        symbols = [
            partial(paint_compass, {word.heading}, sheet.house_rules.word_headings)
            if isinstance(goal, Directions)
            else partial(paint_symbol, goal, sheet.scene)
            for goal in goals
        ]
        detail, symbol = ", ".join(map(counts_as, goals)), Symbols(symbols) if symbols else None
        rows.append(Row(sheet.shown_word(word.text), detail, key=(word.text,), symbol=symbol))
    return rows


def _symbol(goal: Objective, view: SnakeView, player: Player) -> Symbol:
    if isinstance(goal, Directions):
        return partial(
            paint_compass, {word.heading for word in player.words}, view.sheet.house_rules.word_headings
        )
    return partial(paint_symbol, goal, view.sheet.scene)


def status(state: SnakeState, seat: int) -> str:
    """How far a player has got, in a few words."""
    player = state.players[seat]
    if seat in state.winners or player.out:
        return tr("Out") if player.out else tr("Winner")
    return progress_text(state.sheet, player)
