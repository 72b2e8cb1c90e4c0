"""The phones that have joined a game, so that they find their seats again after a restart."""

from dataclasses import dataclass
from ipaddress import IPv4Address

from lettergames.storage.documents import Document
from lettergames.storage.fields import Fields
from lettergames.storage.formats.codec import Json


@dataclass(eq=False)
class Device:
    """A phone or tablet that has been let in."""

    token: str
    name: str = ""  # its player, by which it finds a seat in the next game
    seat: int | None = None
    waits: bool = False  # for a new seat under that name


@dataclass(frozen=True)
class JoinedPhones:
    """The last address, saved game and devices. All are blank once phones are switched off."""

    game: str = ""
    ip: str = ""
    port: int = 0
    secret: str = ""
    devices: tuple[Device, ...] = ()


def _read(fields: Fields) -> JoinedPhones:
    devices = (
        Device(
            each.get("token", str),
            each.get("name", str, ""),
            each.get("seat", int) if "seat" in each else None,
            each.get("waits", bool, False),
        )
        for each in fields.tables("devices", "device")
    )
    ip = fields.get("ip", str, "")
    return JoinedPhones(
        fields.get("game", str, ""),
        ip and str(IPv4Address(ip)),
        fields.number("port", range(2**16), 0),
        fields.get("secret", str, ""),
        tuple(devices),
    )


def _write(joined: JoinedPhones) -> Json:
    return vars(joined) | {"devices": [vars(device) for device in joined.devices]}


JOINED_PHONES: Document[JoinedPhones] = Document("phones", 1, _read, _write)
