"""A first draft for a request: its size, walls, letters, things and objectives."""

from collections.abc import Callable, Sequence
from random import Random

from lettergames.core.snake.generator.draft import Draft
from lettergames.core.snake.generator.lettering import fill, welcome_members
from lettergames.core.snake.generator.request import BANDS, SIZES, Request
from lettergames.core.snake.generator.scatter import Scatter
from lettergames.core.snake.generator.tasks import Brief
from lettergames.core.snake.generator.walls import blank_rows
from lettergames.core.snake.sheet import HouseRules
from lettergames.core.snake.solver import Vocabulary
from lettergames.core.snake.solver.luck import below

_GENTLE_RULES = HouseRules(starting_hearts=2, nobody_is_out=True)
_USUAL_SIDE = 10
_NAMED_SIDE = 12
_ROOM_ROUND_A_WORD = 4
# On a hundred squares:
_WALLS = {"gentle": 4, "easy": 6, "medium": 8, "hard": 12}
_HEARTS = {"gentle": 3, "easy": 8, "medium": 3, "hard": 2}
_MOST_HEARTS = 9


def _side_for(request: Request, spelling: Sequence[str]) -> int:
    if not (spelling or request.category):
        return _USUAL_SIDE
    side = _NAMED_SIDE
    if request.difficulty == "gentle":
        # Without tactics a player soon inks over the lines that the words need, the long ones first.
        side += 4 if sum(len(word) > 5 for word in spelling) * 2 > len(spelling) else 2
    return min(SIZES[-1], max([side, *(len(word) + _ROOM_ROUND_A_WORD for word in spelling)]))


class Drafter:
    def __init__(
        self, request: Request, spelling: tuple[str, ...], vocabulary: Vocabulary, chance: Random
    ) -> None:
        self._request, self._spelling, self._vocabulary, self._chance = request, spelling, vocabulary, chance
        side = _side_for(request, spelling)
        self._size = request.size or (side, side)
        self._area = self._size[0] * self._size[1]

    def draft(self, effort: int, keep_alive: Callable[[], None]) -> Draft:
        request, chance, area = self._request, self._chance, self._area
        brief = Brief.chosen(request, self._spelling, area, self._vocabulary, chance)
        blank = blank_rows(*self._size, self._walls(brief.listed), chance)
        known = BANDS[request.difficulty].player.members
        welcome = welcome_members(brief.category.well_known[:known]) if brief.category else []
        lettering = fill(blank, self._vocabulary, chance, effort, brief.listed, welcome, keep_alive)

        scatter = Scatter(lettering.rows, chance)
        hearts = max(2, _HEARTS[request.difficulty] * area // 100)
        is_gentle = request.difficulty == "gentle"
        # More hearts would do little for a player who cannot be out.
        heart_squares = scatter.take(hearts if is_gentle else max(area, 100) * _MOST_HEARTS // 100)
        listed = [word for word in brief.listed if word not in lettering.homeless]
        tasks = tuple(brief.tasks(listed, area, scatter, chance))
        return Draft(
            brief.theme.title(chance),
            lettering.rows,
            _GENTLE_RULES if is_gentle else HouseRules(),
            tasks,
            tuple(task.objective.count for task in tasks),
            heart_squares,
            hearts,
            brief.any_words,
        )

    def _walls(self, listed: Sequence[str]) -> int:
        """None where long words, or a small sheet, need all the room. Now and then, none anyway."""
        side = min(self._size)
        if side < 8 or any(len(word) > side // 2 + 1 for word in listed) or not below(self._chance, 4):
            return 0
        return self._area * _WALLS[self._request.difficulty] // 100
