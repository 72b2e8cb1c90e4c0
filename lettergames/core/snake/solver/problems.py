"""Saying why a sheet was never won."""

from collections.abc import Iterator, Sequence

from lettergames.core.language import tr, tr_count
from lettergames.core.snake import objectives as kinds
from lettergames.core.snake.arrangement import MOST_ARRANGED
from lettergames.core.snake.sheet import Sheet
from lettergames.core.snake.solver.board import Board
from lettergames.core.snake.solver.grid import ANY_LENGTH, cells_of
from lettergames.core.snake.solver.skills import EXPERT
from lettergames.core.snake.solver.vocabulary import Vocabulary
from lettergames.core.wording import counted, listed

_MOST_NAMED = 8


class Problem(str):
    """A sentence about one objective, which the designer shows beside it in a shorter form."""

    objective: kinds.Objective
    beside_it: str


def obstacles(sheet: Sheet, vocabulary: Vocabulary) -> tuple[str, ...]:
    """A sentence for each objective that the printed letters rule out. No game is played."""
    survey = Survey(Board(sheet, vocabulary, EXPERT))
    reasons = ((objective, survey.obstacle(number)) for number, objective in enumerate(sheet.objectives))
    return tuple(_problem(objective, reason, 0) for objective, reason in reasons if reason)


def cautions(sheet: Sheet, vocabulary: Vocabulary) -> dict[kinds.Objective, str]:
    """A sentence for each list that can be met, although some of its words have no place."""
    if not sheet.listed_words:
        return {}
    survey = Survey(Board(sheet, vocabulary, EXPERT))
    return {
        objective: tr("Not every word fits: {reason}.", reason=reason)
        for number, objective in enumerate(sheet.objectives)
        if isinstance(objective, kinds.FromList)
        and (reason := survey.why_unfit(objective.words) or _why_crowded(sheet, objective.words))
        and not survey.obstacle(number)
    }


def _why_crowded(sheet: Sheet, words: Sequence[str]) -> str:
    """On a sheet with leaps, the answer key and the signposts need all the words to fit at once."""
    if not sheet.house_rules.leap_on or len(sheet.as_listed) > MOST_ARRANGED:
        return ""
    arranged = {place.word for place in sheet.arrangement}
    if others := [sheet.spellings[word] for word in words if word not in arranged]:
        return tr("no room was found for {words} beside all the others", words=_some(others))
    return ""


def problems(sheet: Sheet, vocabulary: Vocabulary, games: int, times_met: Sequence[int]) -> tuple[str, ...]:
    """A sentence for each objective that no game met."""
    survey = Survey(Board(sheet, vocabulary, EXPERT))
    return tuple(
        _problem(objective, survey.obstacle(number), games)
        for number, objective in enumerate(sheet.objectives)
        if not times_met[number]
    ) or (
        tr(
            "Each goal can be met, but none of {games} met them all.",
            games=counted(games, "game", "games"),
        ),
    )


def _problem(objective: kinds.Objective, reason: str | None, games: int) -> Problem:
    name, played = objective.describe(), counted(games, "game", "games")
    if reason:
        problem = Problem(tr("“{objective}” cannot be met: {reason}.", objective=name, reason=reason))
        problem.beside_it = tr("This cannot be met: {reason}.", reason=reason)
    else:
        problem = Problem(
            tr(
                "“{objective}” was not met in {games}: ask for less, or add hearts.",
                objective=name,
                games=played,
            )
        )
        problem.beside_it = tr("This was not met in {games}: ask for less, or add hearts.", games=played)
    problem.objective = objective
    return problem


class Survey:
    """What the printed sheet allows, in the part of it where the most can be done."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._region = board.grid.open if board.leap_words else board.playable_region()  # leaps cross walls
        self._fitting = [0] * len(board.index.everything)
        self._headings = self._longest = 0
        for cell in cells_of(self._region):
            ends = board.index.ends[board.printed[cell]]
            for line in board.grid.lines[cell, ANY_LENGTH]:
                self._longest = max(self._longest, line.length)
                self._headings |= line.heading
                self._fitting[line.length] |= ends[line.length][board.printed[line.end]]

    def obstacle(self, number: int) -> str | None:
        board = self._board
        objective = board.sheet.objectives[number]
        match objective:
            case kinds.Collect() | kinds.Visit():
                cells = dict(board.place_goals)[number]
                if (cells & self._region).bit_count() >= objective.count:
                    return None
                return tr(
                    "walls cut off {squares}",
                    squares=_some([board.grid.square(c) for c in cells_of(cells & ~self._region)]),
                )
            case kinds.Directions():
                room = self._headings.bit_count()
                return (
                    tr(
                        "there is room for words in {directions}",
                        directions=counted(room, "direction", "directions"),
                    )
                    if room < objective.count
                    else None
                )
            case kinds.FromList(words=words):
                return self.why_unfit(words) if sum(map(self._fits, words)) < objective.count else None
            case kinds.InCategory(category=category):
                fitting = sum(map(self._fits, category.members))
                return self._too_few(fitting, objective, category.one, category.many)
            case kinds.LongWords(at_least=least) if least > self._longest:
                return tr(
                    "the longest line has {squares}", squares=counted(self._longest, "square", "squares")
                )
        goal = next(goal for goal in board.word_goals if goal.number == number)
        fitting = sum((a & b).bit_count() for a, b in zip(goal.counting, self._fitting, strict=True))
        return self._too_few(fitting, objective, tr("such everyday word"), tr("such everyday words"))

    def why_unfit(self, words: Sequence[str]) -> str:
        """Empty if every word has a place."""
        return "; ".join(self._reasons([word for word in words if not self._fits(word)]))

    def _fits(self, word: str) -> bool:
        return 1 < len(word) <= self._longest and bool(self._board.starts_of(word) & self._region)

    def _reasons(self, words: list[str]) -> Iterator[str]:
        def named(some: list[str]) -> list[str]:
            return [self._board.sheet.spellings[word] for word in some]

        if short := [word for word in words if len(word) < 2]:
            yield tr("a word needs 2 letters, unlike {words}", words=_some(named(short)))
        if long := [word for word in words if len(word) > max(1, self._longest)]:
            yield tr(
                "the longest line has {squares}, too few for {words}",
                squares=counted(self._longest, "square", "squares"),
                words=_some(named(long)),
            )
        if others := [word for word in words if 1 < len(word) <= self._longest]:
            yield tr(
                "no line has the first and last letters of {words} the right distance apart",
                words=_some(named(others), tr("or")),
            )

    @staticmethod
    def _too_few(fitting: int, objective: kinds.Objective, one: str, many: str) -> str | None:
        if fitting >= objective.count:
            return None
        if not fitting:
            return tr("no {kind_of_word} fits between the printed letters", kind_of_word=one)
        return tr_count(
            fitting,
            "only {count:,} {kind_of_word} fits between the printed letters",
            "only {count:,} {kind_of_word} fit between the printed letters",
            kind_of_word=one if fitting == 1 else many,
        )


def _some(items: Sequence[object], last: str = "") -> str:
    more = len(items) - _MOST_NAMED
    return listed([*items[:_MOST_NAMED], tr("{count} more", count=more)] if more > 1 else items, last)
