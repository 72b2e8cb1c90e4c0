"""Whatever is pasted, the reader gives usable entries and a report."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lettergames.core.spelling import is_spelled
from lettergames.storage.lists.reader import read_list
from lettergames.storage.lists.reading import ListKind

PIECES = [
    *("swan", "Lamp", "ice cream", "Word", "Name", "Ann Lee", "Week 1", "1.", "2", "a", "and", "ß", "李"),
    *(
        "\n",
        "\n",
        "\n\n",
        ",",
        ", ",
        ";",
        "\t",
        "|",
        " - ",
        ":",
        " ",
        "  ",
        "(",
        ")",
        "/",
        '"',
        "#",
        "•",
        "-ed",
        "\0",
    ),
]


@pytest.mark.parametrize("kind", ListKind)
@settings(max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_text_is_read(kind, text):
    reading = read_list(text, kind)
    assert all(reading.texts) and reading.report(most=5)
    if kind is not ListKind.NAMES:
        assert all(map(is_spelled, reading.words)) and len(set(reading.words)) == len(reading.words)
    for column in reading.filled_columns[:2]:
        assert read_list(text, kind, [column + 1]).columns == (column,)
