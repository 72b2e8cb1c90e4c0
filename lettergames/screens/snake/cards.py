"""What Letter Snake asks and explains during a game."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from lettergames.controllers.snake.controller import SnakeController
from lettergames.controllers.word_lists import meaning
from lettergames.core.language import tr
from lettergames.core.modes import Mode
from lettergames.core.profiles import Profile
from lettergames.core.snake.objectives import Objective
from lettergames.core.snake.player import Player
from lettergames.core.snake.sheet import Sheet
from lettergames.core.wording import listed
from lettergames.models.snake.input import SnakeInput
from lettergames.models.snake.objective_text import explanation, objective_title
from lettergames.render.appearance import screen_theme
from lettergames.render.players.colours import player_colour
from lettergames.render.snake.character import SnakeLook
from lettergames.render.snake.grid import paint_grid_in
from lettergames.screens.game.word_cards import meanings_card
from lettergames.widgets.common.card import Card, caution_card, message_card, question_card
from lettergames.widgets.common.picture import Picture


def stuck_card(controller: SnakeController, hint: Callable[[], object]) -> Card:
    """What a stuck player can still try before going out."""
    view = controller.view
    can_hint = not view.no_word_fits
    lines = [
        tr("A heart will keep you in the game.") * view.can_spend_heart,
        tr("There is a move here, and a hint can help you find it.") * can_hint,
        tr("If you give up, you are out of this game."),
    ]
    card = Card(tr("Stuck?"), " ".join(filter(None, lines)))
    card.answer(tr("Give up"), partial(controller.gesture, SnakeInput.give_up))
    card.answer(tr("Keep thinking"), primary=not view.can_spend_heart)
    if can_hint:
        card.answer(tr("Hint"), hint)
    if view.can_spend_heart:
        card.answer(tr("Use a heart"), partial(controller.gesture, SnakeInput.toggle_heart), primary=True)
    return card


def warning_card(controller: SnakeController, warning: str) -> Card:
    return question_card(
        tr("Are you sure?"), warning, tr("Go there"), controller.take_the_risk, tr("Think again")
    )


def real_die_card(controller: SnakeController, face: int) -> Card:
    cost = (
        tr("You can still win two stars, but not the third.")
        if controller.model.options.mode == Mode.CAMPAIGN
        else tr("You will not get the same rolls as everyone else, and your result will say “with help”.")
    )
    use_it = partial(controller.enter_face, face)
    return caution_card(tr("A real die counts as help"), cost, tr("Use my die"), use_it, tr("Go back"))


def words_card(words: Sequence[str], sheet: Sheet) -> Card:
    """A word with an accent is not looked up, since without its accent it is another word."""
    meanings = {}
    for word in words:
        name = sheet.shown_word(word)
        is_plain = "".join(filter(str.isalpha, name)).isascii()
        meanings[name] = sheet.clues.get(word) or (meaning(word) if is_plain else tr("A word from the list."))
    return meanings_card(meanings)


def goal_card(objective: Objective, sheet: Sheet) -> Card:
    return message_card(objective_title(objective), explanation(objective, sheet))


def sheet_card(sheet: Sheet, player: Player, profile: Profile) -> Card:
    """A closer look at another player's sheet."""

    def paint(painter: QPainter, area: QRectF) -> None:
        paint_grid_in(painter, area, sheet, screen_theme(), player, SnakeLook(player_colour(profile)))

    title, words = (
        tr("{name}’s snake", name=player.name),
        [sheet.shown_word(word.text) for word in player.words],
    )
    card = Card(title, Picture(paint, title, 380), listed(words) if words else tr("No words yet."))
    card.answer(tr("Close"), primary=True)
    return card
