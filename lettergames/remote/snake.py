"""Letter Snake on a phone: the seat's own sheet, played at the same time as everyone else's."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QPointF, QTimer
from PySide6.QtGui import QPainter

from lettergames.controllers.game.questions import Question
from lettergames.controllers.snake.controller import SnakeController
from lettergames.controllers.snake.text import listed_rows, objective_rows
from lettergames.core.language import tr
from lettergames.core.snake.objectives import Directions
from lettergames.core.snake.squares import Square
from lettergames.core.snake.state import PLAYER_COUNTS
from lettergames.core.snake.turn_end import hearts_might_win
from lettergames.models.events import Event, SeatEvent
from lettergames.models.snake import wording
from lettergames.models.snake.input import Phase, SnakeInput
from lettergames.models.snake.objective_text import explanation
from lettergames.models.snake.view import SnakeView
from lettergames.remote.game import PhoneGame, Request, another_place, button, confirmation
from lettergames.remote.pictures import SvgPicture, picture, symbol
from lettergames.remote.sheet_parts import ink_part, marks_part, printed_part
from lettergames.remote.touch import for_touch
from lettergames.render.appearance import screen_theme
from lettergames.render.players.colours import player_colour
from lettergames.render.snake.character import Face, SnakeLook
from lettergames.render.snake.die import paint_die
from lettergames.render.snake.objective_symbols import Symbol
from lettergames.render.theme import Theme
from lettergames.storage.fields import Fields
from lettergames.storage.formats.codec import Json

T = TypeVar("T")
_WAITING_MS = 300  # at most this often, every page is told how many are still thinking
_MOST_AT_A_TABLE = 6
_PREPARE_MS = 150  # the scenery is slow to draw, so that is done before the first phone joins
# The gestures that a button of the shared wording can have.
_GESTURES: Mapping[str, Callable[[SnakeInput], Any]] = {
    "ink": SnakeInput.ink,
    "hinted": SnakeInput.confirm,
    "stay": SnakeInput.stay_put,
    "win": SnakeInput.step_to_win,
    "done": SnakeInput.end_turn,
    "give_up": SnakeInput.give_up,
    "heart": SnakeInput.toggle_heart,
}


class PhoneSnake(PhoneGame):
    """Builds each seat's Letter Snake page. With up to 99 seats, only changed parts are rebuilt."""

    def __init__(self, controller: SnakeController) -> None:
        super().__init__(controller.game, controller.room.clock)
        self.title, self._room = self.model.state.sheet.title, controller.room
        self._kept: dict[Hashable, tuple[object, Any]] = {}
        self._waiting = QTimer(self, singleShot=True, interval=_WAITING_MS)
        self._waiting.timeout.connect(self.changed)
        self.game.happened.connect(self._follow)
        QTimer.singleShot(_PREPARE_MS, self, self._printed_part)

    def headline(self) -> tuple[str, str]:
        return wording.outcome(self.model.state)

    def seats_before_play(self) -> int:
        state = self.model.state
        return 0 if state.round else PLAYER_COUNTS[-1] - len(state.players)

    def voters(self, question: Question) -> frozenset[int]:
        """In a class, or on a spelling sheet, only the laptop is asked: no pupil sees another's mistake."""
        is_lesson = len(self.model.people) > _MOST_AT_A_TABLE or self.model.state.sheet.listed_words
        return frozenset() if is_lesson else super().voters(question)

    def requests(self) -> Mapping[str, Request]:
        return {
            **super().requests(),
            **{name: self.gesture(gesture) for name, gesture in _GESTURES.items()},
            "pick": self._pick,
            "word": self._choose_word,
        }

    def after_gesture(self, seat: int) -> None:
        """A move ends the turn, unless a heart might win: it is worth as much after the next roll."""
        state = self.model.state
        player = state.players[seat]
        if player.turn_open and player.acted and not hearts_might_win(state, player):
            self.game.gesture(seat, SnakeInput.end_turn)

    def game_parts(self, seat: int) -> Json:
        state, theme = self.model.state, screen_theme()
        # A seat's feedback is replaced at each of its gestures, hints and moves, and at each roll.
        feedback = self.model.feedback[seat]
        parts = self._keep(seat, (id(feedback), feedback, state.over, theme), lambda: self._own_parts(seat))
        parts = parts | {"sheet": self._printed_part()}
        if state.over or state.players[seat].turn_open or not state.players[seat].started:
            return parts
        waiting = self._keep("waiting", self.model.standings, lambda: self._room.waiting_text)
        text = f"{tr('You are out this time. Well tried!')} {waiting}" if state.players[seat].out else waiting
        return parts | {"prompt": {"text": text}}

    def _printed_part(self) -> Json:
        theme = screen_theme()
        return self._keep(("sheet", theme), None, lambda: printed_part(self.model.state.sheet, theme))

    def _keep(self, name: Hashable, version: object, make: Callable[[], T]) -> T:
        if name not in self._kept or self._kept[name][0] != version:
            self._kept[name] = version, make()
        kept: T = self._kept[name][1]
        return kept

    def _follow(self, events: Sequence[Event]) -> None:
        if not all(isinstance(event, SeatEvent) for event in events):
            self.changed.emit()
            return
        for seat in {event.seat for event in events if isinstance(event, SeatEvent)}:
            self.seat_changed.emit(seat)
        if not self._waiting.isActive():
            self._waiting.start()

    def _own_parts(self, seat: int) -> Json:
        view: SnakeView = self.model.view(seat)
        player, sheet, theme = view.player, view.sheet, screen_theme()
        face = Face.WINNING if view.standings[seat].winner else Face.STUCK if player.out else Face.WAITING
        look = SnakeLook(player_colour(view.standings[seat].profile), face)
        version = player.trail, player.words, look, theme
        ink_key = "ink", seat if player.started else (look, theme)  # sheets with no ink yet share a picture
        is_idle = view.phase == Phase.BETWEEN and not (player.acted or player.out)  # a phone never rolls
        return {
            "status": {
                "headline": tr("Ready for the next roll") if is_idle else wording.headline(view),
                "detail": tr("Turn {round}", round=view.round) if view.round else sheet.title,
                "active": player.turn_open or not player.started,
                "die": {
                    "picture": symbol(_paint_die, view.face, theme),
                    "name": tr("Die showing {face}", face=view.face) if view.face else tr("Die"),
                    "round": view.round,
                },
            },
            "chips": self._goals(view, seat),
            "ink": self._keep(ink_key, version, lambda: ink_part(sheet, player, look, theme)),
            "marks": marks_part(view),
            "words": [
                {
                    "word": row.key,
                    "label": row.title,
                    "note": row.detail,
                    "done": row.progress == 1,
                    "open": row.current,
                }
                for row in listed_rows(view)
            ],
            "typed": _typed(view),
            "keys": view.can_type,
            "prompt": self.prompt(seat, wording.prompt(view, tr("Use a heart, or tap Done."))),
            "buttons": _buttons(view),
        }

    def _goals(self, view: SnakeView, seat: int) -> list[Json]:
        chips = []
        for index, row in enumerate(objective_rows(view, seat)):
            goal = view.sheet.objectives[index]
            used = (
                frozenset(word.heading for word in view.player.words) if isinstance(goal, Directions) else ()
            )
            chips.append(
                {
                    "name": row.title,
                    "picture": self._keep(
                        ("goal", index, used, screen_theme()), None, partial(_goal_picture, row.symbol)
                    ),
                    "value": f"{row.value} {row.detail}".strip(),
                    "done": row.progress == 1,
                    "about": self._keep(("about", index), None, partial(explanation, goal, view.sheet)),
                }
            )
        return chips

    def _pick(self, seat: int, message: Fields) -> None:
        sheet = self.model.state.sheet
        square = Square(
            message.number("column", range(sheet.width)), message.number("row", range(sheet.height))
        )
        self.game.gesture(seat, SnakeInput.pick, square)

    def _choose_word(self, seat: int, message: Fields) -> None:
        word = message.word("word")
        if word in self.model.state.sheet.as_listed and self.model.state.players[seat].started:
            self.game.gesture(seat, SnakeInput.choose_word, word)


