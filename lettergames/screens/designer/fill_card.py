"""The "Fill the rest" card: it asks for a difficulty, and says if the result misses it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QCheckBox

from lettergames.controllers.designer.sheet_rating import describe_miss
from lettergames.controllers.designer.sheet_tasks import fill_design
from lettergames.core.language import tr
from lettergames.core.snake.designer.design import Design
from lettergames.core.snake.designer.refill import Refilled
from lettergames.core.snake.printing.class_set import usual_difficulty
from lettergames.core.wording import counted, listed
from lettergames.screens.designer.new_sheet import DIFFICULTY_NAMES
from lettergames.screens.shell.progress_card import ProgressCard
from lettergames.screens.shell.screen import Shell
from lettergames.widgets.common.card import Card, message_card
from lettergames.widgets.common.controls import choice, form, label


class FillCard(Card):
    """Asks how hard the filled sheet should be."""

    def __init__(self, shell: Shell, design: Design, done: Callable[[Design], object]) -> None:
        difficulty = choice(tr("Difficulty"), DIFFICULTY_NAMES, usual_difficulty(design))
        adjust = QCheckBox(tr("Let the app change the targets"))
        about = tr(
            "The app chooses new letters for all the squares that have no lock, and adds some hearts. "
            "Locked letters, walls, rings and things stay. On a gentle sheet nobody is out."
        )
        objectives = adjust if design.objectives else label(tr("It will choose something to collect too."))
        super().__init__(tr("Fill the rest"), about, form(difficulty), objectives, width=560)
        self._shell, self._design, self._done = shell, design, done
        self._difficulty, self._adjust = difficulty, adjust
        self.answer(tr("Cancel"))
        self.answer(tr("Fill it"), self._fill, primary=True)

    def _fill(self) -> None:
        shell = self._shell
        difficulty = self._difficulty.currentData()
        keep_counts = not self._adjust.isChecked()
        card = ProgressCard(shell, tr("Filling the rest"), partial(_filled, shell, difficulty, self._done))
        card.start(fill_design, self._design, difficulty, keep_counts, shell.chance.randrange(10**6))


def _filled(shell: Shell, difficulty: str, done: Callable[[Design], object], filled: Refilled) -> None:
    done(filled.design)
    notes = []
    if unplaced := [filled.design.spellings[word] for word in filled.unplaced[:12]]:
        notes.append(tr("There is no room for {words}.", words=listed(unplaced)))
    if not filled.in_band:
        notes.append(describe_miss(filled.measurement, difficulty))
        notes.append(
            tr("To come closer, unlock some squares, change the size, or let the app change the targets.")
        )
    if filled.is_brief:
        notes.append(
            tr(
                "It is typically won in only {turns}. For a longer game, ask for more under “To win”.",
                turns=counted(filled.measurement.median_turns or 0, "turn", "turns"),
            )
        )
    if notes:
        shell.show_card(message_card(tr("The sheet is filled"), "\n\n".join(notes)))
