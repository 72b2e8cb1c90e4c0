"""The score pad's questions: who is playing, and which tiles are left."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import chain, repeat

from PySide6.QtCore import QRegularExpression
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QLineEdit

from lettergames.core.language import tr
from lettergames.core.profiles import LONGEST_NAME, Profile
from lettergames.core.wording import shortened
from lettergames.core.wordsnap.state import PLAYER_COUNTS
from lettergames.core.wordsnap.tiles import RACK_SIZE, value_of
from lettergames.widgets.common.card import Card
from lettergames.widgets.common.controls import column, form, named
from lettergames.widgets.common.flow import Flow
from lettergames.widgets.players.player_buttons import PlayerChip

Names = Callable[[Sequence[str]], object]


def rename_card(names: Sequence[str], rename: Names) -> Card:
    card, fields = _names_card(tr("Rename the players"), tr("The scores stay."), names, len(names))
    card.answer(
        tr("Rename"),
        lambda: rename([field.text().strip() or field.placeholderText() for field in fields]),
        primary=True,
    )
    return card


def new_game_card(names: Sequence[str], known: Sequence[Profile], restart: Names) -> Card:
    text = tr("Who is playing, in order? The scores so far are cleared.")
    card, fields = _names_card(tr("New game"), text, names, PLAYER_COUNTS[-1])
    card.add(_KnownPlayers(known, fields))
    card.answer(
        tr("Start"),
        lambda: restart([name for field in fields if (name := field.text().strip())]),
        primary=True,
    )
    return card


class _KnownPlayers(Flow):
    """One click writes a stored player's name in the first empty field, or takes it out again."""

    def __init__(self, known: Sequence[Profile], fields: Sequence[QLineEdit]) -> None:
        super().__init__(gap=2)
        self._fields = fields
        self._chips = [PlayerChip(player, partial(self._toggle, player.name)) for player in known]
        self.fill(self._chips)
        for field in fields:
            field.textChanged.connect(self._mark)
        self._mark()

    @property
    def _names(self) -> list[str]:
        return [name for field in self._fields if (name := field.text().strip())]

    def _toggle(self, name: str) -> None:
        names = (
            [each for each in self._names if each != name] if name in self._names else [*self._names, name]
        )
        for field, text in zip(self._fields, chain(names, repeat("")), strict=False):
            field.setText(text)

    def _mark(self) -> None:
        for chip in self._chips:
            chip.mark(chip.profile.name in self._names)


def _names_card(title: str, text: str, names: Sequence[str], seats: int) -> tuple[Card, list[QLineEdit]]:
    captions = (tr("Player {n}", n=n) for n in range(1, seats + 1))
    fields = [named(each, QLineEdit(placeholderText=each, maxLength=LONGEST_NAME)) for each in captions]
    for field, name in zip(fields, names, strict=False):
        field.setText(name)
    fields[0].selectAll()
    card = Card(title, text, column(*fields, gap=4))
    card.first_focus = fields[0]
    card.answer(tr("Cancel"))
    return card, fields


def leftovers_card(
    names: Sequence[str], values: Mapping[str, int], finish: Callable[[Sequence[int]], object]
) -> Card:
    fields = [
        named(shortened(name, 20), QLineEdit(placeholderText=tr("No tiles left"), maxLength=RACK_SIZE))
        for name in names
    ]
    for field in fields:
        field.setValidator(QRegularExpressionValidator(QRegularExpression("[A-Za-z?/]*"), field))
    text = tr("Type the letters left on each rack. Their points are taken off. Wilds cost nothing.")
    card = Card(tr("Which tiles are left?"), text, form(*fields))
    card.first_focus = fields[0]
    card.answer(tr("Keep playing"))
    card.answer(
        tr("Count up"),
        lambda: finish([value_of(field.text().upper(), values) for field in fields]),
        primary=True,
    )
    return card