def _typed(view: SnakeView) -> list[str]:
    """A box for each letter of the word."""
    letters = list(wording.shown_draft(view))
    fixed_length = view.phase == Phase.WORD and view.face < 6 and not view.leap_words
    return letters + [""] * (view.face - len(letters) if fixed_length else 0)


def _buttons(view: SnakeView) -> list[Json]:
    main, way_out = wording.main_button(view), wording.way_out(view)
    buttons = []
    if view.phase in (Phase.START, Phase.STEP, Phase.WORD):
        buttons.append(button(tr("Hint"), "hint"))
    if len(view.reading.places) > 1:
        buttons.append(another_place())
    if way_out.gesture and way_out.gesture is not main.gesture:
        buttons.append(_button_for(way_out, view))
    if view.can_spend_heart and main.gesture is not SnakeInput.toggle_heart:
        hearts = tr("Heart ({count})", count=view.player.hearts)
        buttons.append(button(tr("Keep it") if view.phase == Phase.HEART else hearts, "heart"))
    return [*buttons, _button_for(main, view) | {"primary": True}]


def _button_for(choice: wording.Choice, view: SnakeView) -> Json:
    request = next((name for name, gesture in _GESTURES.items() if gesture is choice.gesture), "")
    made = button(for_touch(choice.caption), request)
    if choice.gesture is SnakeInput.give_up and not view.sheet.house_rules.nobody_is_out:
        other_way = tr("A heart would keep you in.") if view.can_spend_heart else tr("A hint might help.")
        made["ask"] = confirmation(
            tr("Give up?"), f"{tr('You will be out of this game.')} {other_way}", tr("Give up")
        )
    return made


def _goal_picture(paint: Symbol | None) -> SvgPicture | None:
    return picture(lambda painter: paint(painter, QPointF(), 110)) if paint else None


def _paint_die(painter: QPainter, face: int, theme: Theme) -> None:
    paint_die(painter, face, QPointF(), 110, theme)
