"""The cards of a WordSnap game: the draw for first player, and the questions of a turn."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from lettergames.core.game_id import GameId
from lettergames.core.language import tr
from lettergames.core.profiles import Profile
from lettergames.core.spelling import fold
from lettergames.core.wording import counted, listed, shortened
from lettergames.core.wordsnap.tiles import MARKS, tile_name
from lettergames.models.wordsnap.tutorial import STEPS
from lettergames.models.wordsnap.view import SnapView
from lettergames.models.wordsnap.wording import last_chance
from lettergames.render.appearance import screen_theme
from lettergames.render.examples import EXAMPLES
from lettergames.render.wordsnap.tiles import paint_rack_tile
from lettergames.widgets.common.card import Card, caution_card, question_card
from lettergames.widgets.common.controls import boxed, column, label, rigid_row
from lettergames.widgets.common.flow import Flow
from lettergames.widgets.common.picture import Picture
from lettergames.widgets.common.sizes import sized
from lettergames.widgets.players.player_panel import PlayerPanel
from lettergames.widgets.players.portrait import Portrait
from lettergames.widgets.wordsnap.picking_rack import PickingRack


def _paint_tiles(marks: str, values: Mapping[str, int], painter: QPainter, area: QRectF) -> None:
    pitch = min(area.height() - 2, area.width() / max(len(marks), 1))
    for index, mark in enumerate(marks):
        paint_rack_tile(
            painter,
            mark,
            QPointF((index + 0.5) * pitch, area.center().y() - 1),
            pitch - 3,
            values,
            screen_theme(),
        )


def tiles_picture(marks: str, values: Mapping[str, int], height: int) -> QWidget:
    picture = Picture(
        partial(_paint_tiles, marks, values),
        listed(map(tile_name, marks)) if marks else tr("no tiles"),
        height,
    )
    picture.setMinimumWidth(280)
    return sized(picture, height=height)


def first_player_card(
    players: Sequence[Profile],
    first: int,
    drawn: Sequence[str],
    values: Mapping[str, int],
    start: Callable[[], object],
) -> Card:
    draws = [_draw_of(each, drawn[seat], values, is_first=seat == first) for seat, each in enumerate(players)]
    card = Card(
        tr("{name} goes first", name=shortened(players[first].name, 24)),
        tr("Everyone drew a tile, and the letter closest to Z starts."),
        Flow(draws, justified=True),
        *[label(tr("Wilds and ties drew again."), "quiet")] * any(marks[1:] for marks in drawn),
        width=560,
    )
    card.answer(tr("Back"))
    card.answer(tr("Deal the tiles"), start, primary=True)
    return card


def _draw_of(player: Profile, marks: str, values: Mapping[str, int], *, is_first: bool) -> QWidget:
    name = label(shortened(player.name, 12), "heading", wrap=False)
    name.setAlignment(Qt.AlignmentFlag.AlignCenter)
    tiles = sized(tiles_picture(marks, values, 60), width=min(60 * len(marks), 120))
    parts = column(rigid_row(None, Portrait(player, 72), None), name, rigid_row(None, tiles, None), gap=4)
    return sized(PlayerPanel(player, parts, lit=is_first), least_width=160)


def welcome_card() -> Card:
    text = tr(
        "Snap your tiles together to make words: across, down and diagonally. Learn how in {count} short "
        "steps. Nothing you try can go wrong.",
        count=len(STEPS),
    )
    picture = Picture(EXAMPLES[GameId.WORDSNAP], tr("Tiles that spell WORDS, SNAP and OWL"), 200)
    card = Card(tr("Welcome to WordSnap!"), picture, text)
    card.answer(tr("Let’s go"), primary=True)
    return card


def pass_card(view: SnapView, pass_turn: Callable[[], object]) -> Card:
    has_laid = view.draft is not None and bool(view.draft.preview.laid)
    sentences = (
        tr("You will score nothing this turn."),
        tr("The tiles that you have laid go back to your rack.") if has_laid else "",
        last_chance(view),
    )
    text = " ".join(filter(None, sentences))
    ask = caution_card if has_laid else question_card
    card = ask(tr("Pass this turn?"), text, tr("Yes, pass"), pass_turn, tr("Keep playing"))
    card.stops_clock = False
    return card


def finish_card(finish: Callable[[], object], *, has_company: bool) -> Card:
    text = tr("The game ends here. The points of the tiles left on a rack are taken off.")
    if has_company:
        text = f"{text} {tr('Is that all right with everyone?')}"
    return caution_card(tr("Finish now and count up?"), text, tr("Yes, count up"), finish, tr("Keep playing"))


def unseen_card(view: SnapView) -> Card:
    unseen, cells = view.unseen, []
    for mark in (mark for mark in MARKS if mark in unseen):
        tile = sized(tiles_picture(mark, view.values, 42), width=42)
        count = sized(label(f"× {unseen.count(mark)}", wrap=False), width=40)
        cells.append(boxed(rigid_row(tile, count, gap=0)))
    grid = Flow(cells, gap=4)
    vowels = sum(map(unseen.count, "AEIOU"))
    about = tr(
        "These are in the bag or on the other racks, with {vowels} among them.",
        vowels=counted(vowels, "vowel", "vowels"),
    )
    card = Card(
        counted(len(unseen), "tile is still to come", "tiles are still to come"), about, grid, width=700
    )
    card.stops_clock = False
    card.answer(tr("Close"), primary=True)
    return card


class ExchangeCard(Card):
    """Choosing the tiles to give up, by click, by letter, or by the arrows and Space."""

    stops_clock = False

    def __init__(self, view: SnapView, exchange: Callable[[str], object]) -> None:
        rack, advice = PickingRack(view.values), label()
        text = tr("Click or type the tiles that you want to swap. That is your whole turn.")
        super().__init__(
            tr("Swap tiles"),
            f"{text} {last_chance(view)}".rstrip(),
            rack,
            advice,
            width=600,
        )
        self._rack, self._advice, self._marks, self._bag, self._exchange = (
            rack,
            advice,
            view.rack,
            view.in_bag,
            exchange,
        )
        self._chosen: list[int] = []
        self.answer(tr("Cancel"))
        self._confirm = self.answer(tr("Swap"), self._give_up_chosen, primary=True)
        self.first_focus = rack
        rack.clicked.connect(self._toggle)
        self._refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        matching = [index for index, mark in enumerate(self._marks) if mark == fold(event.text())]
        if matching:
            self._toggle(next((index for index in matching if index not in self._chosen), matching[-1]))
        elif event.key() == Qt.Key.Key_Backspace and self._chosen:
            self._toggle(self._chosen[-1])
        else:
            super().keyPressEvent(event)

    def _toggle(self, index: int) -> None:
        (self._chosen.remove if index in self._chosen else self._chosen.append)(index)
        self._refresh()

    def _refresh(self) -> None:
        self._rack.show_slots(self._marks, self._chosen)
        self._confirm.setEnabled(0 < len(self._chosen) <= self._bag)
        count, tiles = len(self._chosen), counted(self._bag, "tile", "tiles")
        self._advice.setText(
            tr("{count} chosen. The bag holds only {tiles}.", count=count, tiles=tiles)
            if count > self._bag
            else tr("{count} chosen. The bag holds {tiles}.", count=count, tiles=tiles)
        )

    def _give_up_chosen(self) -> None:
        self._exchange("".join(self._marks[index] for index in self._chosen))
