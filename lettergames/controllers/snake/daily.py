"""What is said of a daily sheet, and how its result is shared."""

from collections.abc import Iterable, Sequence
from datetime import date

from PySide6.QtCore import QLocale
from PySide6.QtGui import QImage

from lettergames.controllers.background.jobs import start_early
from lettergames.controllers.snake.tasks import daily_sheet
from lettergames.core.game_id import GameId
from lettergames.core.language import tr
from lettergames.core.modes import Mode
from lettergames.core.records import Result, results_of
from lettergames.core.wording import counted
from lettergames.models.snake.logic import SnakeModel
from lettergames.render.players.colours import player_colour
from lettergames.render.snake.character import Face, SnakeLook
from lettergames.render.snake.daily_picture import daily_picture

_MOST_OTHERS = 4


def prepare_todays_sheet() -> None:
    """On one core, since nobody is waiting for it yet."""
    start_early(daily_sheet, date.today().toordinal(), cores=1)


def daily_results(own: list[Result]) -> dict[date, Result]:
    """One player's best result for each day."""
    dailies = (result for result in own if (result.game, result.mode) == (GameId.SNAKE, Mode.DAILY))
    worst_first = sorted(dailies, key=lambda result: (result.won, -result.turns))
    return {date.fromordinal(result.day): result for result in worst_first}


def day_name(day: date) -> str:
    return f"{day.day} {QLocale().monthName(day.month)} {day.year}"


def outcome_text(result: Result) -> str:
    turns = counted(result.turns, "turn", "turns")
    return tr("Won in {turns}", turns=turns) if result.won else tr("Stuck after {turns}", turns=turns)


def family_lines(results: Sequence[Result], day: date, others: Iterable[str]) -> list[str]:
    """How each of these players did on that day's sheet, the best first."""
    own = {name: daily_results(results_of(results, name)).get(day) for name in others}
    played = [(name, result) for name, result in own.items() if result]
    return [
        (tr("{name}: {outcome}, with help") if result.helped else tr("{name}: {outcome}")).format(
            name=name, outcome=outcome_text(result)
        )
        for name, result in sorted(played, key=lambda each: (not each[1].won, each[1].turns))[:_MOST_OTHERS]
    ]


def par_text(result: Result, par: int) -> str:
    """Games that an earlier release began have no par."""
    if not par:
        return ""
    if not result.won or result.turns > par:
        return tr("Par was {turns}", turns=counted(par, "turn", "turns"))
    if result.turns == par:
        return tr("Right on par")
    return tr("Beat par by {turns}", turns=counted(par - result.turns, "turn", "turns"))


def streak_text(days: int) -> str:
    return tr("{count} days in a row", count=days) if days > 1 else ""


def result_lines(result: Result, par: int, streak: int) -> tuple[str, str]:
    """The lines of a result to share, which reveal no word."""
    details = (
        par_text(result, par),
        tr("With help") if result.helped else tr("No help"),
        streak_text(streak),
    )
    return outcome_text(result), " · ".join(filter(None, details))


def picture_of(game: SnakeModel, result: Result, streak: int) -> QImage:
    state, title = game.state, tr("Letter Snake\n{day}", day=day_name(date.fromordinal(result.day)))
    look = SnakeLook(player_colour(game.profiles[0]), Face.WINNING if result.won else Face.STUCK)
    return daily_picture(
        state.sheet, state.players[0], look, title, result_lines(result, game.options.par, streak)
    )
