"""A virtual X11 screen, with a real pointer and real keys."""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager

from smoke.reader import Item, Reader
from smoke.subject import PATIENCE, Failure, Subject, expect, wait_for

_REGISTRY = "/usr/libexec/at-spi2-registryd"
# A bus of its own, on which nothing starts unless it is started here.
_BUS = """<busconfig><listen>unix:dir={folder}</listen><auth>EXTERNAL</auth><policy context="default">
<allow user="*"/><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>
</policy></busconfig>"""


class Desktop:
    """Drives the app on the virtual screen, by the accessible names of its controls."""

    def __init__(self, subject: Subject, reader: Reader) -> None:
        self.subject, self._reader = subject, reader

    @contextmanager
    def app_open(self) -> Iterator[None]:
        with self.subject.launched() as app:
            try:
                self.see("Play WordSnap")
                self.focus()
                yield
                self.press("ctrl+q")
                wait_for("the app to quit", lambda: app.poll() is not None)
                expect(app.returncode == 0, "the app did not quit cleanly")
            except Failure as failure:
                names = [item.name for item in self._reader.showing() if item.name]
                raise Failure(f"{failure}\nThe window shows {names}") from None

    def focus(self, *, dialog: bool = False) -> None:
        """There is no window manager to do it. A dialog is the newer of two windows."""
        wait_for("the window", lambda: len(self._windows()) == 1 + dialog)
        self._xdotool("windowfocus", "--sync", str(max(self._windows())))

    def see(self, text: str) -> None:
        wait_for(f'"{text}"', lambda: self.find(text))

    def hear(self, text: str) -> None:
        wait_for(
            f'"{text}" to be announced', lambda: any(text in said for said in self._reader.announcements())
        )

    def see_no(self, text: str) -> None:
        wait_for(f'"{text}" to go', lambda: not self.find(text))

    def click(self, name: str) -> None:
        x, y = self._reader.middle(wait_for(f'"{name}" to click', lambda: self.find(name, clickable=True)))
        self._xdotool("mousemove", str(x), str(y), "click", "1")

    def press(self, *keys: str) -> None:
        self._xdotool("key", *keys)

    def type(self, text: str) -> None:
        self._xdotool("type", "--", text)

    def find(self, text: str, *, clickable: bool = False) -> Item | None:
        named = (item for item in self._reader.showing() if text in item.name)
        return next((item for item in named if not clickable or (item.enabled and not item.is_label)), None)

    def _windows(self) -> list[int]:
        found = self._xdotool("search", "--onlyvisible", "--class", "lettergames", check=False)
        return list(map(int, found.split()))

    def _xdotool(self, *arguments: str, check: bool = True) -> str:
        command, environment = ["xdotool", *arguments], self.subject.environment
        done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=PATIENCE)
        expect(not (check and done.returncode), f"{command} failed: {done.stderr}")
        return done.stdout


@contextmanager
def virtual_desktop(subject: Subject) -> Iterator[Desktop]:
    with ExitStack() as stack:
        chosen = os.environ.get("PROVE_DISPLAY", "").split()  # otherwise Xvfb picks a free one
        screen = ("-screen", "0", "1366x900x24", "-nolisten", "tcp", "-noreset", "-displayfd", "1")
        display = stack.enter_context(_server("Xvfb", *chosen, *screen))
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        (settings := subject.folder / "bus.xml").write_text(_BUS.format(folder=folder))
        bus = stack.enter_context(_server("dbus-daemon", f"--config-file={settings}", "--print-address"))
        subject.environment |= {
            "DISPLAY": f":{display}",
            "AT_SPI_BUS_ADDRESS": bus,
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1",
            "HOME": str(subject.folder),  # where file dialogs begin
            "LC_ALL": "C.UTF-8",
        }
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        registry = stack.enter_context(subprocess.Popen([_REGISTRY], env=subject.environment, **quiet))
        stack.callback(registry.terminate)
        reader = stack.enter_context(closing(Reader(bus)))
        reader.ask_for_events()
        yield Desktop(subject, reader)


@contextmanager
def _server(*command: str) -> Iterator[str]:
    """Yields the address that it prints when it is ready."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            address = server.stdout.readline().strip() if server.stdout else ""
            expect(address, f"{command[0]} did not start")
            yield address
        finally:
            server.terminate()
