"""Keeping every open page up to date, a few at a time, with only the parts that have changed."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from time import monotonic
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from lettergames.remote.listener import Listener
from lettergames.remote.pictures import SvgPicture
from lettergames.remote.slices import Slices
from lettergames.render.theme import LIGHT, Theme
from lettergames.storage.formats.codec import Json
from lettergames.storage.home.phones import Device

if TYPE_CHECKING:
    from lettergames.remote.server import Connection

_SLICE_SECONDS = 0.010


@dataclass(eq=False)
class Page:
    """The page on one device, for as long as its connection lasts."""

    connection: "Connection"
    device: Device | None = None  # None until it is let in
    asks_as: str = ""  # the name under which it has asked to be let in, or for an absent device's seat
    theme: Theme = LIGHT  # that its device is set to
    notice: str = ""  # why its last request was refused
    last_number: int = 0  # of its messages
    parts: Json = field(default_factory=dict)  # as it was last sent them
    pictures: set[str] = field(default_factory=set)

    def update_to(self, parts: Json) -> str:
        """The message that brings it to these parts. It is empty if nothing has changed."""
        old, self.parts = self.parts, parts
        changes = dict.fromkeys(old.keys() - parts.keys())
        changes |= {name: part for name, part in parts.items() if part is not old.get(name) != part}
        if not changes:
            return ""
        new: dict[str, str] = {}

        def name_picture(picture: SvgPicture) -> str:
            if picture.key not in self.pictures:
                new[picture.key] = picture.svg
            return picture.key

        text = json.dumps(changes, default=name_picture, separators=(",", ":"))
        self.pictures.update(new)
        return f'{{"pictures":{json.dumps(new)},"parts":{text}}}'


class Outbox(QObject):
    """Sends pages their updates without holding up the window."""

    def __init__(
        self, listener: Listener, parts_for: Callable[[Page], Json], save: Callable[[], object]
    ) -> None:
        """`save` is called before anything is sent, so that a crash loses nothing that a page has shown."""
        super().__init__(listener)
        self._listener, self._parts_for, self._save = listener, parts_for, save
        self._due: dict[Page, None] = {}
        self._sending = Slices(self, self._send_some)

    def update(self, pages: Iterable[Page], *, first: bool = False) -> None:
        """`first` is for the answer to a page's own message."""
        due = dict.fromkeys(pages)
        self._due = due | self._due if first else self._due | due
        if self._due:
            self._sending.start()

    def close(self, page: Page, parts: Json) -> None:
        """Show it these parts, and hang up."""
        self.forget(page)
        self._listener.send([(page.connection, page.update_to(parts) or "{}"), (page.connection, None)])

    def forget(self, page: Page) -> None:
        self._due.pop(page, None)

    def _send_some(self) -> bool:
        self._save()
        messages, deadline = [], monotonic() + _SLICE_SECONDS
        while self._due and monotonic() < deadline:
            self.forget(page := next(iter(self._due)))
            if text := page.update_to(self._parts_for(page)):
                messages.append((page.connection, text))
        self._listener.send(messages)
        return bool(self._due)
