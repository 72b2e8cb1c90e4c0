import os
import pickle
import subprocess
import sys
from collections import Counter
from functools import cache
from random import Random

import pytest

from lettergames.core.snake.daily import daily, daily_request, daily_rolls
from lettergames.core.snake.generator import BANDS, Request, generate
from lettergames.core.snake.generator.lettering import fill
from lettergames.core.snake.generator.profanity import offences
from lettergames.core.snake.generator.spelling import SpellingList
from lettergames.core.snake.solver import YARDSTICK, measure
from lettergames.core.snake.solver.grid import grid_of
from lettergames.core.snake.solver.playout import play_out
from lettergames.core.snake.solver.strategy import Strategy
from lettergames.core.snake.squares import HEADINGS, Square
from lettergames.storage.formats.sheet_writer import sheet_text
from lettergames.storage.words.dictionaries import never_shown
from lettergames.storage.words.vocabulary import vocabulary


@cache
def made(difficulty):
    shares = []
    return generate(Request(difficulty, (9, 8), seed=3), vocabulary(), shares.append), shares


def lines(rows):
    """What can be read from each square in each direction."""
    for start in (Square(c, r) for r in range(len(rows)) for c in range(len(rows[0]))):
        for heading in HEADINGS:
            squares = (start.moved(heading, steps) for steps in range(26))
            yield "".join(rows[r][c] for c, r in squares if 0 <= r < len(rows) and 0 <= c < len(rows[0]))


@pytest.mark.parametrize("difficulty", BANDS)
def test_a_sheet_is_in_its_band_on_fresh_rolls_too(difficulty):
    generated, shares = made(difficulty)
    band, sheet = BANDS[difficulty], generated.sheet
    assert generated.in_band
    assert generated.measurement.games == 1000
    assert band.holds(measure(sheet, vocabulary(), 500, seed=99, skill=band.player))
    assert (sheet.width, sheet.height) == (9, 8)
    assert sheet.house_rules.nobody_is_out == (difficulty == "gentle")
    assert shares == sorted(shares)
    assert shares[-1] == 1
    assert pickle.loads(pickle.dumps(generated)) == generated


def test_another_process_makes_the_same_sheet():
    program = (
        "from lettergames.core.snake.generator import *; from lettergames.storage.words.vocabulary import *;"
        "from lettergames.storage.formats.sheet_writer import sheet_text;"
        "print(ascii(sheet_text(generate(Request('hard', (9, 8), 3), vocabulary()).sheet)))"
    )
    environment = {**os.environ, "PYTHONHASHSEED": "123"}
    printed = subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)
    assert printed.strip() == ascii(sheet_text(made("hard")[0].sheet))


def test_letters_are_varied_and_spell_nothing_offensive():
    for seed in range(15):
        rows = fill(["." * 12] * 12, vocabulary(), Random(seed), effort=2).rows
        assert not any(line[:n] in never_shown() for line in lines(rows) for n in range(2, 13))
        counts = Counter("".join(rows))
        assert len(counts) >= 20
        assert max(counts.values()) <= 0.14 * 144
        assert sum(counts[vowel] for vowel in "AEIOU") >= 0.2 * 144


@pytest.mark.parametrize("heading", HEADINGS)
def test_a_hidden_word_is_found_in_every_direction(heading):
    grid = grid_of(["XXXXX"] * 5)
    letters = grid.letters(["XXXXX"] * 5)
    cells = [grid.cell(Square(2, 2).moved(heading, steps)) for steps in range(3)]
    for cell, letter in zip(cells, "BAD", strict=True):
        letters[cell] = letter
    assert offences(grid, letters, frozenset({"BAD"})) == [sorted(cells)]


def test_given_letters_stay_and_every_required_word_gets_a_line():
    words = ["QUIZ", "JUKEBOX", "NECESSARY", "OX"]
    rows = fill(["Q#.......", *["." * 9] * 8], vocabulary(), Random(1), 5, words).rows
    assert rows[0].startswith("Q#")
    for word in words:
        fronts = (line[: len(word)] for line in lines(rows) if len(line) >= len(word))
        assert any((front[0], front[-1]) == (word[0], word[-1]) and "#" not in front for front in fronts)


def test_every_spelling_word_is_listed_or_named():
    crowd = [f"{first}AAAA{last}" for first in "BCDFG" for last in "KLMNP"]
    hidden = min(word for word in never_shown() if len(word) == 4)
    words = ("don't", "a", "r2d2", "elephant", hidden, "see", "SEE", "tea", *crowd)
    generated = generate(Request("gentle", (6, 6), 1, spelling=words), vocabulary())
    listed, left_out = generated.sheet.listed_words, generated.left_out
    assert sorted([*listed, *left_out]) == sorted(
        {"DONT", "A", "R2D2", "ELEPHANT", hidden, "SEE", "TEA", *crowd}
    )
    assert "8 letters" in left_out["ELEPHANT"]
    assert {"A", "R2D2", hidden} < left_out.keys()
    assert any("no room" in reason for reason in left_out.values())


def test_requests_that_make_no_sense_are_refused():
    with pytest.raises(ValueError, match="6 to 16"):
        Request(size=(5, 10))
    with pytest.raises(ValueError, match="no difficulty"):
        Request("brutal")
    with pytest.raises(ValueError, match="ELEPHANT"):
        SpellingList.of(Request(size=(6, 6), spelling=("elephant",)), frozenset())


def test_generating_can_be_cancelled():
    with pytest.raises(ZeroDivisionError):
        generate(Request(), vocabulary(), lambda share: 1 / 0)


def test_the_daily_sheet_can_be_won_with_the_days_rolls():
    day = 740_000
    today = daily(day, vocabulary())
    strategy = Strategy(today.sheet, vocabulary(), YARDSTICK)
    assert sum(play_out(strategy, today.rolls, Random(start)).won for start in range(8)) >= 7
    assert daily_request(day) != daily_request(day + 1)
    assert daily_rolls(day, 50)[:20] == daily_rolls(day, 20) != daily_rolls(day + 1, 20)
    assert set(today.rolls) == {1, 2, 3, 4, 5, 6}
