"""The tutorial of WordSnap. Each step is a game of one turn, with a rack of its own.

A step is played on the table that the learner has built, unless it cannot be done there.
"""

from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass

from lettergames.core.game import Reason, Refusal
from lettergames.core.language import tr
from lettergames.core.wordsnap.actions import Exchange, Play
from lettergames.core.wordsnap.placements import placements
from lettergames.core.wordsnap.places import Direction, Place
from lettergames.core.wordsnap.rules import as_puzzle
from lettergames.core.wordsnap.state import SnapState
from lettergames.core.wordsnap.table import Table
from lettergames.core.wordsnap.tiles import DIAGONAL_WILD, RACK_SIZE, WILD
from lettergames.models.lesson import Lesson

_ACROSS, _DOWN, _FALLING, _RISING = Direction


@dataclass(frozen=True)
class TutorialStep:
    """One thing to learn, and what counts as having shown it."""

    title: str
    idea: str
    task: str  # has a place for the suggested {word}
    reminder: str  # after a move that misses the point
    praise: str
    tiles: str  # the rack, and then the bag
    shows_point: Callable[[Table, Play], bool]
    example: Play | None = None  # on the table that the earlier examples make; the exchange has none
    other_words: str = ""  # to suggest where the example's word does not fit


def _builds_on_a_wild(table: Table, play: Play) -> bool:
    runs = table.plus(play.laid).runs_through(*play.laid)
    return any(place in table and table[place].wild for run in runs for place in run.places)


STEPS = (
    TutorialStep(
        tr("Your first word"),
        tr("Take tiles from your rack, and snap them together to make a word."),
        tr("Make any word, such as {word}. Type it, or drag the tiles over. Then press Play."),
        tr("Make a word from your tiles."),
        tr("A word scores the small numbers on its tiles."),
        "DROWSEAT",
        lambda _table, _play: True,
        Play(Place(0, 0, 0, 0), _ACROSS, "WORDS", "WORDS"),
    ),
    TutorialStep(
        tr("Turn a corner"),
        tr("Each new word joins one on the table. From the end of a word, you can set off diagonally."),
        tr("Make a diagonal word, such as {word}. Click the tile to build on, then type your word."),
        tr("This step needs a diagonal word. Click an arrow to turn it."),
        tr("Eight sides let tiles snap together diagonally."),
        "PANTIERO",
        lambda _table, play: play.direction.diagonal,
        Play(Place(4, 0, 0, 0), _FALLING, "SNAP", ".NAP"),
        "DRIP TRIP RIPE WIPE EAT ANT OPEN TAPE PAW PAD PAT TEA",
    ),
    TutorialStep(
        tr("The yellow wild"),
        tr("The yellow tile is a wild. It can be any letter, and it doubles its word."),
        tr("Use the wild in a word, such as {word}. Type a letter that you lack, or drag the wild over."),
        tr("This step needs a word with the yellow wild in it."),
        tr("The wild doubled your word."),
        "W?EHNTIG",
        lambda _table, play: WILD in play.tiles,
        Play(Place(1, 0, 0, 0), _DOWN, "OWL", ".W?"),
        "WEB WIND TWIN HEAD WHEN NEST TEAM HINT WING TRIP",
    ),
    TutorialStep(
        tr("The halo"),
        tr("A gold halo means that a wild has room for another word. It will double that one too."),
        tr("Make a word that goes through the wild, such as {word}."),
        tr("This step needs a word that goes through the wild with the halo."),
        tr("Doubled again! In a real game, the others can use your wilds too."),
        "IPAETSON",
        _builds_on_a_wild,
        Play(Place(1, 0, 2, 0), _ACROSS, "LIP", ".IP"),
        "BAT CAT DOT FAN GAP HAT JET KIT MAP NET PIN RAT SIT TAP VET WET YES ZIP SIX PEN NUT TOP",
    ),
    TutorialStep(
        tr("The blue wild"),
        tr("The blue wild doubles too, but it only fits in diagonal words."),
        tr("Use the blue wild in a diagonal word, such as {word}."),
        tr("This step needs a diagonal word with the blue wild in it."),
        tr("Blue wilds are harder to place, so use them when you can."),
        "E/GTNMUD",
        lambda _table, play: DIAGONAL_WILD in play.tiles,
        Play(Place(4, 3, 0, 3), _RISING, "PIE", "./E"),
        "TEAM MUST DEEP NEAT GAME RUNG OPEN WENT SEND TIME",
    ),
    TutorialStep(
        tr("Swap awkward tiles"),
        tr("What a rack! Instead of playing, you can swap any of your tiles for new ones from the bag."),
        tr("Press Swap, and choose the tiles that you do not want."),
        tr("This step is about swapping. Press Swap, and choose some tiles."),
        tr("A swap scores nothing, but better tiles soon make up for it."),
        "QVVXJZKC" + "RAINBOWS",
        lambda _table, _play: False,
    ),
    TutorialStep(
        tr("All eight tiles"),
        tr("Use all eight tiles in one turn, and your whole score is doubled."),
        tr("Click the first outline, and make {word}."),
        tr("This step needs a word that uses all eight tiles."),
        tr("That is the whole game. You are ready to play!"),
        "RAINBOWS",
        lambda _table, play: len(play.laid) == RACK_SIZE,
        Play(Place(-6, 0, 3, 0), _ACROSS, "RAINBOWS", "RAINBOWS"),
    ),
)


@dataclass(frozen=True)
class SnapLesson(Lesson):
    """A step as it is on one table. Its move is only a suggestion."""

    number: int  # from 1
    table: Table

    @property
    def step(self) -> TutorialStep:
        return STEPS[self.number - 1]

    def is_met_by(self, action: object) -> bool:
        if self.step.example is None:
            return isinstance(action, Exchange)
        return isinstance(action, Play) and self.step.shows_point(self.table, action)

    def refusal(self) -> Refusal:
        return Refusal(Reason.WRONG_ACTION, self.step.reminder)


def lesson_for(stage: str, opening: SnapState, words: Container[str]) -> SnapLesson | None:
    """`stage` is the number of the step. A finished tutorial of the first release has none."""
    if stage not in [str(number + 1) for number in range(len(STEPS))]:
        return None
    step = STEPS[int(stage) - 1]
    play = _suggestion(step, opening, words) or step.example
    return SnapLesson(step.task.format(word=play.word if play else ""), play, int(stage), opening.table)


def table_for(number: int, built: Sequence[Play], words: Container[str]) -> Sequence[Play]:
    """The plays that lay the table for a step."""
    step = STEPS[number - 1]
    if step.example is None or _suggestion(
        step, as_puzzle(SnapState.opening([""], step.tiles), built), words
    ):
        return built
    return [earlier.example for earlier in STEPS[: number - 1] if earlier.example]


def _suggestion(step: TutorialStep, state: SnapState, words: Container[str]) -> Play | None:
    if step.example is None:
        return None
    for word in (step.example.word, *step.other_words.split()):
        found = [each for each in placements(state, word, words) if step.shows_point(state.table, each[0])]
        if found:  # the example itself, or else the play that makes fewest other words
            return min(found, key=lambda each: (each[0] != step.example, len(each[1].words)))[0]
    return None
