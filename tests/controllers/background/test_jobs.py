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
