"""The installed app that is being proved, and what it has saved."""

import json
import os
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

PATIENCE = 90  # seconds; only a failure waits so long
T = TypeVar("T")
Json = dict[str, Any]


class Failure(Exception):
    """A check of the installed app has failed."""

    pass


def expect(condition: object, otherwise: str) -> None:
    if not condition:
        raise Failure(otherwise)


def wait_for(what: str, look: Callable[[], T | None]) -> T:
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        expect(time.monotonic() < deadline, f"waited in vain for {what}")
        time.sleep(0.1)
    return found


class Subject:
    """The app under test: its commands, its environment and its data folder."""

    def __init__(
        self,
        console: Sequence[str | Path],
        window: Sequence[str | Path],
        folder: Path,
        sandbox: Sequence[str | Path] = (),
    ) -> None:
        """`sandbox` is a command that runs the one after it."""
        self.console, self.window, self.folder, self.sandbox = console, window, folder, sandbox
        self.home = folder / "données"
        self._log = folder / "log.txt"
        # The app must work without the checkout's or the desktop's environment.
        ours = ("PYTHON", "QT_", "LD_LIBRARY_PATH", "VIRTUAL_ENV", "WAYLAND_", "XDG_", "DISPLAY", "DBUS_")
        self.environment = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        self.environment["LETTERGAMES_HOME"] = str(self.home)

    def run(self, *arguments: str | Path, status: int = 0) -> str:
        done = subprocess.run(
            [*self.sandbox, *self.console, *arguments],
            cwd=self.folder,
            env=self.environment,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=PATIENCE,
        )
        said = done.stdout + done.stderr
        expect(done.returncode == status, f"{arguments} ended with {done.returncode}:\n{said}")
        expect("Traceback" not in said, said)
        return said

    @contextmanager
    def launched(self, *files: Path) -> Iterator[subprocess.Popen[bytes]]:
        with self._log.open("ab") as log:
            app = subprocess.Popen(
                [*self.sandbox, *self.window, *files],
                cwd=self.folder,
                env=self.environment,
                stdout=log,
                stderr=log,
            )
        try:
            yield app
        except Failure as failure:
            raise Failure(
                f"{failure}\nThe app's exit status is {app.poll()}. It said:\n{self._said()}"
            ) from None
        finally:
            app.kill()
            app.wait()
        expect("Traceback" not in self._said(), self._said())

    def double_click(self, file: Path) -> None:
        """While the app is running."""
        with self.launched(file) as second:
            wait_for("the second launch to end", lambda: second.poll() is not None)
            expect(second.returncode == 0, "the second launch failed")

    def prepare(self, name: str, **game: object) -> Path:
        path = self.folder / f"{name}.lgame"
        path.write_text(json.dumps({"format": 1, "actions": [], **game}), encoding="utf-8")
        return path

    def saved(self, player: str) -> Json:
        """The app's own save of the game in which this player is the first; empty until there is one."""
        for path in self.home.glob("*/*.lgame"):
            with suppress(OSError):  # it is being replaced
                game: Json = json.loads(path.read_text(encoding="utf-8"))
                if game["players"][0]["name"] == player:
                    return game
        return {}

    def saved_actions(self, player: str, kind: str) -> list[Json]:
        return [action for action in self.saved(player).get("actions", ()) if action["type"] == kind]

    def _said(self) -> str:
        return self._log.read_text(encoding="utf-8", errors="replace")
