"""A full disk, a second window, a worker that dies, and errors that nobody expected."""

import errno
import multiprocessing
import os
import shutil
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from PySide6.QtCore import QTimer

from lettergames.app.exception_hook import install_exception_hook, reporting_a_failed_start
from lettergames.app.single_instance import Inbox
from lettergames.controllers.background import jobs
from lettergames.controllers.game import computers
from lettergames.core.snake.designer.design import Design
from lettergames.core.wordsnap.actions import Pass
from lettergames.screens.designer.designer_screen import DesignerScreen
from lettergames.screens.shell.progress_card import ProgressCard
from lettergames.screens.shell.window import Window
from lettergames.storage.formats.sheet_file import parse_sheet
from lettergames.storage.home.error_log import log_error
from lettergames.storage.home.library import library_slots
from lettergames.storage.home.results import RESULTS
from lettergames.storage.home.saves import open_game, unfinished_games
from lettergames.storage.home.settings import SETTINGS
from tests.support.games import sheet_text
from tests.support.playing import open_wordsnap, pass_turn, scores

BAG = "CATVVVVV" + "V" * 20


@contextmanager
def failing_disk(number=errno.ENOSPC):
    def fail(_):
        raise OSError(number, os.strerror(number))

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        yield


def only_message(app):
    (card,) = app.window.cards
    text = app.text()
    card.dismiss()
    return text


@pytest.mark.parametrize(
    ("number", "cause"),
    [
        (errno.ENOSPC, "the disk is full"),
        (errno.EROFS, "read-only"),
        (errno.EACCES, "another program" if os.name == "nt" else "permission"),
    ],
)
def test_a_disk_that_takes_nothing_gets_one_message_and_saving_resumes(app, home, number, cause):
    open_wordsnap(app, BAG)
    with failing_disk(number):
        app.press(*"CAT", "Return")
        assert cause in only_message(app)
        pass_turn(app)
        app.window.preferences.allow(["ZORB"])
        app.window.preferences.ban(["QI"])
        assert (app.card, app.saved.actions, list(home.rglob("*.part"))) == (None, (), [])
    app.window.save_queue.try_again()
    assert (len(app.saved.actions), SETTINGS.load().house_words, SETTINGS.load().banned) == (
        2,
        {"ZORB"},
        {"QI"},
    )


def test_a_game_that_was_never_saved_can_be_continued_and_its_result_waits(app, home):
    with failing_disk():
        open_wordsnap(app, BAG)
        only_message(app)
        app.press(*"CAT", "Return")
        app.click("Home")
        assert "not saved yet" in app.text()
        app.click("Continue")
        assert scores(app) == ["5"]
        app.screen.controller.finish()
        assert (app.screen.ending.isVisible(), len(app.window.results.all)) == (True, 1)
    app.wait_until(lambda: not app.window.save_queue.waiting or app.window.save_queue.try_again())
    assert (len(RESULTS.load()), len(list(home.glob("finished/*"))), unfinished_games()) == (1, 1, [])


def test_a_design_outlasts_a_full_disk_and_its_screen(app):
    design = Design.of(parse_sheet(sheet_text()))
    with failing_disk():
        app.window.push(DesignerScreen(app.window, design, design))
        app.type("QZ")
        app.window.go_home()
        assert "the disk is full" in only_message(app)
    app.window.save_queue.try_again()
    assert library_slots()[0].draft().rows[0].startswith("QZ")


def test_a_crash_at_the_end_of_a_game_neither_loses_its_result_nor_counts_it_twice(app, home, monkeypatch):
    open_wordsnap(app, BAG)
    pass_turn(app)
    pass_turn(app)
    moments, replace = [], Path.replace

    def replace_and_copy(path, target):
        replace(path, target)
        moments.append(shutil.copytree(home, app.folder / f"moment-{len(moments)}"))

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", replace_and_copy)
        pass_turn(app)
    assert len(moments) > 2
    for moment in moments:
        monkeypatch.setenv("LETTERGAMES_HOME", str(moment))
        app.restart()
        if unfinished_games():
            app.click("Continue")
            if not app.state.over:
                pass_turn(app)
        assert (len(RESULTS.load()), len(list(moment.glob("finished/*"))), unfinished_games()) == (1, 1, [])


