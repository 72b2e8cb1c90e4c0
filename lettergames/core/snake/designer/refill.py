"""Fill the rest: new letters and hearts for the unlocked squares of a design, to suit a difficulty."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import count
from random import Random

from lettergames.core.language import tr
from lettergames.core.progress import Progress, no_progress
from lettergames.core.snake.designer.design import EMPTY, Design
from lettergames.core.snake.generator import BANDS
from lettergames.core.snake.generator.ladder import nearest_rung
from lettergames.core.snake.generator.lettering import fill, fill_for_leaps, welcome_members
from lettergames.core.snake.generator.walls import BLANK
from lettergames.core.snake.objectives import AnyWords, Collect, Objective, Visit
from lettergames.core.snake.sheet import WALL, InvalidSheet
from lettergames.core.snake.solver import Measurement, Vocabulary, measure
from lettergames.core.snake.solver.luck import below, shuffled
from lettergames.core.snake.squares import Square, steps_between
from lettergames.core.snake.things import HEART

FEWEST_TURNS = 8
_ENOUGH_WORDS = 6  # for a game to last FEWEST_TURNS
_EFFORTS = (0, 2, 8, 20, 40)  # swaps for each square: the more, the easier the letters
_FIRST_EFFORT = {"gentle": 3, "easy": 3, "medium": 2, "hard": 1}
_LETTERINGS = 6
_MORE, _LESS = (3, 2.4, 2, 1.6, 1.3), (0.8, 0.6, 0.45, 0.3)  # factors for the objectives' counts
_SQUARES_TO_A_HEART, _SQUARES_TO_A_COIN, _MOST_COINS = 11, 16, 8
_QUICK_GAMES, _SURE_GAMES = 100, 400
_MARGIN = 0.05  # inside the band: about two standard errors of the surer figure


@dataclass(frozen=True)
class Refilled:
    """A design with its new letters, and how it plays."""

    design: Design
    measurement: Measurement  # by the band's player, on rolls that the search never saw
    in_band: bool
    unplaced: tuple[str, ...]  # listed words that fit nowhere

    @property
    def is_brief(self) -> bool:
        """Whether a won game takes fewer than FEWEST_TURNS."""
        return 0 < (self.measurement.median_turns or 0) < FEWEST_TURNS


def refill(
    design: Design,
    difficulty: str,
    vocabulary: Vocabulary,
    seed: int,
    *,
    keep_counts: bool = True,
    progress: Progress = no_progress,
) -> Refilled:
    """Walls, rings and things other than hearts stay. Raises InvalidSheet for an objective at fault."""
    design.check_objectives()
    chance, reports, band = Random(seed), count(1), BANDS[difficulty]

    def keep_alive(_share: float = 0) -> None:
        done = next(reports)  # the length of the search is unknown, so the share only nears 1
        progress(done / (done + 60))

    def rate(candidate: Design, games: int) -> float:
        rolls = 1 + below(chance, 1 << 30)
        return measure(candidate.sheet(), vocabulary, games, rolls, keep_alive, band.player).win_rate

    keep_counts = keep_counts and bool(design.objectives)
    start = _with_objectives(_prepared(design, difficulty), chance)
    effort = _FIRST_EFFORT[difficulty] + bool(start.listed_words or start.categories)
    tried: list[tuple[float, Design, tuple[str, ...]]] = []
    for _ in range(_LETTERINGS):
        lettered, unplaced = _lettered(start, vocabulary, chance, _EFFORTS[effort], keep_alive)
        ladder = _ladder(lettered, keep_counts, difficulty == "gentle", chance)
        best = nearest_rung(ladder, band.aim, lambda rung: rate(rung, _QUICK_GAMES))
        won = rate(best, _SURE_GAMES)
        too_hard, too_easy = band.lowest + _MARGIN - won, won - band.highest + _MARGIN * (band.highest < 1)
        tried.append((max(too_hard, too_easy), best, unplaced))
        if tried[-1][0] <= 0:
            break
        effort = max(0, min(len(_EFFORTS) - 1, effort + (1 if too_hard > 0 else -1)))
    _, best, unplaced = min(tried, key=lambda each: each[0])
    measured = measure(best.sheet(), vocabulary, progress=keep_alive, skill=band.player)
    return Refilled(best, measured, band.lowest <= measured.win_rate <= band.highest, unplaced)


def _prepared(design: Design, difficulty: str) -> Design:
    """Without its loose hearts, and with the house rules that go with the difficulty."""
    are_asked_for = any(isinstance(each, Collect) and each.thing == HEART for each in design.objectives)
    things = {
        at: thing
        for at, thing in design.things.items()
        if thing != HEART or are_asked_for or at in design.locked
    }
    rules = replace(design.house_rules, nobody_is_out=difficulty == "gentle")
    if rules.nobody_is_out:
        rules = replace(rules, starting_hearts=max(2, rules.starting_hearts))
    return replace(design, things=things, house_rules=rules)


def _with_objectives(design: Design, chance: Random) -> Design:
    if design.objectives:
        return design
    if not set(design.things.values()) - {HEART}:
        coins = _spread(design, min(_MOST_COINS, max(2, _area(design) // _SQUARES_TO_A_COIN)), chance)
        design = replace(design, things={**design.things, **dict.fromkeys(coins, "coin")})
    things = sorted(set(design.things.values()) - {HEART})
    words = AnyWords(max(2, min(_ENOUGH_WORDS, _area(design) // 4), min(8, _area(design) // 12)))
    return replace(design, objectives=(*(Collect(design.count_of(thing), thing) for thing in things), words))


def _area(design: Design) -> int:
    return sum(map(design.is_open, design.squares()))


def _spread(design: Design, most: int, chance: Random) -> list[Square]:
    """Unlocked plain squares, of which any first few lie well apart. One is left to start on."""
    free = shuffled(
        chance, (at for at in design.squares() if design.is_plain(at) and at not in design.locked)
    )
    taken: list[Square] = []

    def room_around(square: Square) -> int:
        return min((steps_between(square, at) for at in taken), default=0)

    while len(taken) < most and len(free) > 1:
        taken.append(max(free[:3], key=room_around))
        free = [at for at in (*free[3:], *free[:3]) if at != taken[-1]]
    return taken


def _lettered(
    design: Design, vocabulary: Vocabulary, chance: Random, effort: int, keep_alive: Callable[[], None]
) -> tuple[Design, tuple[str, ...]]:
    if not any(map(design.is_plain, design.squares())):
        raise InvalidSheet(tr("there is nowhere to start: leave a square without a wall, a thing or a ring"))
    kept = design.locked.difference(design.blanks)
    rows = [
        "".join(mark if mark == WALL or (x, y) in kept else BLANK for x, mark in enumerate(row))
        for y, row in enumerate(design.rows)
    ]
    listed = [word for word in dict.fromkeys(design.listed_words) if len(word) > 1]
    if listed and design.house_rules.leap_on:
        blank = replace(design, rows=tuple(row.replace(BLANK, EMPTY) for row in rows))
        filled = fill_for_leaps(blank, vocabulary, chance, effort, keep_alive)
        placed = {place.word for place in filled.planned}
        return filled, tuple(word for word in listed if word not in placed)
    welcome = [word for category in design.categories for word in welcome_members(category.well_known)]
    lettering = fill(
        rows, vocabulary, chance, effort, listed, welcome, keep_alive, design.house_rules.word_headings
    )
    accents = {square: accent for square, accent in design.accents.items() if square in kept}
    return replace(design, rows=lettering.rows, accents=accents), lettering.unplaced


def _ladder(design: Design, keep_counts: bool, is_gentle: bool, chance: Random) -> list[Design]:
    """The same letters, from the hardest sheet to the easiest."""
    spare = _spread(design, max(3, _area(design) // _SQUARES_TO_A_HEART), chance)
    # Every sheet gets a heart. On a gentle one they hardly change the win rate, so their number is fixed.
    fewest = int(bool(spare) and not design.count_of(HEART))
    counts = [(len(spare) + 2) // 3] if is_gentle else range(fewest, len(spare) + 1)
    rungs = [replace(design, things={**design.things, **dict.fromkeys(spare[:n], HEART)}) for n in counts]
    if not keep_counts:
        rungs = [*(_scaled(rungs[0], by) for by in _MORE), *rungs, *(_scaled(rungs[-1], by) for by in _LESS)]
    return [rung for index, rung in enumerate(rungs) if rung not in rungs[:index]]


def _scaled(design: Design, factor: float) -> Design:
    def scale(objective: Objective) -> Objective:
        wanted = objective.count if isinstance(objective, Visit) else max(1, round(objective.count * factor))
        if isinstance(objective, AnyWords):
            wanted = max(wanted, min(objective.count, _ENOUGH_WORDS))
        options = (replace(objective, count=number) for number in range(wanted, 0, -1))
        return next(option for option in options if not design.fault_of(option))

    return replace(design, objectives=tuple(map(scale, design.objectives)))
