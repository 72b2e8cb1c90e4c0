"""A list on one long line must cost no more than the same words on many."""

from itertools import islice, product

import pytest

from lettergames.storage.lists.reader import read_list
from lettergames.storage.lists.reading import ListKind
from lettergames.storage.lists.table import ListRow


@pytest.mark.parametrize("kind", [ListKind.SPELLING, ListKind.WORDS])
@pytest.mark.parametrize("between", [" ", ", ", " - "])
def test_a_row_is_not_gone_through_again_for_each_of_its_words(monkeypatch, kind, between):
    passes, filled = [], ListRow.filled.fget
    monkeypatch.setattr(ListRow, "filled", property(lambda row: passes.append(row) or filled(row)))
    words = ["".join(letters) for letters in islice(product("abcdefgh", repeat=5), 1000)]
    assert len(read_list(between.join(words), kind).entries) == len(words)
    assert len(passes) < 100
