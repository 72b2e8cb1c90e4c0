"""A spelling sheet. Its letters are laid directly; games are played only to see how hard it is."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import ceil, sqrt
from random import Random
from statistics import mean

from lettergames.core.language import tr
from lettergames.core.progress import Progress, between, no_progress, part_of
from lettergames.core.snake.arrangement import places_for
from lettergames.core.snake.designer.design import Design
from lettergames.core.snake.generator.ladder import nearest_rung
from lettergames.core.snake.generator.lettering import fill_for_leaps
from lettergames.core.snake.generator.placing import FEWEST_PLACES
from lettergames.core.snake.generator.request import BANDS, SIZES, Band, Generated, Request
from lettergames.core.snake.generator.scatter import Scatter
from lettergames.core.snake.generator.spelling import LARGEST_SIDE, SpellingList
from lettergames.core.snake.generator.themes import THEMES
from lettergames.core.snake.objectives import FromList, InCategory, Objective
from lettergames.core.snake.sheet import Layout, Sheet
from lettergames.core.snake.solver import Measurement, Vocabulary, measure
from lettergames.core.snake.solver.luck import below, pick
from lettergames.core.snake.squares import Square
from lettergames.core.snake.things import HEART
from lettergames.core.snake.written import in_capitals, tidy_spelling
from lettergames.core.spelling import fold

_SQUARES_A_LETTER = 1.8
_SIDE_TO_A_WORD = 1.8  # a line of the usual length then has several places in each row
_ROOM_ROUND_A_WORD = 3
_ROOMY_SIDE = 14  # enough for words of up to 9 letters
_GOAL = 2 / 3  # of the list
_FEWEST_ASKED, _MOST_ASKED = 4, 20  # unless that is more than the list, or not most of it
_SQUARES_TO_A_HEART = 36
_EASY_STARTING_HEARTS, _MOST_STARTING_HEARTS = 2, 5
_GENTLE_EFFORT, _EFFORT = 6, 15  # swaps for each square; a dead end matters more where it puts a player out
_SCENES = ("school", "garden", "sea", "space", "jungle", "castle", "zoo", "robots", "sky", "river")
_QUICK_GAMES, _GAMES, _NARROW_BAND_GAMES = 50, 100, 200
_MOST_RUNGS = 4
_LAYING_SHARE = 0.3  # of the progress


def spelling_sheet(
    request: Request, vocabulary: Vocabulary, progress: Progress = no_progress, model: Sheet | None = None
) -> Generated:
    """Raises ValueError if no word can be used. It copies the look of a `model`, and any leaps."""
    words, chance = SpellingList.of(request, vocabulary.hidden), request.chance()
    band, is_gentle = BANDS[request.difficulty], request.difficulty == "gentle"
    rules = request.house_rules
    if model and model.house_rules.leap_on:
        rules = replace(rules, leap_on=model.house_rules.leap_on)
    for width, height in _sizes(request, list(words.written), model):
        goals = _objectives(words.written, request)
        blank = replace(Design.blank(width, height), house_rules=rules, objectives=goals)
        design = fill_for_leaps(
            blank, vocabulary, chance, _GENTLE_EFFORT if is_gentle else _EFFORT, lambda: progress(0)
        )
        if len(design.planned) == len(words.written) and fewest_places(design) >= FEWEST_PLACES:
            break
    placed = {place.word: words.written[place.word] for place in design.planned}
    sheet = _finished(design, request, placed, chance, model)
    progress(_LAYING_SHARE)
    last_part = between(progress, _LAYING_SHARE, 1)
    if is_gentle:
        measured = measure(sheet, vocabulary, _GAMES, progress=last_part, skill=band.player)
    else:
        sheet, measured = _tuned(sheet, band, vocabulary, chance, last_part)
    crowded = tr("there is no room left for it on {width}×{height} squares", width=width, height=height)
    left_out = {in_capitals(text): crowded for word, text in words.written.items() if word not in placed}
    return Generated(sheet, measured, band.holds_rate(measured), left_out | words.refused)


def fewest_places(layout: Layout) -> int:
    """The number of places that the worst-placed listed word has on the blank sheet."""
    headings = layout.house_rules.word_headings
    return min(len(list(places_for(word, layout.letters, headings))) for word in layout.as_listed)


def _sizes(request: Request, words: Sequence[str], model: Sheet | None) -> list[tuple[int, int]]:
    """The sizes to try, the smallest first."""
    if request.size:
        return [request.size]
    lengths = list(map(len, words))
    side = max(
        SIZES[0],
        round(sqrt(_SQUARES_A_LETTER * sum(lengths))),
        round(min(_SIDE_TO_A_WORD * mean(lengths), max(_ROOMY_SIDE, mean(lengths) + 5))),
        max(lengths) + _ROOM_ROUND_A_WORD,
    )
    sizes = [(each, each) for each in range(min(side, LARGEST_SIDE), LARGEST_SIDE + 1)]
    return [(model.width, model.height), *sizes] if model and model.house_rules.leap_on else sizes


def _objectives(written: Mapping[str, str], request: Request) -> tuple[Objective, ...]:
    count = min(max(_FEWEST_ASKED, ceil(_GOAL * len(written))), _MOST_ASKED, len(written))
    count = max(count, len(written) // 2 + 1)
    goal = FromList(count, tuple(written)).spelled_as(written.values())
    return (goal, InCategory(1, request.category)) if request.category else (goal,)


def _finished(
    design: Design, request: Request, placed: Mapping[str, str], chance: Random, model: Sheet | None
) -> Sheet:
    theme, is_gentle = pick(chance, THEMES), request.difficulty == "gentle"
    title = request.title or theme.title(chance)
    scene = pick(chance, _SCENES) if request.title else theme.scene(title)
    clues = {fold(text.strip()): tidy_spelling(clue) for text, clue in request.clues.items()}
    design = replace(
        design,
        title=title,
        objectives=_objectives(placed, request),
        things=dict.fromkeys(_heart_squares(design, chance), HEART),
        scene=scene,
        young_readers=request.lower_case,
        has_signposts=is_gentle if request.signposts is None else request.signposts,
        clues={word: clues[word] for word in placed if clues.get(word)},
    )
    if model:
        design = replace(design, author=model.author, note=model.note, scene=model.scene or scene)
        if is_gentle and model.house_rules.leap_on and list(placed) == list(model.as_listed):
            design = replace(design, objectives=model.objectives)  # a class that races needs one goal
    return design.sheet()


def _heart_squares(design: Design, chance: Random) -> list[Square]:
    """Squares for hearts, clear of the signposts."""
    count = max(2, design.width * design.height // _SQUARES_TO_A_HEART)
    starts = {place.start for place in design.planned}
    return [square for square in Scatter(design.rows, chance).take(2 * count) if square not in starts][:count]


def _tuned(
    sheet: Sheet, band: Band, vocabulary: Vocabulary, chance: Random, progress: Progress
) -> tuple[Sheet, Measurement]:
    """With the goal that comes nearest to the band, and then a heart more or fewer for each miss."""

    def rough_rate(rung: Sheet) -> float:
        rolls = 1 + below(chance, 1 << 30)
        return measure(rung, vocabulary, _QUICK_GAMES, rolls, lambda _: progress(0), band.player).win_rate

    if band.highest < 1:
        # Fewer hearts always make a sheet harder, but more may not make it easier: so begin on the easy side.
        sheet, rung, games = nearest_rung(_goals(sheet), band.highest, rough_rate), 0, _NARROW_BAND_GAMES
    else:
        rung, games = _EASY_STARTING_HEARTS, _GAMES
    ladder = _heart_ladder(sheet)
    rung += ladder.index(sheet)
    tried: dict[int, Measurement] = {}
    while rung in range(len(ladder)) and rung not in tried and len(tried) < _MOST_RUNGS:
        report = part_of(progress, len(tried), _MOST_RUNGS)
        tried[rung] = measure(ladder[rung], vocabulary, games, progress=report, skill=band.player)
        if not band.holds_rate(tried[rung]):
            rung += 1 if tried[rung].win_rate < band.aim else -1
    progress(1)
    rung = min(
        tried, key=lambda each: (not band.holds_rate(tried[each]), abs(tried[each].win_rate - band.aim))
    )
    return ladder[rung], tried[rung]


def _goals(sheet: Sheet) -> list[Sheet]:
    """From asking for the whole list down to the usual goal, which is still most of it."""
    goal, *others = sheet.objectives
    counts = range(goal.count, len(sheet.listed_words) + 1)
    return [replace(sheet, objectives=(replace(goal, count=count), *others)) for count in reversed(counts)]


def _heart_ladder(sheet: Sheet) -> list[Sheet]:
    """With none, one, two or all of the hearts in the grid, and then with starting hearts too."""
    hearts, starting = list(sheet.things.items()), range(_MOST_STARTING_HEARTS + 1)
    return [
        *(replace(sheet, things=dict(hearts[:kept])) for kept in range(min(3, len(hearts)))),
        *(replace(sheet, house_rules=replace(sheet.house_rules, starting_hearts=n)) for n in starting),
    ]
