"""Whatever is wrong with `-o` or with standard output, a command says so in one line and loses nothing."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from lettergames.cli import main
from lettergames.storage.formats.sheet_file import built_in_sheets

WRITERS = ["sheet pdf a.snake", "sheet new --spelling list.txt", "game play snake --sheet a.snake"]
LONG = "x" * 300
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="it needs links and devices")


@pytest.fixture
def refusal(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for name in ("a.snake", "b.snake"):
        Path(name).write_text(built_in_sheets()[0].text, encoding="utf-8")
    Path("list.txt").write_text("swan\nlamp\n")

    def contents():
        return {path: path.is_file() and path.read_bytes() for path in tmp_path.iterdir()}

    def run(line):
        before = contents()
        assert main(line.split()) == 2
        assert contents() == before
        (message,) = capsys.readouterr().err.splitlines()
        return message

    return run


@posix_only
@pytest.mark.parametrize("command", WRITERS)
def test_an_output_that_cannot_be_a_file(refusal, command):
    Path("loop").symlink_to("loop")
    Path("folder").mkdir()
    os.mkfifo("pipe")
    assert "leads back to itself" in refusal(f"{command} -o loop")
    assert "leads back to itself" in refusal(f"{command} -o loop/out")
    assert "too long" in refusal(f"{command} -o {LONG}")
    assert "is a folder" in refusal(f"{command} -o folder")
    assert "not an ordinary file" in refusal(f"{command} -o pipe")


@posix_only
@pytest.mark.parametrize("name", ["loop", LONG])
@pytest.mark.parametrize(
    "line",
    [
        "sheet pdf {} -o out.pdf",
        "sheet check {}",
        "game check {}",
        "word swan --words {}",
        "game play snake --sheet {} -o out",
    ],
)
def test_an_input_that_cannot_be_a_file(refusal, line, name):
    Path("loop").symlink_to("loop")
    assert name in refusal(line.format(name))


def test_a_long_name_is_not_a_command(refusal):
    assert "there is no command or file" in refusal(LONG)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("sheet pdf a.snake -o b.snake", "a name for a sheet: choose one that ends in .pdf"),
        ("sheet pdf a.snake -o game.LGAME", "a name for a saved game"),
        ("game play wordsnap -o b.snake", "a name for a sheet: choose one that ends in .lgame"),
        ("sheet new -o out.pdf", "a name for a PDF"),
        ("sheet new --spelling list.txt -o ./list.txt", "one of the files to be read"),
    ],
)
def test_one_kind_of_file_never_replaces_another(refusal, line, message):
    assert message in refusal(line)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="it needs a device that is always full")
@pytest.mark.parametrize("line", ["word swan", "--help"])
def test_a_full_standard_output(line):
    command = [sys.executable, "-m", "lettergames", *line.split()]
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
        assert (done.returncode, done.stderr) == (2, "lettergames: standard output: the disk is full.\n")
        assert subprocess.run(command, stdout=full, stderr=full).returncode == 2
