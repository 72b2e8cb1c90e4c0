import multiprocessing
import time

from PySide6.QtCore import QObject

from lettergames.controllers.background.jobs import Job
from tests.support.window import PATIENCE


def test_a_job_gets_its_arguments_as_they_were_when_it_started(qtbot):
    job, numbers = Job(owner := QObject()), [1, 2]
    with qtbot.waitSignal(job.finished, timeout=PATIENCE) as result:
        job.start(sum, numbers)
        numbers.append(100)
    assert result.args == [3]
    owner.deleteLater()


def test_a_job_that_is_cancelled_while_it_waits_never_runs(qtbot, tmp_path):
    slow, job = Job(owner := QObject()), Job(owner)
    slow.start(time.sleep, 0.5)
    job.start((tmp_path / "ran").touch)
    qtbot.wait(50)  # by now the pool has sent it on
    with qtbot.waitSignal(job.finished, timeout=PATIENCE):
        job.start(sum, [1, 2])
    assert not (tmp_path / "ran").exists()
    owner.deleteLater()


def test_a_job_behind_cancelled_ones_outlives_the_worker(qtbot):
    slow, job = Job(owner := QObject()), Job(owner)
    slow.start(time.sleep, 60)
    for number in range(6):
        job.start(sum, [number])
        qtbot.wait(10)  # the first few fill the pool's queue
    slow.cancel()
    with qtbot.waitSignal(job.finished, timeout=PATIENCE) as result:
        for worker in multiprocessing.active_children():
            worker.kill()
    assert result.args == [5]
    owner.deleteLater()
