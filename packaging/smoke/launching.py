"""The check of the window that needs no keys, and so serves on every system."""

from pathlib import Path

from smoke.subject import Subject, expect, wait_for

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


def _computer_starts(subject: Subject, name: str) -> Path:
    players = [{"name": name, "level": 3}, {"name": "Zoë"}]
    return subject.prepare(f"partie à {name}", game="wordsnap", players=players, bag=BAG)
