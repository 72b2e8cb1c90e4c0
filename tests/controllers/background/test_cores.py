import multiprocessing
import subprocess
import sys
import time

import pytest

from lettergames.controllers.background.cores import every_core
from lettergames.core.progress import no_progress
from lettergames.core.snake.generator import Request, generate
from lettergames.core.snake.printing.class_set import class_set
from lettergames.storage.words.vocabulary import vocabulary
from tests.support.spelling import LISTS


def wait_for_cancel(item, vocabulary, progress):
    """An item of 0 never finishes."""
    if item:
        return item
    while True:
        progress(0)
        time.sleep(0.01)


@pytest.fixture
def others():
    before = set(multiprocessing.active_children())
    return lambda: set(multiprocessing.active_children()) - before


def test_the_same_seed_gives_the_same_sheets_on_any_number_of_cores(others):
    model = generate(Request("gentle", spelling=LISTS["short"]), vocabulary()).sheet
    results = []
    for cores in (1, 3):
        shares = []
        with every_core(cores=cores) as run:
            sheet = generate(Request("hard", (8, 8), 2), vocabulary(), no_progress, run)
            results.append((sheet, class_set(model, 6, "gentle", 1, vocabulary(), shares.append, run)))
        assert shares == sorted(shares)
        assert shares[-1] == 1
    assert results[0] == results[1]
    assert len({sheet.rows for sheet in results[0][1].sheets}) == 6
    assert not others()


def test_a_helper_does_its_share_and_cancelling_ends_it(others):
    def cancel_once_helped(share):
        if share >= 1 / 3:
            raise InterruptedError

    with pytest.raises(InterruptedError), every_core(cores=2) as run:
        run(wait_for_cancel, [0, 0, 1], vocabulary(), cancel_once_helped)
    assert not others()


def test_the_work_is_finished_although_a_helper_dies(others):
    requests = [Request("gentle", None, seed, spelling=LISTS["five"]) for seed in range(3)]
    with every_core(cores=2) as run:
        for helper in others():
            helper.kill()
        made = run(generate, requests, vocabulary(), no_progress)
    assert made == [generate(request, vocabulary()) for request in requests]


def test_a_script_that_calls_main_is_not_run_again_by_the_helpers(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "from lettergames.controllers.background.cores import every_core\n"
        "print('ran', flush=True)\n"
        "with every_core(cores=2):\n"
        "    pass\n"
    )
    result = subprocess.run([sys.executable, script], capture_output=True, text=True, check=True)
    assert (result.stdout, result.stderr) == ("ran\n", "")
