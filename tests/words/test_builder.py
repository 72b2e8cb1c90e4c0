import re
import subprocess
import sys
from pathlib import Path

from lettergames.storage.resources import resource

BUILDER = Path(__file__).resolve().parents[2] / "packaging" / "words"


def python(*arguments):
    return subprocess.run([sys.executable, *arguments], cwd=BUILDER, capture_output=True, text=True)


def test_standard_takes_the_ordinary_words_of_the_top_10_000():
    run = python("measure.py")
    # It fails if a refused token has no verdict.
    assert run.returncode == 0, run.stderr
    assert float(re.search(r"ranks 1 to 10,000: .*\(([\d.]+)%\)", run.stdout)[1]) >= 99.5


def test_a_missing_source_is_named_and_nothing_is_written(tmp_path):
    without_scowl = (
        "import pathlib, build, sources;"
        "sources.DEBIAN = {'scowl': ('1', pathlib.Path('absent'), '')};"
        "build.main()"
    )
    run = python("-c", without_scowl, "--into", str(tmp_path))
    assert run.returncode == 1
    assert run.stderr == "The Debian package scowl is missing: apt-get install scowl\n"
    assert list(tmp_path.iterdir()) == []


def test_the_credit_carries_what_the_licences_ask_for():
    folder = resource("words", "licences")
    credit = (folder / "README.txt").read_text(encoding="utf-8")
    for needed in ("J Ross Beresford", "Princeton", "CC BY-SA 4.0", "SUBTLEX", "GeoNames", "model-labelled"):
        assert needed in credit
    sizes = {path.stem: path.stat().st_size for path in folder.iterdir()}
    assert {
        "scowl",
        "wordnet",
        "wordfreq",
        "word-list",
        "cuss",
        "naughty-words",
        "faker",
        "unicode-cldr",
    } <= sizes.keys()
    assert min(sizes.values()) > 500
