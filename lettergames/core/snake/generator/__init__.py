"""Making sheets that are won about as often as was asked."""

from lettergames.core.snake.generator.request import BANDS, DIFFICULTIES, SIZES, TURNS, Generated, Request
from lettergames.core.snake.generator.search import generate, generate_all

__all__ = ["BANDS", "DIFFICULTIES", "SIZES", "TURNS", "Generated", "Request", "generate", "generate_all"]
