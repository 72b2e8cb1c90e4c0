"""A first draft for a request: its size, walls, objectives, letters and things."""

from collections.abc import Callable, Sequence
from random import Random

from lettergames.core.snake import objectives as kinds
from lettergames.core.snake.generator.draft import Draft, Task
from lettergames.core.snake.generator.lettering import fill
from lettergames.core.snake.generator.request import BANDS, SIZES, Request
from lettergames.core.snake.generator.scatter import Scatter
from lettergames.core.snake.generator.spelling import Spelling
from lettergames.core.snake.generator.themes import THEMES, Theme
from lettergames.core.snake.generator.walls import blank_rows
from lettergames.core.snake.sheet import HouseRules
from lettergames.core.snake.solver import Vocabulary
from lettergames.core.snake.solver.luck import below, pick, shuffled

_GENTLE_RULES = HouseRules(starting_hearts=2, nobody_is_out=True)
_USUAL_SIDE = 10
_NAMED_SIDE = 12
_THEME_WORDS = 8
_WELCOME_MEMBERS = 80
_WALL_PERCENT = {"gentle": 4, "easy": 6, "medium": 8, "hard": 12}
_HEARTS = {"gentle": 3, "easy": 4, "medium": 3, "hard": 2}  # on a hundred squares
_SQUARES_A_HEART = 9
_EXTRAS = ("visit", "list", "category", "length", "letter", "directions", "words")
_GENTLE_EXTRAS = ("visit", "length", "letter", "directions", "words")


def size_for(request: Request, longest_word: int) -> tuple[int, int]:
    if request.size:
        return request.size
    side = _NAMED_SIDE if request.spelling or request.category else _USUAL_SIDE
    side = min(SIZES[-1], max(side, longest_word + 3))
    return side, side


class Drafter:
    def __init__(self, request: Request, spelling: Spelling, vocabulary: Vocabulary, chance: Random) -> None:
        self._request, self._spelling, self._vocabulary, self._chance = request, spelling, vocabulary, chance
        self._size = size_for(request, max(map(len, spelling.words), default=0))
        self._area = self._size[0] * self._size[1]
        self._is_gentle = request.difficulty == "gentle"
        self._is_named = bool(spelling.words or request.category)

    def draft(self, effort: int, keep_alive: Callable[[], None]) -> Draft:
        request, chance = self._request, self._chance
        theme = pick(chance, THEMES)
        extras = self._extras()
        category = request.category
        if "category" in extras:
            category = pick(chance, self._vocabulary.categories)
        required = self._theme_words(theme) if "list" in extras else self._spelling.words
        welcome = self._members(category) if category else ()
        walls = 0 if _need_room(required, self._size) else self._walls()
        blank = blank_rows(*self._size, walls, chance)
        lettering = fill(blank, self._vocabulary, chance, effort, required, welcome, keep_alive)
        listed = tuple(word for word in required if word not in lettering.homeless)

        scatter = Scatter(lettering.rows, chance)
        heart_squares = scatter.take(max(6, self._area // _SQUARES_A_HEART))
        hearts = max(2, _HEARTS[request.difficulty] * self._area // 100) * (2 if self._is_named else 1)
        usual = 2 if not self._is_named or (listed and category) else 4
        tasks = [
            self._word_task(kind) for kind in extras if kind in ("length", "letter", "directions", "words")
        ]
        if listed:
            most = min(len(listed), max(3, len(listed) * 2 // 3))
            tasks.append(Task(kinds.FromList(min(usual, most), listed), range(1, most + 1)))
        if category:
            tasks.append(Task(kinds.InCategory(usual, category), range(1, 13)))
        if "visit" in extras:
            tasks.append(Task(kinds.Visit(2, ()), range(1, 5), scatter.take(4)))
        things = scatter.take(max(8, self._area // 10))
        if self._is_named:
            # Things join in only if the words alone make too short a game.
            tasks.append(Task(kinds.Collect(0, theme.thing), range(len(things) + 1), things))
        else:
            tasks.insert(
                0,
                Task(
                    kinds.Collect(4 if "visit" in extras else 6, theme.thing),
                    range(2, len(things) + 1),
                    things,
                ),
            )
        counts = tuple(task.objective.count for task in tasks)
        rules = _GENTLE_RULES if self._is_gentle else HouseRules()
        draft = Draft(theme.title(chance), lettering.rows, rules, tuple(tasks), counts, heart_squares, 0)
        return draft.with_hearts(hearts)

    def _extras(self) -> list[str]:
        """The kinds of objective that go with collecting, unless the request names its words."""
        if self._is_named:
            return []
        extras = shuffled(self._chance, _GENTLE_EXTRAS if self._is_gentle else _EXTRAS)
        # One hunt for particular words is enough for a sheet.
        hunts = [
            kind for kind in extras if kind == "list" or (kind == "category" and self._vocabulary.categories)
        ]
        extras = [kind for kind in extras if kind not in ("list", "category") or kind in hunts[:1]]
        return extras[: 1 + below(self._chance, 2)]

    def _word_task(self, kind: str) -> Task:
        chance = self._chance
        if kind == "length":
            least = 5 if self._is_gentle or min(self._size) < 8 else 5 + below(chance, 2)
            return Task(kinds.LongWords(3 if least == 5 else 2, least), range(1, 7))
        if kind == "letter":
            return Task(
                kinds.WithLetter(3, pick(chance, "AEIO" if self._is_gentle else "CGHMPUWY")), range(2, 7)
            )
        if kind == "directions":
            return Task(kinds.Directions(5), range(3, 9))
        return Task(kinds.AnyWords(10), range(6, 21))

    def _theme_words(self, theme: Theme) -> tuple[str, ...]:
        words = [word for word in theme.words.split() if word not in self._vocabulary.hidden]
        return tuple(sorted(shuffled(self._chance, words)[:_THEME_WORDS]))

    def _members(self, category: kinds.Category) -> list[str]:
        """The best-known members, and the short ones, which more than one face allows."""
        known = category.well_known[: BANDS[self._request.difficulty].player.members]
        return [
            word
            for rank, word in enumerate(known)
            if (rank < _WELCOME_MEMBERS or len(word) <= 5) and word not in self._vocabulary.hidden
        ]

    def _walls(self) -> int:
        most = self._area * _WALL_PERCENT[self._request.difficulty] // 100
        return (
            below(self._chance, most + 1)
            if self._is_named or self._area < 64
            else pick(self._chance, (0, most, most, most))
        )


def _need_room(words: Sequence[str], size: tuple[int, int]) -> bool:
    return any(len(word) > min(size) // 2 + 1 for word in words)
