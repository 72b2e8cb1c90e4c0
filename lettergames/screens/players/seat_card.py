"""The card that a click on a seat opens."""

from functools import partial

from PySide6.QtWidgets import QComboBox

from lettergames.controllers.players.seating import Seating
from lettergames.core.language import tr
from lettergames.core.profiles import COMPUTERS, Profile, computer_title
from lettergames.screens.players.player_card import PlayerCard
from lettergames.screens.shell.screen import Shell
from lettergames.widgets.common.card import Card
from lettergames.widgets.common.controls import choice, form, label, rigid_row
from lettergames.widgets.players.portrait import Portrait


def seat_card(shell: Shell, seating: Seating, index: int) -> Card:
    """A person can be changed here too. Nothing changes until Done is pressed."""
    seat, count = seating.seats[index], len(seating.seats)
    options = {
        option.field: choice(option.name, option.choices, getattr(seat, option.field))
        for option in seating.rules.options
        if option.for_computers or not seat.level
    }
    place = choice(tr("Seat"), {n: tr("{n} of {count}", n=n + 1, count=count) for n in range(count)}, index)
    done = partial(_apply, seating, index, options, place)
    person = seating.stored_player(index)
    card = (
        PlayerCard(shell, person, done, partial(seating.stand, index))
        if person
        else _computer_card(seating, index, partial(done, None))
    )
    card.add(form(*options.values(), place))
    return card


def _computer_card(seating: Seating, index: int, done: partial[None]) -> Card:
    level = seating.seats[index].level
    score, computer = seating.rules.usual_scores.get(level), COMPUTERS[level]
    about = label(
        tr("{name} usually scores about {score} in a full game for two.", name=computer.name, score=score)
        if score
        else tr("{name} is played by the computer.", name=computer.name)
    )
    card = Card(
        computer_title(level), rigid_row(Portrait(seating.profiles[index], 76), about, gap=16, grow=about)
    )
    if not seating.is_full:
        card.answer(tr("Add a twin"), partial(seating.sit, computer))
    card.answer(tr("Cancel"))
    card.answer(tr("Done"), done, primary=True)
    return card


def _apply(
    seating: Seating, index: int, options: dict[str, QComboBox], place: QComboBox, person: Profile | None
) -> None:
    changes = {field: box.currentData() for field, box in options.items()}
    seating.change(index, **changes, **({"name": person.name} if person else {}))
    seating.move(index, place.currentData())
