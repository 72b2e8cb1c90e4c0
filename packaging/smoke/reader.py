"""Reading the window as a screen reader does, so that no check depends on where things are."""

from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from jeepney import DBusAddress, DBusErrorResponse, MatchRule, message_bus, new_method_call
from jeepney.io.blocking import open_dbus_connection
from jeepney.wrappers import unwrap_msg

from smoke.subject import PATIENCE, wait_for

_ACCESSIBLE = "org.a11y.atspi.Accessible"
_OBJECT_EVENTS = "org.a11y.atspi.Event.Object"
_REGISTRY = "org.a11y.atspi.Registry"
_ROOT = "/org/a11y/atspi/accessible/root"
_ENABLED, _SHOWING = 1 << 8, 1 << 25
_LABEL, _MENU_BAR = 29, 34


@dataclass(frozen=True)
class Item:
    """A control or a label, as a screen reader finds it."""

    app: str
    path: str
    name: str
    enabled: bool
    is_label: bool


class Reader:
    """A client of the accessibility bus."""

    def __init__(self, address: str) -> None:
        self._bus = open_dbus_connection(address, auth_timeout=PATIENCE)
        announcements = MatchRule(type="signal", interface=_OBJECT_EVENTS, member="Announcement")
        self._heard = self._bus.filter(announcements, queue=deque()).queue
        self._bus.send_and_get_reply(message_bus.AddMatch(announcements), timeout=PATIENCE)

    def ask_for_events(self) -> None:
        """Qt sends none until the registry knows of a listener."""
        wait_for("the registry", lambda: _REGISTRY in self._ask(message_bus.ListNames()))
        registry = DBusAddress("/org/a11y/atspi/registry", _REGISTRY, _REGISTRY)
        request = new_method_call(registry, "RegisterEvent", "sass", ("object:", [], ""))
        unwrap_msg(self._bus.send_and_get_reply(request, timeout=PATIENCE))

    def close(self) -> None:
        self._bus.close()

    def showing(self) -> Iterator[Item]:
        for app, root in self._call(_REGISTRY, _ROOT, _ACCESSIBLE, "GetChildren"):
            yield from self._inside(app, root)

    def announcements(self) -> list[str]:
        self._ask(message_bus.ListNames())  # waiting for any answer collects the signals that came before it
        return [signal.body[3][1] for signal in self._heard]

    def middle(self, item: Item) -> tuple[int, int]:
        x, y, width, height = self._call(
            item.app, item.path, "org.a11y.atspi.Component", "GetExtents", "u", (0,)
        )
        return x + width // 2, y + height // 2

    def _inside(self, app: str, parent: str) -> Iterator[Item]:
        with suppress(DBusErrorResponse):  # it closed while it was being read
            for _, path in self._call(app, parent, _ACCESSIBLE, "GetChildren"):
                state = self._call(app, path, _ACCESSIBLE, "GetState")[0]
                if state & _SHOWING and (role := self._call(app, path, _ACCESSIBLE, "GetRole")) != _MENU_BAR:
                    _, name = self._call(
                        app, path, "org.freedesktop.DBus.Properties", "Get", "ss", (_ACCESSIBLE, "Name")
                    )
                    yield Item(app, path, name, bool(state & _ENABLED), role == _LABEL)
                    yield from self._inside(app, path)

    def _call(self, app: str, path: str, interface: str, *method: Any) -> Any:
        return self._ask(new_method_call(DBusAddress(path, app, interface), *method))

    def _ask(self, message: Any) -> Any:
        return unwrap_msg(self._bus.send_and_get_reply(message, timeout=PATIENCE))[0]
