"""Which devices have been let in, and which seat each of them has."""

import re
import secrets
import unicodedata
from collections.abc import Container, Iterable, Sequence
from dataclasses import replace

from lettergames.core.language import tr
from lettergames.core.profiles import Profile
from lettergames.core.spelling import fold
from lettergames.remote import limits
from lettergames.storage.home.phones import Device


class Declined(Exception):
    """A device asked for something that it cannot have. The message says why."""


class Guests:
    """The secret in the QR code, and the devices that have shown it or that the host has let in."""

    def __init__(self, secret: str = "", devices: Iterable[Device] = ()) -> None:
        self.secret = secret or _new_secret()
        self.devices = [replace(device) for device in devices]

    @property
    def seats(self) -> frozenset[int]:
        return frozenset(device.seat for device in self.devices if device.seat is not None)

    @property
    def waiting(self) -> list[str]:
        """The names of those who have asked for a new seat."""
        return [device.name for device in self.devices if device.waits]

    def knows_secret(self, secret: str) -> bool:
        return _is_same(secret, self.secret)

    def with_token(self, token: str) -> Device | None:
        return next((device for device in self.devices if _is_same(token, device.token)), None)

    def let_in(self, connected: Container[Device]) -> Device:
        """At the limit, a device that has gone without taking a seat makes room."""
        if len(self.devices) >= limits.DEVICES:
            gone = [device for device in self.devices if device.seat is None and device not in connected]
            if not gone:
                raise Declined(tr("This game has no room for another phone."))
            self.devices.remove(gone[0])
        self.devices.append(device := Device(_new_secret()))
        return device

    def remove(self, device: Device) -> None:
        """It has seen the QR code, so the code changes."""
        self.devices.remove(device)
        self.secret = _new_secret()

    def away(self, connected: Container[Device]) -> dict[int, Device]:
        """The devices that hold a seat and are not connected, by seat."""
        return {each.seat: each for each in self.devices if each.seat is not None and each not in connected}

    def free_seats(self, profiles: Sequence[Profile]) -> list[int]:
        taken = self.seats
        return [seat for seat, profile in enumerate(profiles) if not profile.level and seat not in taken]

    def find_seats(self, profiles: Sequence[Profile]) -> None:
        """Seat each device under its player's name. Where two seats have one name, each keeps its own."""
        free = {seat: profile.name for seat, profile in enumerate(profiles) if not profile.level}
        for device in self.devices:
            if device.seat is not None and free.get(device.seat) == device.name:
                del free[device.seat]
            else:
                device.seat = None
        for device in self.devices:
            if device.seat is None and device.name:
                device.seat = next((seat for seat, name in free.items() if name == device.name), None)
                if device.seat is not None:
                    device.waits = False
                    del free[device.seat]


def checked_name(typed: str, refused: Container[str]) -> str:
    """A name as one line of visible text. `refused` holds the words that the family setting forbids."""
    words = unicodedata.normalize("NFC", typed).split()
    name = " ".join(filter(None, ("".join(filter(str.isprintable, word)) for word in words)))
    if not name:
        raise Declined(tr("Type your name first."))
    if len(name) > limits.NAME_LENGTH:
        raise Declined(tr("A name can have {most} letters at most.", most=limits.NAME_LENGTH))
    parts = [fold(part) for part in re.findall(r"[^\W\d_]+", name)]
    if any(word in refused for word in (*parts, "".join(parts))):
        raise Declined(tr("The family setting does not allow that name."))
    return name


def _new_secret() -> str:
    return secrets.token_urlsafe(16)


def _is_same(given: str, own: str) -> bool:
    return given.isascii() and own.isascii() and bool(own) and secrets.compare_digest(given, own)
