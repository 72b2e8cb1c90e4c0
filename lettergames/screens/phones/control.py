"""Switching phones on and off, and taking them along from set-up to a game and on to the next."""

from PySide6.QtCore import QObject, QTimer

from lettergames.core.language import tr, tr_count
from lettergames.remote.game import PhoneGame
from lettergames.remote.host import PhoneHost
from lettergames.screens.phones.join_card import JoinCard
from lettergames.screens.shell.screen import Screen, Shell

_SEATING_MS = 300  # those who type their names together are seated together


class PhoneControl(QObject):
    """Switches phones on when the host asks, and off when no set-up or game is open."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell.preferences)
        self._shell, self.host = shell, PhoneHost(shell.preferences)
        self.screen: Screen | None = None  # the one that phones would join
        self.resumes_by_itself = True
        self._seating = QTimer(self, singleShot=True, interval=_SEATING_MS)
        self._seating.timeout.connect(self._seat_newcomers)
        self.host.changed.connect(self._announce)

    @property
    def status(self) -> str:
        if not self.host.is_on:
            return tr("Phones")
        if asking := len(self.host.asking):
            return tr_count(asking, "{count} phone asks to join", "{count} phones ask to join")
        status = tr("Phones are on: {count}", count=len(self.host.connected))
        if waiting := len(self.host.guests.waiting):
            return tr("{status} ({count} waiting)", status=status, count=waiting)
        return status

    @property
    def short_status(self) -> str:
        return "?" if self.host.asking else str(len(self.host.connected)) if self.host.is_on else ""

    def follow(self, screen: Screen | None) -> None:
        """A saved game that was left with phones on switches them on again."""
        if screen is self.screen:
            return
        self.screen, last = screen, self.host.last_joined
        if screen is None:
            self.host.pause()
        elif self.host.is_on:
            self.host.join(screen.phone_activity())
        elif last.game and self.resumes_by_itself and screen.phone_activity().saved_as == last.game:
            trouble = self.switch_on(last.ip, last.port)
            if trouble:
                self._shell.notify(f"{trouble} {tr('Choose Phones to get a new code.')}")

    def switch_on(self, ip: str, port: int | None = None) -> str:
        """Start listening, or move to another address. Returns an error message, or "" on success."""
        if self.screen is None:
            return ""
        host = self.host
        activity = host.activity if host.is_on else self.screen.phone_activity()
        try:
            host.switch_on(activity, ip, port)
        except OSError:
            return tr(
                "Phones cannot join at {address}. This computer no longer has that address, or another "
                "program is using it.",
                address=f"{ip}:{port}" if port else ip,
            )
        return ""

    def show_card(self) -> None:
        self._shell.show_card(JoinCard(self))

    def _announce(self) -> None:
        if self.screen:
            self.screen.phones_changed()
        if self.host.guests.waiting and not self._seating.isActive():
            self._seating.start()

    def _seat_newcomers(self) -> None:
        """A game that has not begun is opened again, with a seat for each of those who wait."""
        activity, shell = self.host.activity, self._shell
        names = self.host.guests.waiting[: activity.spare_seats]
        if not (names and self.screen):
            return
        if not isinstance(activity, PhoneGame):
            for name in names:
                activity.add_player(name)
        elif self.screen.isVisible() and all(isinstance(card, JoinCard) for card in shell.cards):
            shell.play(activity.with_players(names), activity.game.slot)
        else:  # somebody at the laptop is in the middle of something
            self._seating.start()
