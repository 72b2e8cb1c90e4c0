"""A first candidate for a request: its size, walls, letters, things and objectives."""

from collections.abc import Callable, Sequence
from random import Random

from lettergames.core.snake.generator.candidate import Candidate
from lettergames.core.snake.generator.lettering import fill, welcome_members
from lettergames.core.snake.generator.request import BANDS, Request
from lettergames.core.snake.generator.scatter import Scatter
from lettergames.core.snake.generator.tasks import ObjectivePlan
from lettergames.core.snake.generator.walls import blank_rows
from lettergames.core.snake.solver import Vocabulary
from lettergames.core.snake.solver.luck import below

_USUAL_SIDE = 10
_CATEGORY_SIDE = 12
# On a hundred squares:
_WALLS = {"gentle": 4, "easy": 6, "medium": 8, "hard": 12}
_HEARTS = {"gentle": 3, "easy": 8, "medium": 3, "hard": 2}
_MOST_HEARTS = 9


class CandidateMaker:
    """Makes one new candidate after another for a request."""

    def __init__(self, request: Request, vocabulary: Vocabulary, chance: Random) -> None:
        self._request, self._vocabulary, self._chance = request, vocabulary, chance
        side = _USUAL_SIDE
        if request.category:
            # Without tactics a player soon inks over the lines that the words need, so gentle has more room.
            side = _CATEGORY_SIDE + 2 * (request.difficulty == "gentle")
        self._size = request.size or (side, side)
        self._area = self._size[0] * self._size[1]

    def candidate(self, effort: int, keep_alive: Callable[[], None]) -> Candidate:
        request, chance, area = self._request, self._chance, self._area
        rules = request.house_rules
        plan = ObjectivePlan.chosen(request, area, self._vocabulary, chance)
        blank = blank_rows(*self._size, self._walls(plan.listed), chance)
        known = BANDS[request.difficulty].player.members
        welcome = welcome_members(plan.category.well_known[:known]) if plan.category else []
        lettering = fill(
            blank, self._vocabulary, chance, effort, plan.listed, welcome, keep_alive, rules.word_headings
        )

        scatter = Scatter(lettering.rows, chance)
        hearts = max(2, _HEARTS[request.difficulty] * area // 100)
        is_gentle = request.difficulty == "gentle"
        # More hearts would do little for a player who cannot be out.
        heart_squares = scatter.take(hearts if is_gentle else max(area, 100) * _MOST_HEARTS // 100)
        listed = [word for word in plan.listed if word not in lettering.unplaced]
        tasks = tuple(plan.tasks(listed, area, scatter, chance))
        title = plan.theme.title(chance)
        return Candidate(
            request.title or title,
            plan.theme.scene(title),
            lettering.rows,
            rules,
            tasks,
            tuple(task.objective.count for task in tasks),
            heart_squares,
            hearts,
            plan.any_words,
        )

    def _walls(self, listed: Sequence[str]) -> int:
        """How many walls: none on a small sheet, with long words, or on one sheet in four."""
        side = min(self._size)
        if side < 8 or any(len(word) > side // 2 + 1 for word in listed) or not below(self._chance, 4):
            return 0
        return self._area * _WALLS[self._request.difficulty] // 100
