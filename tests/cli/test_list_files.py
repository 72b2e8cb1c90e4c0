"""What the commands say of the lists that they read, and `--column`."""

import json
import shutil
from pathlib import Path

import pytest

from lettergames.cli import main
from tests.support.paper import printed

SAMPLES = Path(__file__).parents[1] / "samples" / "lists"
SHEET = 'grid = "ABC\\nDEF\\nGHI"\n[[objective]]\nkind = "words"\ncount = 1\n'


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("a.snake").write_text(SHEET)
    return lambda line: (main(line.split()), *capsys.readouterr())


def test_a_doubtful_column_is_named_and_can_be_chosen(run):
    Path("pairs.txt").write_text("big\tlarge\nsmall\ttiny")
    assert run("word big --words pairs.txt")[2].splitlines() == [
        "pairs.txt: Took 2 words from column 1.",
        "  Taken: big, small.",
        "  Left out column 2: large, tiny.",
        "  To take column 2 instead or as well, use --column.",
    ]
    for flags, verdicts in [("--column 2", [False, True]), ("--column 1 --column 2", [True, True])]:
        answers = run(f"word big tiny --words pairs.txt {flags} --json")[1].splitlines()
        assert [json.loads(answer)["ok"] for answer in answers] == verdicts


def test_a_wrong_column_is_a_bad_call(run):
    Path("a.csv").write_text("Word,Count\nswan,2")
    status, _, message = run("word swan --words a.csv --column Verb")
    assert (status, "it has columns 1 (“Word”) and 2 (“Count”)" in message) == (2, True)
    assert run("word swan --column 1") == (2, "", "lettergames: --column goes with --words.\n")


def test_nothing_private_is_printed_or_reported(run):
    shutil.copy(SAMPLES / "names-workbook.xlsx", "4K.xlsx")
    status, _, report = run("sheet pdf a.snake --names 4K.xlsx --first-names -o a.pdf")
    text = " ".join(page.text for page in printed("a.pdf"))
    assert (status, "Tamsin" in text, "Quillby" in text, "EHCP" in text + report) == (0, True, False, False)
    assert "Left out column 3 (“Support”)." in report
