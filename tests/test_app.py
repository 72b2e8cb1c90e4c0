import gc
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from pathlib import Path

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QFileOpenEvent
from PySide6.QtWidgets import QFileDialog

from lettergames.app.application import Opener
from lettergames.app.single_instance import Inbox
from lettergames.app.warm_up import WarmUp
from lettergames.cli import main
from lettergames.controllers.background import jobs
from lettergames.controllers.background.worker import Cancelled
from lettergames.controllers.snake.tasks import daily_sheet
from lettergames.screens.shell.commands import MENUS
from lettergames.storage import system_libraries
from lettergames.storage.resources import resource

GARDEN = resource("sheets", "2-walled-garden.snake")


@pytest.fixture
def running(qapp):
    """The inbox of an app that was launched first, and what it receives."""
    inbox, received = Inbox(), []
    assert not inbox.hand_over(None)
    inbox.received.connect(received.append)
    yield inbox, received
    inbox.close()


def launch(qtbot, *arguments, folder=None):
    second = subprocess.Popen([sys.executable, "-m", "lettergames", *arguments], cwd=folder)
    try:
        qtbot.waitUntil(lambda: second.poll() is not None, timeout=60_000)
    finally:
        second.kill()
    return second.wait()


def test_a_second_launch_hands_over_its_file_and_ends(qtbot, running, tmp_path):
    inbox, received = running
    inbox.listen()
    assert launch(qtbot, "l’été de Zoë.snake", folder=tmp_path) == 0
    assert launch(qtbot) == 0
    assert received == [tmp_path / "l’été de Zoë.snake", None]


def test_a_file_waits_for_an_app_that_is_still_starting(qtbot, running, home):
    inbox, received = running
    with ThreadPoolExecutor() as pool:
        handed = pool.submit(lambda: Inbox().hand_over(GARDEN, patience=60))
        qtbot.waitUntil(lambda: any(home.rglob("*.open")), timeout=60_000)
        inbox.listen()
        assert handed.result()
    assert received == [GARDEN]


def test_a_launch_takes_its_file_back_from_an_app_that_has_hung(running):
    inbox, received = running
    assert not Inbox().hand_over(GARDEN, patience=0)
    inbox.listen()
    assert received == []


@pytest.mark.parametrize("variable", ["LETTERGAMES_HOME", "DISPLAY"])
def test_another_home_or_screen_has_an_app_of_its_own(qtbot, running, monkeypatch, tmp_path, variable):
    running[0].listen()
    monkeypatch.setenv(variable, str(tmp_path / "other"))
    other = Inbox()
    assert not other.hand_over(None, patience=0)
    other.listen()
    with qtbot.waitSignal(other.received, timeout=60_000):
        assert launch(qtbot) == 0
    assert running[1] == []


def test_an_app_that_was_killed_leaves_nothing_in_the_way(qtbot):
    crash = (
        "import os, lettergames.app.single_instance as i; kept = i.Inbox(); kept.hand_over(None); os._exit(0)"
    )
    subprocess.run([sys.executable, "-c", crash], check=True)
    inbox = Inbox()
    assert not inbox.hand_over(None, patience=0)
    inbox.listen()
    with qtbot.waitSignal(inbox.received, timeout=60_000):
        assert launch(qtbot) == 0


def test_a_home_that_cannot_be_written_does_not_stop_the_launch(qapp, home):
    home.write_text("not a folder")
    assert not Inbox().hand_over(GARDEN)


def test_an_arriving_file_cancels_the_questions_on_the_screen(app):
    opener = Opener(app.window)
    app.press("Ctrl+L")
    opener.open(None)
    assert app.card
    opener.open(GARDEN)
    assert (app.card, app.screen.sheets.chosen.sheet.title) == (None, "Walled Garden")
    app.press("Ctrl+O")
    opener.open(resource("sheets", "3-world-tour.snake"))
    assert not any(dialog.isVisible() for dialog in app.window.findChildren(QFileDialog))
    assert app.screen.sheets.chosen.sheet.title == "World Tour"


def test_macos_sends_a_double_clicked_file_as_an_event(app, qapp, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        opener = Opener(app.window)
    qapp.sendEvent(qapp, QFileOpenEvent(str(GARDEN)))
    qapp.removeEventFilter(opener)
    assert app.screen.sheets.chosen.sheet.title == "Walled Garden"


def test_a_dropped_file_opens(app, qapp):
    files = QMimeData()
    files.setUrls([QUrl.fromLocalFile(GARDEN)])
    how = Qt.DropAction.CopyAction, files, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    for kind, point in ((QDragEnterEvent, QPoint(400, 300)), (QDropEvent, QPointF(400, 300))):
        qapp.sendEvent(app.window, kind(point, *how))
    assert app.screen.sheets.chosen.sheet.title == "Walled Garden"


def test_every_screen_that_is_loaded_by_name_opens(app):
    names = {command.name for commands in MENUS.values() for command in commands}
    for name in ("print", "settings", "campaign", "caller", "statistics", "spelling", "my_sheets", "tiles"):
        assert name in names
        app.window.run(name)
        assert len(app.window.screens) == 2, name
        app.window.go_home()


def test_about_has_the_notices_of_the_software_the_words_and_the_typeface(app):
    app.window.run("about")
    text = app.screen.browser.toPlainText()
    for notice in (
        "GNU LESSER GENERAL PUBLIC LICENSE",
        "harfbuzz",
        "J Ross Beresford",
        "SIL OPEN FONT LICENSE",
    ):
        assert notice in text


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux leaves these libraries to the system")
def test_a_missing_library_is_named_by_its_package(monkeypatch, capsys):
    monkeypatch.setitem(system_libraries.FOR_X11, "libnot-there.so.1", "libnot-there1")
    monkeypatch.setitem(os.environ, "QT_QPA_PLATFORM", "xcb")
    monkeypatch.setitem(os.environ, "DISPLAY", "unused")
    assert main([str(Path("sheet.snake").absolute())]) == 2
    advice = capsys.readouterr().err.partition("sudo apt install")[2]
    assert "libnot-there1" in advice.split()


def test_warming_up_leaves_the_home_screen_as_it_was_and_begins_the_daily_sheet(app):
    before, warm_up = app.text(), WarmUp(app.window)
    app.wait_until(lambda: not warm_up.isActive())
    gc.unfreeze()
    assert (app.card, app.text()) == (None, before)
    assert jobs._POOL.head_start.call == (daily_sheet, (date.today().toordinal(),))


@pytest.mark.parametrize("is_wanted", [True, False])
def test_work_begun_early_is_taken_over_by_the_same_job_and_stopped_by_any_other(app, is_wanted):
    day = 700_000 + is_wanted
    jobs.start_early(daily_sheet, day, cores=1)
    early, job = jobs._POOL.head_start.future, jobs.Job(app.window)
    with app.qtbot.waitSignal(job.finished, timeout=60_000) as finished:
        job.start(daily_sheet, day, reports=True) if is_wanted else job.start(abs, -1)
    if is_wanted:
        assert finished.args[0] is early.result()
    else:
        assert isinstance(early.exception(), Cancelled)
