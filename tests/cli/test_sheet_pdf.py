import os
import subprocess
import sys

import pypdf
import pytest
from PySide6.QtGui import QImage

from lettergames.cli import main
from lettergames.storage.files import FileProblem
from lettergames.storage.formats.sheet_file import built_in_sheets, read_sheet, read_sheets
from tests.support.games import sheet_text
from tests.support.paper import printed, spelling_sheet, strained, texts


@pytest.fixture
def pdf(qapp, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.snake").write_text(built_in_sheets()[0].text, encoding="utf-8")
    (tmp_path / "big.snake").write_text(strained(20, 20, "Zoë’s").text, encoding="utf-8")
    return lambda line: (main(["sheet", "pdf", *line.split()]), capsys.readouterr().err)


def test_copies_names_rules_and_solution(pdf, tmp_path):
    (tmp_path / "names.csv").write_text("Name,Age\nAnn,9\nBo,8\n")
    flags = "--copies 3 --names names.csv --per-page 2 --paper letter --ink-saver --rules --solution"
    status, report = pdf(f"a.snake {flags} -o out.pdf")
    assert (status, report.splitlines()[0]) == (
        0,
        "names.csv: Took 2 names from column 1 (“Name”). Left out 1 entry.",
    )
    first, second, rules, solution = printed("out.pdf")
    assert first.size == (216, 279)
    assert (first.count("Coin Hunt"), second.count("Coin Hunt")) == (2, 1)
    assert (first.count("Name Ann"), first.count("Name Bo"), second.count("Ann")) == (1, 1, 0)
    assert "How to play" in rules.text and "SOLUTION" in solution.text


def test_the_options_for_a_spelling_sheet(pdf, tmp_path):
    (tmp_path / "week.snake").write_text(spelling_sheet().text, encoding="utf-8")
    assert pdf("week.snake --word-list cover --age 6 --capitals --key -o out.pdf")[0] == 0
    sheet, key = texts("out.pdf")
    assert "FEBRUARY" in sheet and "Look and cover" in sheet and "ANSWER KEY" in key


def test_the_key_of_a_sheet_without_a_list_is_a_won_game(pdf):
    assert pdf("a.snake --key -o out.pdf") == (0, "")
    _, key = texts("out.pdf")
    assert "ANSWER KEY" in key and "SOLUTION" not in key


def test_a_pdf_carries_its_sheets_even_when_another_program_saves_it_again(pdf, tmp_path):
    pdf("a.snake big.snake --copies 2 -o out.pdf")
    pypdf.PdfWriter(clone_from="out.pdf").write("again.pdf")
    sheets = [read_sheet(tmp_path / name) for name in ("a.snake", "big.snake")]
    assert read_sheets(tmp_path / "out.pdf") == read_sheets(tmp_path / "again.pdf") == sheets


def test_a_pdf_that_cannot_give_a_sheet_says_why(pdf, tmp_path):
    pdf("a.snake -o out.pdf")
    bare, locked = pypdf.PdfWriter(), pypdf.PdfWriter(clone_from="out.pdf")
    bare.add_blank_page(100, 100)
    bare.write("bare.pdf")
    locked.encrypt("word", algorithm="RC4-128")
    locked.write("locked.pdf")
    (tmp_path / "cut.pdf").write_bytes((tmp_path / "out.pdf").read_bytes()[:900])
    for name, message in (("bare", "carries no sheet"), ("locked", "password"), ("cut", "damaged")):
        with pytest.raises(FileProblem, match=f"{name}.pdf: .*{message}"):
            read_sheet(tmp_path / f"{name}.pdf")


def test_a_png_is_the_first_page(pdf):
    assert pdf("a.snake --paper a4 --copies 2 -o out.png") == (
        0,
        "A PNG holds one page: this is the first of 2.\n",
    )
    assert QImage("out.png").size().toTuple() == (1654, 2339)


def test_a_sheet_that_cannot_be_won_is_printed_with_a_warning(pdf, tmp_path):
    (tmp_path / "never.snake").write_text(sheet_text('kind = "list"\nwords = ["elephant"]'))
    status, message = pdf("never.snake -o out.pdf")
    assert (status, len(printed("out.pdf"))) == (0, 1)
    assert "cannot be won" in message and "too few for ELEPHANT" in message


def test_a_sheet_that_is_never_won_is_printed_without_a_solution(pdf, tmp_path):
    (tmp_path / "never.snake").write_text(sheet_text('kind = "list"\nwords = ["elephant"]'))
    status, message = pdf("never.snake --solution -o out.pdf")
    assert (status, len(printed("out.pdf"))) == (1, 1)
    assert "has no solution page" in message


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("-o out.pdf", "name the sheets"),
        ("a.snake --campaign -o out.pdf", "name the sheets"),
        ("a.snake big.snake --different 2 -o out.pdf", "needs one sheet"),
        ("a.snake --difficulty hard -o out.pdf", "go with --different"),
        ("big.snake --per-page 4 -o out.pdf", "does not fit 4 to a page"),
        ("a.snake --names missing.txt -o out.pdf", "no such file"),
        ("out.pdf -o out.pdf", "one of the files to be read"),
    ],
)
def test_a_bad_call_says_so_and_leaves_the_old_file(pdf, tmp_path, line, message):
    (tmp_path / "out.pdf").write_text("old")
    status, said = pdf(line)
    assert (status, (tmp_path / "out.pdf").read_text()) == (2, "old")
    assert message in said


def test_a_full_disk_leaves_the_old_file(pdf, tmp_path, monkeypatch):
    def full(_descriptor):
        raise OSError(28, "No space left on device")

    (tmp_path / "out.pdf").write_text("old")
    monkeypatch.setattr(os, "fsync", full)
    assert pdf("a.snake -o out.pdf") == (2, "lettergames: out.pdf: the disk is full.\n")
    assert (tmp_path / "out.pdf").read_text() == "old"
    assert not list(tmp_path.glob("*.part"))


def test_it_needs_no_screen(pdf):
    environment = {
        k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    }
    subprocess.run(
        [sys.executable, "-m", "lettergames", "sheet", "pdf", "a.snake", "-o", "out.pdf"],
        env=environment,
        check=True,
    )
    assert "Coin Hunt" in printed("out.pdf")[0].text