def test_two_windows_on_one_save_keep_both_games_and_all_house_words(app):
    open_wordsnap(app, BAG)
    other = Window()
    other.open_file(unfinished_games()[0])
    other.front.controller.gesture(lambda seat: seat.pass_turn())
    other.preferences.allow(["ZORB"])
    app.press(*"CAT", "Return")
    assert "another window" in only_message(app)
    pass_turn(app)
    app.window.preferences.allow(["BLORT"])
    assert (app.card, other.cards) == (None, [])
    other.close()
    other.deleteLater()
    assert sorted(len(open_game(path).actions) for path in unfinished_games()) == [1, 2]
    assert SETTINGS.load().house_words == {"ZORB", "BLORT"}


def test_a_lock_that_a_crash_left_empty_holds_up_no_launch(qapp, home):
    first = Inbox()
    first.hand_over(None)
    (lock,) = home.glob("running/*/lock")
    first.close()
    lock.touch()
    second = Inbox()
    assert not second.hand_over(None, patience=0)
    assert lock.read_bytes()
    second.close()


def test_a_worker_that_dies_is_replaced_quietly(app):
    open_wordsnap(app, BAG, players=[{"name": "Robot", "level": 1}, "Ann"])
    for worker in multiprocessing.active_children():
        worker.kill()
    app.wait_until(lambda: app.state.turns)
    assert app.card is None


def test_the_computer_plays_on_when_a_worker_can_be_had_again(app, monkeypatch):
    attempts = []

    def no_room(*_):
        attempts.append(1)
        raise OSError(errno.EAGAIN, "no room")

    jobs.stop_worker()
    monkeypatch.setattr(computers, "_RETRY_MS", 1)
    with monkeypatch.context() as patch:
        patch.setattr(jobs, "ProcessPoolExecutor", no_room)
        open_wordsnap(app, BAG, players=[{"name": "Robot", "level": 1}, "Ann"])
        app.wait_until(lambda: len(attempts) > 6)
        assert "keeps trying" in only_message(app)
    app.wait_until(lambda: app.state.turns)


@pytest.fixture
def reporting_errors(app, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    install_exception_hook(app.window)


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_error_saves_the_game_and_says_once_where_the_log_is(app, home, reporting_errors):
    open_wordsnap(app, BAG)
    app.screen.model.act(0, Pass())
    for _ in range(3):
        QTimer.singleShot(0, lambda: 1 / 0)
    app.wait_until(lambda: app.card)
    assert str(home / "errors.log") in only_message(app).replace("\u200b", "")
    assert (home / "errors.log").read_text().count("ZeroDivisionError") == 1
    assert app.saved.actions == (Pass(),)


@pytest.mark.qt_no_exception_capture
def test_an_error_in_saving_does_not_claim_that_the_game_is_saved(app, monkeypatch, reporting_errors):
    open_wordsnap(app, BAG)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", None)
        pass_turn(app)
        app.wait_for("may not be saved")
        app.press("Ctrl+Q")
        assert "Not everything is saved" in app.text()


def test_an_error_in_the_worker_is_logged_and_ends_the_wait(app, home):
    ProgressCard(app.window, "Working", print).start(divmod, 1, 0)
    app.wait_for("did not expect")
    assert len(app.window.cards) == 1
    assert "worker.py" in (home / "errors.log").read_text()


def test_an_error_at_the_start_is_logged(qapp, home, capsys):
    with pytest.raises(SystemExit), reporting_a_failed_start():
        raise RuntimeError("no window")
    assert str(home / "errors.log") in capsys.readouterr().err
    assert "no window" in (home / "errors.log").read_text()


def test_the_log_does_not_grow_without_end(home):
    for _ in range(100):
        log_error(RuntimeError("x" * 100_000))
    assert sum(path.stat().st_size for path in home.iterdir()) < 500_000


def test_quitting_with_unsaved_work_asks_first(app):
    open_wordsnap(app, BAG)
    with failing_disk():
        app.press(*"CAT", "Return", "Escape", "Ctrl+Q")
        assert "Not everything is saved" in app.text()
        app.click("Keep it open")
        assert (app.window.isVisible(), scores(app)) == (True, ["5"])
    app.press("Ctrl+Q")
    assert (app.window.isVisible(), len(app.saved.actions)) == (False, 1)
