"""When a file's encoding has to be guessed."""

import sys

import pytest

from lettergames.storage.files import json_text_of, text_of


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_the_apps_own_files_are_read_without_the_tables_that_guessing_needs(encoding, monkeypatch):
    data = "año\tyear\r\nžába\n".encode(encoding)
    assert text_of(data) == "año\tyear\nžába\n"
    monkeypatch.setitem(sys.modules, "chardet", None)
    assert json_text_of(data) == "año\tyear\nžába\n"


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32-le"])
def test_wide_text_with_no_mark_is_not_taken_for_utf_8(encoding):
    text = "swan\nriver\nbridge\n"
    assert text_of(text.encode(encoding)) == text


def test_control_characters_are_not_text_although_they_are_valid_utf_8():
    with pytest.raises(ValueError, match="not a text file"):
        text_of(bytes(range(1, 32)) * 4)
