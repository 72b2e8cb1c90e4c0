"""The checks of the window that need no keys, and so serve on every system."""

import subprocess
import sys
from pathlib import Path

from bundles.product import ROOT

from smoke.subject import PATIENCE, Subject, expect, wait_for

BAG = "CATEISRN" + "SOREDINE" + "AEIOTLNRS" * 4


def opens_files_in_one_window(subject: Subject) -> None:
    """A computer's move shows that the game was opened, and that the worker process runs."""
    with subject.launched(_computer_starts(subject, "First")) as app:
        wait_for(
            "the computer's move", lambda: subject.saved_actions("First", "play") or app.poll() is not None
        )
        expect(app.poll() is None, "the app ended")
        subject.double_click(_computer_starts(subject, "Second"))
        wait_for("a move in the game that was handed over", lambda: subject.saved_actions("Second", "play"))


def computers_play_letter_snake_with_sound_on(subject: Subject) -> None:
    """Each roll plays a sound. With no sound device that must not log an error or hold the game up."""
    sheet = (ROOT / "resources" / "sheets" / "1-coin-hunt.snake").read_text(encoding="utf-8")
    players = [{"name": name, "level": 3} for name in ("Hiss", "Coil")]
    with subject.launched(subject.prepare("serpents", game="snake", players=players, sheet=sheet)):
        wait_for("three rolls", lambda: len(subject.saved_actions("Hiss", "roll")) >= 3)
    log = subject.home / "errors.log"
    expect(not log.exists(), log.read_text(encoding="utf-8") if log.exists() else "")


def lets_a_phone_play(subject: Subject) -> None:
    """The phone starts the app itself, so that both are in the same sandbox and share its loopback."""
    game = subject.prepare("phones", game="wordsnap", players=[{"name": "Cy"}, {"name": "Di"}], bag=BAG)
    phone = [sys.executable, "-I", Path(__file__).with_name("phone.py")]
    done = subprocess.run(
        [*subject.sandbox, *phone, *subject.console, game, "--phones", "127.0.0.1:0"],
        cwd=subject.folder,
        env=subject.environment,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=2 * PATIENCE,
    )
    expect(done.returncode == 0 and "Traceback" not in done.stderr, done.stderr)
    plays = [play["word"] for play in subject.saved_actions("Cy", "play")]
    expect(plays == ["CAT"], f"the phone played {plays}")


def _computer_starts(subject: Subject, name: str) -> Path:
    players = [{"name": name, "level": 3}, {"name": "Zoë"}]
    return subject.prepare(f"partie à {name}", game="wordsnap", players=players, bag=BAG)


CHECKS = (opens_files_in_one_window, computers_play_letter_snake_with_sound_on, lets_a_phone_play)
