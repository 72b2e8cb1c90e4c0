"""Whatever name is typed, the app can open what it saved."""

import pytest

from tests.support.playing import open_wordsnap, scores


def save_as(app, name):
    app.press("Ctrl+S")
    app.pick_file(app.folder / name)


@pytest.mark.parametrize(
    ("typed", "saved"),
    [
        ("Mum vs. Dad", "Mum vs. Dad.lgame"),
        ("Week 3.2", "Week 3.2.lgame"),
        ("Sunday", "Sunday.lgame"),
        ("notes.snake", "notes.snake.lgame"),
        ("Loud.LGAME", "Loud.LGAME"),
    ],
)
def test_a_game_gets_its_suffix(app, typed, saved):
    open_wordsnap(app, "CATVVVVVV")
    app.press(*"CAT", "Return")
    save_as(app, typed)
    app.leave_everything()
    app.window.open_file(app.folder / saved)
    assert scores(app) == ["5"]


def test_the_added_suffix_replaces_no_file_without_asking(app):
    (old := app.folder / "Week 3.2.lgame").write_text("old")
    open_wordsnap(app, "CATVVVVVV")
    save_as(app, "Week 3.2")
    app.press("Return")
    assert old.read_text() == "old"
    save_as(app, "Week 3.2")
    app.click("Replace")
    assert "CATVVVVVV" in old.read_text()


def test_a_game_that_was_saved_without_a_suffix_opens(app):
    open_wordsnap(app, "CATVVVVVV")
    app.leave_everything()
    app.window.open_file((app.folder / "game.lgame").rename(app.folder / "Mum vs. Dad"))
    assert scores(app) == ["0"]
