"""The computer's player of Letter Snake: rivals, hints, warnings and the yardstick for sheets."""

from lettergames.core.snake.solver.advice import Danger, advise, advise_without_heart, danger, plan_turn
from lettergames.core.snake.solver.measuring import Measurement, measure
from lettergames.core.snake.solver.skills import CHILD, LEVELS, YARDSTICK, Skill
from lettergames.core.snake.solver.vocabulary import Vocabulary

__all__ = [
    "CHILD",
    "LEVELS",
    "YARDSTICK",
    "Danger",
    "Measurement",
    "Skill",
    "Vocabulary",
    "advise",
    "advise_without_heart",
    "danger",
    "measure",
    "plan_turn",
]
