"""Everyone plays the same sheet on a date, with the same rolls.

A change to the generator, the solver or the word lists that alters these gives people on different releases
different daily sheets. Make such a change only on purpose.
"""

from datetime import date

import pytest

from lettergames.core.snake.daily import daily
from lettergames.storage.formats.sheet_file import read_sheet
from lettergames.storage.words.vocabulary import vocabulary
from tests.support.games import SAMPLES


@pytest.mark.parametrize(
    ("day", "rolls"),
    [
        ("2027-01-04", "12652145545525415222"),
        ("2027-03-17", "36554232562632322213"),
        ("2028-02-29", "12226462244361253432"),
    ],
)
def test_the_daily_sheet_and_its_rolls_stay_the_same(day, rolls):
    today = daily(date.fromisoformat(day).toordinal(), vocabulary())
    assert today.sheet == read_sheet(SAMPLES / "daily" / f"{day}.snake").sheet
    assert "".join(map(str, today.rolls[:20])) == rolls
