"""Letter Snake's motion: the die tumbles, the snake pulls faces, and things fly to their counters."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, QPointF, QRectF, QTimer
from PySide6.QtGui import QPainter

from lettergames.controllers.snake.controller import SnakeController
from lettergames.core.language import tr
from lettergames.core.snake.objectives import Collect, Objective
from lettergames.core.snake.squares import Square
from lettergames.core.snake.things import HEART
from lettergames.models.events import Event, Rewound
from lettergames.models.praise import praise_for
from lettergames.models.snake.events import Moved, Rolled, WordInked
from lettergames.models.snake.input import Phase
from lettergames.models.snake.objective_text import counted_for, counts_as
from lettergames.models.snake.view import SnakeView
from lettergames.render.appearance import appearance, screen_theme
from lettergames.render.players.colours import player_colour
from lettergames.render.snake.character import Face, SnakeLook
from lettergames.render.snake.objective_symbols import paint_symbol
from lettergames.render.snake.things import paint_thing
from lettergames.screens.snake.side_panels import SidePanels
from lettergames.screens.snake.turn_panel import TurnControls
from lettergames.widgets.motion.effects import fly, praise
from lettergames.widgets.snake.mascot import Mascot
from lettergames.widgets.snake.sheet_grid import SheetGrid

_EATING_MS, _FLYING_SIZE = 1100, 56


class Reactions(QObject):
    """Collects the game's events, and animates them once the screen shows the new position."""

    def __init__(
        self,
        controller: SnakeController,
        grid: SheetGrid,
        turn: TurnControls,
        side: SidePanels,
        mascot: Mascot,
    ) -> None:
        super().__init__(grid)
        self._controller, self._grid, self._mascot = controller, grid, mascot
        self._turn, self._side = turn, side
        self._events: list[Event] = []
        self._seat = controller.seat
        self._eating = QTimer(self, singleShot=True, interval=_EATING_MS)
        self._eating.timeout.connect(self._stop_eating)
        controller.game.happened.connect(self._note)

    def play(self, view: SnakeView) -> None:
        controller, events, self._events = self._controller, self._events, []
        if controller.seat != self._seat:
            self._seat = controller.seat
            self._eating.stop()
            if controller.acting_seat is not None or controller.phase == Phase.BETWEEN:
                profile = controller.model.profiles[self._seat]
                praise(
                    self._grid,
                    tr("Your turn, {name}!", name=profile.name),
                    player_colour(profile),
                    above=True,
                )
        for event in events:
            if isinstance(event, Rolled):
                self._turn.banner.die.tumble()
            elif isinstance(event, WordInked | Moved) and event.seat == view.seat:
                self._grow(event)
                if isinstance(event, WordInked):
                    self._count_word(view, is_praised=bool(praise_for(events)))
        self._show_face(view)

    def _note(self, events: Sequence[Event]) -> None:
        self._events = [] if Rewound() in events else [*self._events, *events]

    def _grow(self, event: WordInked | Moved) -> None:
        """Each thing takes off as the snake's head reaches it."""
        squares = event.squares if isinstance(event, WordInked) else (event.to,)
        if event.things or isinstance(event, WordInked):
            self._eating.start()
        for square, thing in event.things if appearance().motion else ():
            delay = round(self._grid.growth_ms * squares.index(square) / len(squares))
            QTimer.singleShot(delay, self, partial(self._fly, square, thing))

    def _count_word(self, view: SnakeView, *, is_praised: bool) -> None:
        """The picture of each goal that the word counts for flies from the snake's head to its card."""
        sheet, player = view.sheet, view.player
        counted = counted_for(sheet, player, len(player.words) - 1)
        for goal in (goal for goal in counted if goal.progress(player) <= goal.count):
            if appearance().motion:
                QTimer.singleShot(self._grid.growth_ms, self, partial(self._fly_symbol, player.at, goal))
            if not is_praised:
                words = tr("Yes, {what}!", what=counts_as(goal))
                praise(self._grid, words, player_colour(view.standings[self._seat].profile), above=True)

    def _fly_symbol(self, square: Square, goal: Objective) -> None:
        def paint(painter: QPainter, area: QRectF) -> None:
            paint_symbol(goal, self._grid.sheet.scene, painter, area.center(), area.width() * 0.9)

        fly(
            paint,
            _FLYING_SIZE,
            self._grid,
            QPointF(self._grid.position_of(square)),
            *self._side.counter_of(goal),
        )

    def _fly(self, square: Square, thing: str) -> None:
        sheet, start = self._grid.sheet, QPointF(self._grid.position_of(square))
        paint = partial(_paint_thing, thing, sheet.scene)
        goal = next(
            (each for each in sheet.objectives if isinstance(each, Collect) and each.thing == thing), None
        )
        if goal:
            fly(paint, _FLYING_SIZE, self._grid, start, *self._side.counter_of(goal))
        elif thing == HEART:
            hearts = self._turn.hearts
            fly(paint, _FLYING_SIZE, self._grid, start, hearts, hearts.newest)

    def _stop_eating(self) -> None:
        self._show_face(self._controller.view)

    def _show_face(self, view: SnakeView) -> None:
        standing, face = view.standings[self._seat], Face.WAITING
        if standing.winner:
            face = Face.WINNING
        elif standing.out or view.no_word_fits:
            face = Face.STUCK
        elif self._eating.isActive():
            face = Face.EATING
        look = SnakeLook(player_colour(standing.profile), face)
        self._grid.show_snake(look)
        self._mascot.show_snake(look)


def _paint_thing(thing: str, scene: str, painter: QPainter, area: QRectF) -> None:
    paint_thing(painter, thing, area.center(), area.width() * 0.95, screen_theme(), scene=scene)
