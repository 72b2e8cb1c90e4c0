"""The card from which phones join: the code to scan, who has joined, and help when nobody can."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from lettergames.core.language import tr
from lettergames.remote import addresses
from lettergames.render.copies import copy_of
from lettergames.render.icons import icon
from lettergames.render.players.portraits import paint_portrait
from lettergames.widgets.common.card import Card
from lettergames.widgets.common.controls import Button, boxed, choice, column, form, label, named, row
from lettergames.widgets.common.sizes import sized
from lettergames.widgets.phones.qr_code import QrCode

if TYPE_CHECKING:
    from lettergames.screens.phones.control import PhoneControl

HELP_AFTER_MS = 30_000
_CAUSES = tr(
    "Nobody has joined yet. The usual reasons:\n"
    "•  The phone is on mobile data, or on another Wi-Fi.\n"
    "•  Guest or school Wi-Fi keeps devices apart. Try a hotspot.\n"
    "•  This computer’s firewall said no. Allow Letter Games there.\n"
    "•  This is the wrong address. Choose another below."
)


class JoinCard(Card):
    """Shows the QR code and who has joined. Opening it switches phones on."""

    def __init__(self, control: "PhoneControl") -> None:
        super().__init__(tr("Play on phones"), width=900)
        self._control, self._host = control, control.host
        self.code, self._address = QrCode(), label(look="title")
        self._address.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._trouble, self._causes = label(look="fault"), label(_CAUSES)
        self._asking, self._patience = label(look="heading"), QTimer(self, singleShot=True)
        self.joined = sized(named(tr("Phones"), QListWidget()), height=130)
        self.joined.setSpacing(3)
        self.joined.setIconSize(QSize(28, 28))
        self.joined.setWrapping(True)  # a class is listed side by side
        self.joined.setFlow(QListWidget.Flow.LeftToRight)
        self.joined.setResizeMode(QListWidget.ResizeMode.Adjust)
        self._to_laptop = Button(tr("Move to the laptop"), self._move_to_laptop)
        self._remove = Button(tr("Remove the phone"), self._remove_device)
        self._let_all_in = Button(tr("Let all in"), self._let_everyone_in)
        let_in, refuse = (
            Button(text, partial(self._answer, yes))
            for text, yes in ((tr("Let in"), True), (tr("No"), False))
        )
        self._door = boxed(row(self._asking, refuse, self._let_all_in, let_in, grow=self._asking))
        self._joined_part = boxed(column(self.joined, row(self._to_laptop, self._remove, None)))
        found = {each.ip: f"{each.ip}  ({each.adapter})" for each in addresses.laptop_addresses()}
        if self._host.is_on:
            found.setdefault(self._host.ip, self._host.ip)
        self._addresses = choice(tr("This computer’s address"), found, self._host.ip)
        self._address_part = boxed(form(self._addresses))
        steps = column(
            label(tr("1.  Put each phone or tablet on the same Wi-Fi as this computer.")),
            label(tr("2.  Scan the code with its camera, or type this into its browser:")),
            self._address,
            gap=4,
        )
        self._steps = boxed(steps)
        parts = (self._trouble, self._steps, self._door, self._causes, self._joined_part, self._address_part)
        note = label(tr("It needs no app and no internet. The game is not encrypted on the Wi-Fi."), "quiet")
        right = column(*parts, None, note, gap=10)
        self.add(row(self.code, right, gap=24, grow=right))
        self._off = self.answer(tr("Switch phones off"), self._host.switch_off)
        self.answer(tr("Done"), primary=True)
        self._host.changed.connect(self._show)
        self._patience.timeout.connect(self._show)
        self._addresses.activated.connect(self._switch_on)
        self.joined.currentRowChanged.connect(self._offer_buttons)
        self._patience.start(HELP_AFTER_MS)
        if not self._host.is_on:
            self._switch_on()
        self._show()

    def _switch_on(self) -> None:
        ip = self._addresses.currentData()
        if ip is None:
            self._trouble.setText(tr("This computer is not on a network. Join the Wi-Fi, and try again."))
        elif ip != self._host.ip:
            self._trouble.setText(self._control.switch_on(ip))
        self._show()

    def _show(self) -> None:
        host, asking = self._host, self._host.asking
        self.code.show_link(host.link if host.is_on else "")
        self._address.setText(host.short_address)
        if asking:
            name = asking[0].asks_as
            takes_over = tr("{name} asks for their seat on another device.", name=name)
            self._asking.setText(
                takes_over if host.absent_holder(name) else tr("{name} asks to join.", name=name)
            )
        if host.is_on:
            self._list_devices()
        needs_help = host.is_on and not self._patience.isActive() and not host.pages
        shown = {
            self.code: host.is_on,
            self._steps: host.is_on,
            self._off: host.is_on,
            self._trouble: bool(self._trouble.text()),
            self._door: bool(asking),
            self._let_all_in: len(asking) > 1,
            self._causes: needs_help,
            self._joined_part: host.is_on and bool(host.guests.devices),
            self._address_part: self._addresses.count() > 1 or needs_help,
        }
        for part, is_shown in shown.items():
            part.setVisible(is_shown)

    def _list_devices(self) -> None:
        devices, connected = self._host.guests.devices, self._host.connected
        while self.joined.count() > len(devices):
            self.joined.takeItem(self.joined.count() - 1)
        for index, device in enumerate(devices):
            name = device.name if device.seat is not None else tr("Somebody without a seat")
            if device.waits:
                name = tr("{name}, waiting for the next game", name=device.name)
            if index == self.joined.count():
                self.joined.addItem(QListWidgetItem())
            item, text = (
                self.joined.item(index),
                name if device in connected else tr("{name} (away)", name=name),
            )
            if item.text() != text:
                item.setText(text)
                item.setIcon(icon("phones") if device.seat is None else self._portrait_of(device.seat))
        self._offer_buttons()

    def _portrait_of(self, seat: int) -> QIcon:
        return QIcon(
            copy_of(self.joined.iconSize(), self, paint_portrait, self._host.activity.profiles[seat])
        )

    def _offer_buttons(self) -> None:
        devices, index = self._host.guests.devices, self.joined.currentRow()
        is_chosen = index in range(len(devices))
        self._remove.setEnabled(is_chosen)
        self._to_laptop.setEnabled(is_chosen and devices[index].seat is not None)

    def _answer(self, yes: bool) -> None:
        for page in self._host.asking[:1]:
            (self._host.let_in if yes else self._host.turn_away)(page)
        self._show()

    def _let_everyone_in(self) -> None:
        for page in self._host.asking:
            self._host.let_in(page)
        self._show()

    def _move_to_laptop(self) -> None:
        self._host.move_to_laptop(self._host.guests.devices[self.joined.currentRow()])
        self._show()

    def _remove_device(self) -> None:
        self._host.remove(self._host.guests.devices[self.joined.currentRow()])
        self.joined.setCurrentRow(-1)
        self._show()
