"""The laptop's side of playing on phones: on and off, who is let in, and where each message goes."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, QTimer, Signal

from lettergames.controllers.preferences import Preferences
from lettergames.controllers.saving.stored_document import StoredDocument
from lettergames.core.language import tr
from lettergames.remote import joining, limits
from lettergames.remote.activity import Activity
from lettergames.remote.guests import Declined, Guests, checked_name
from lettergames.remote.listener import Listener
from lettergames.remote.outbox import Outbox, Page
from lettergames.render.appearance import drawing_in
from lettergames.render.theme import Theme
from lettergames.storage.fields import Fields
from lettergames.storage.formats.codec import Json
from lettergames.storage.home.phones import JOINED_PHONES, Device, JoinedPhones
from lettergames.storage.words.dictionaries import family_refused

if TYPE_CHECKING:
    from lettergames.remote.server import Connection

USUAL_PORT = 8123
_ANY_PORT = 0
_GATHER_MS = 100  # a class that joins at once is shown in a few steps


class PhoneHost(QObject):
    """Runs the server and routes the phones' messages. It outlives a game, so phones stay joined."""

    changed = Signal()  # on or off, or who has joined

    def __init__(self, preferences: Preferences) -> None:
        super().__init__(preferences)
        self.guests, self.activity = Guests(), Activity()
        self.pages: dict[Connection, Page] = {}
        self._preferences = preferences
        self._listener: Listener | None = None
        self._outbox: Outbox | None = None
        complaint = tr("The phones can play on, but would have to join again after a restart.\n\n{problem}")
        self._stored = StoredDocument(JOINED_PHONES, preferences.save_queue, complaint)
        self._stored.load("{problem}")  # without the file, the phones simply join again
        self._gathering = QTimer(self, singleShot=True, interval=_GATHER_MS)
        self._gathering.timeout.connect(self._save)
        self._gathering.timeout.connect(self.changed)
        self._gathering.timeout.connect(self._update_unseated)
        preferences.changed.connect(self._update_all)

    @property
    def is_on(self) -> bool:
        return self._listener is not None

    @property
    def ip(self) -> str:
        return self._listener.ip if self._listener else ""

    @property
    def short_address(self) -> str:
        return f"{self._listener.ip}:{self._listener.port}" if self._listener else ""

    @property
    def link(self) -> str:
        """A browser keeps what follows the # out of its requests."""
        return f"http://{self.short_address}/#{self.guests.secret}"

    @property
    def last_joined(self) -> JoinedPhones:
        return self._stored.value

    @property
    def connected(self) -> set[Device]:
        return {page.device for page in self.pages.values() if page.device}

    @property
    def asking(self) -> list[Page]:
        """The pages that wait to be let in, or for the seat of a device that is away."""
        return [page for page in self.pages.values() if page.asks_as]

    def absent_holder(self, name: str) -> Device | None:
        """The device that has the seat of this name, if it is not connected."""
        away = self.guests.away(self.connected).values()
        return next((device for device in away if device.name.casefold() == name.casefold()), None)

    def switch_on(self, activity: Activity, ip: str, port: int | None = None) -> None:
        """It raises OSError if it cannot listen.

        The last devices come back for the same saved game, or if its very address is asked for.
        """
        listener = self._listen(ip, port)
        if self._listener:
            self._stop_listening()
        else:
            last = self.last_joined
            is_same = (last.ip, last.port) == (ip, port) or "" != last.game == activity.saved_as
            self.guests = Guests(last.secret, last.devices) if is_same else Guests()
        self._listener, self._outbox = listener, Outbox(listener, self._parts_for, self._save)
        listener.received.connect(self._receive)
        self.join(activity)

    def join(self, activity: Activity) -> None:
        """Take every device along to a new set-up or game."""
        if activity is not self.activity:
            self._leave_activity()
            self.activity = activity
            activity.setParent(self)
            if activity.is_set_up:
                seated = {profile.name for profile in activity.profiles if not profile.level}
                for device in self.guests.devices:
                    if device.name and device.name not in seated:
                        activity.add_player(device.name)
            activity.seats_changed.connect(self._find_seats)
            activity.changed.connect(self._update_all)
            activity.seat_changed.connect(self._update_seat)
        self._find_seats()

    def pause(self) -> None:
        """Stop listening. The pages keep trying, and get their seats back when their game is opened again."""
        if self.is_on:
            self._save()
            self._stop_listening()
            self._leave_activity()
            self.changed.emit()

    def switch_off(self) -> None:
        """Every seat goes back to the laptop, and no token or QR code so far is of any more use."""
        self._send_away(
            self.pages.values(), tr("Thanks for playing!"), tr("The laptop has switched phones off.")
        )
        self._stop_listening()
        self.guests = Guests()
        self.activity.move_to_phones(frozenset())
        self._leave_activity()
        self._stored.change(lambda _: JoinedPhones())
        self.changed.emit()

    def let_in(self, page: Page) -> None:
        if page in self.asking:
            with suppress(Declined):  # if declined, the device has no seat or stays out
                page.device = page.device or self.guests.let_in(self.connected)
                name, page.asks_as = page.asks_as, ""
                if holder := self.absent_holder(name):
                    holder.name, holder.seat = "", None
                self._sit_as(page.device, name)
            self._reseat()

    def turn_away(self, page: Page) -> None:
        self._send_away([page], tr("Not this time"), tr("The laptop has not let you in."))

    def move_to_laptop(self, device: Device) -> None:
        device.name, device.seat, device.waits = "", None, False
        self._reseat()

    def remove(self, device: Device) -> None:
        self._send_away(self._pages_of(device), tr("You have left the game"))
        self.guests.remove(device)
        self._reseat()

    def _listen(self, ip: str, port: int | None) -> Listener:
        if port is None:
            with suppress(OSError):
                return Listener(self, ip, USUAL_PORT)
        return Listener(self, ip, port or _ANY_PORT)

    def _stop_listening(self) -> None:
        if self._listener and self._outbox:
            for page in self.pages.values():
                self._outbox.forget(page)
            self._listener.stop()
        self._listener, self._outbox, self.pages = None, None, {}
        self._gathering.stop()

    def _leave_activity(self) -> None:
        self.activity.blockSignals(True)
        self.activity.deleteLater()
        self.activity = Activity()

    def _receive(self, connection: "Connection", message: dict[str, Any] | None) -> None:
        page = self.pages.get(connection)
        if message is None:
            self._forget(page)
            return
        fields = Fields(message)
        try:
            if page is None:
                self._greet(Page(connection), fields)
            elif (number := fields.get("number", int)) > page.last_number:  # a resent message is ignored
                page.last_number, page.notice = number, ""
                self._update([page], first=True)
                self._take(page, fields)
        except Declined as reason:
            if page:
                page.notice = str(reason)
            else:
                self._send_away([Page(connection)], tr("Sorry!"), str(reason))
        except ValueError:
            self._forget(page)
            if self._listener:
                self._listener.send([(connection, None)])

    def _greet(self, page: Page, hello: Fields) -> None:
        hello.choice("do", ["hello"])
        page.theme = joining.device_theme(hello)
        page.device = self.guests.with_token(hello.get("token", str, ""))
        if page.device:
            self._send_away(self._pages_of(page.device), tr("The game is open in another tab"))
        elif self.guests.knows_secret(hello.get("secret", str, "")):
            page.device = self.guests.let_in(self.connected)
        elif sum(not other.device for other in self.pages.values()) >= limits.STRANGERS:
            raise Declined(
                tr("Too many are waiting to be let in. Scan the code on the laptop, or try later.")
            )
        self.pages[page.connection] = page
        self._update([page], first=True)
        self._announce_soon()

    def _take(self, page: Page, message: Fields) -> None:
        device, request = page.device, message.get("do", str)
        if device:
            page.asks_as = ""
        if request == "name":
            name = checked_name(message.get("name", str), self._refused_words())
            if device is None or (device.seat is None and self.absent_holder(name)):
                page.asks_as = name
            elif device.seat is None and not device.waits:
                self._sit_as(device, name)
        elif device is None:
            raise ValueError("a page that has not been let in can only give its name")
        elif request == "sit":
            wanted, name = message.get("seat", int), message.get("name", str)
            holder = self.guests.away(self.connected).get(wanted)
            if device.seat is None and holder and holder.name == name:
                page.asks_as = name
            else:
                self._sit(device, wanted, name)
        elif request == "stand" and (self.activity.is_set_up or device.seat is None):
            seat, device.name, device.seat, device.waits = device.seat, "", None, False
            if seat is not None:
                self.activity.remove_player(seat)
        else:
            if device.seat is not None and request != "stand":
                self.activity.take(device.seat, message)
            return
        self._reseat()

    def _refused_words(self) -> frozenset[str]:
        settings = self._preferences.settings
        return settings.banned | family_refused() if settings.family else settings.banned

    def _sit(self, device: Device, seat: int, name: str) -> None:
        profiles = self.activity.profiles
        if device.seat is None:
            if seat not in self.guests.free_seats(profiles) or profiles[seat].name != name:
                raise Declined(tr("That seat has just been taken."))
            device.name, device.seat, device.waits = name, seat, False

    def _sit_as(self, device: Device, name: str) -> None:
        """In the free seat of that name, or else in a new one as soon as there is one."""
        profiles, wanted = self.activity.profiles, name.casefold()
        seat = next((n for n, each in enumerate(profiles) if each.name.casefold() == wanted), None)
        if seat is not None and seat in self.guests.free_seats(profiles):
            self._sit(device, seat, profiles[seat].name)
        elif seat is not None or wanted in map(str.casefold, self.guests.waiting):
            raise Declined(tr("Somebody here has that name. Add a letter to yours."))
        else:
            stored = (each.name for each in self._preferences.settings.players)
            device.name, device.waits = next((own for own in stored if own.casefold() == wanted), name), True
            self.activity.add_player(device.name)

    def _find_seats(self) -> None:
        self.guests.find_seats(self.activity.profiles)
        for page in self.asking:
            if page.device and page.device.seat is not None:
                page.asks_as = ""
        self._reseat()

    def _reseat(self) -> None:
        self.activity.move_to_phones(self.guests.seats)
        self._update_all()
        self._announce_soon()

    def _pages_of(self, device: Device) -> list[Page]:
        return [page for page in self.pages.values() if page.device is device]

    def _send_away(self, pages: Iterable[Page], title: str, text: str = "") -> None:
        for page in list(pages):
            if self._outbox:
                parts = joining.common_parts(self._theme_of(page)) | joining.last_message(title, text)
                self._outbox.close(page, parts)
            self._forget(page)

    def _forget(self, page: Page | None) -> None:
        if page and self._outbox:
            self.pages.pop(page.connection, None)
            self._outbox.forget(page)
            self._announce_soon()

    def _announce_soon(self) -> None:
        if self.is_on and not self._gathering.isActive():
            self._gathering.start()

    def _save(self) -> None:
        """The game's moves, and each device's token and seat."""
        self.activity.save_moves()
        if listener := self._listener:
            game, guests = self.activity.saved_as, self.guests
            now = JoinedPhones(game, listener.ip, listener.port, guests.secret, tuple(guests.devices))
            if JOINED_PHONES.write(now) != JOINED_PHONES.write(self.last_joined):
                copy = replace(now, devices=tuple(map(replace, now.devices)))
                self._stored.change(lambda _: copy)

    def _update(self, pages: Iterable[Page], *, first: bool = False) -> None:
        if self._outbox:
            self._outbox.update(pages, first=first)

    def _update_all(self) -> None:
        self._update(self.pages.values())

    def _update_unseated(self) -> None:
        """The seats that they are offered depend on who is away."""
        self._update(page for page in self.pages.values() if page.device and page.device.seat is None)

    def _update_seat(self, seat: int) -> None:
        self._update((p for p in self.pages.values() if p.device and p.device.seat == seat), first=True)

    def _theme_of(self, page: Page) -> Theme:
        return joining.page_theme(page.theme, self._preferences.settings.theme)

    def _parts_for(self, page: Page) -> Json:
        device, activity, theme = page.device, self.activity, self._theme_of(page)
        parts = joining.common_parts(theme) | {"notice": page.notice, "answered": page.last_number}
        if device is None:
            return parts | joining.stranger_parts(page.asks_as)
        parts |= {"token": device.token, "title": activity.title}
        if page.asks_as:
            return parts | joining.seat_request(page.asks_as)
        if device.seat is None:
            free = sorted([*self.guests.free_seats(activity.profiles), *self.guests.away(self.connected)])
            return parts | joining.seat_choice(activity, free, device.name if device.waits else "")
        with drawing_in(theme):
            parts["me"] = joining.player_part(activity.profiles[device.seat])
            return parts | activity.parts_for(device.seat)
