import re
import shutil
import sys

import pytest

from lettergames.storage.resources import resource
from lettergames.storage.words import definitions
from lettergames.storage.words.definitions import define

SWAN = "noun: a large white water bird with a long neck"


def test_an_inflection_is_led_back_to_its_stem():
    assert define("SWAN") == SWAN
    assert define("SWANS") == f"plural of SWAN\n{SWAN}"


@pytest.mark.parametrize(
    ("word", "start"),
    [
        ("ARE", "present tense of BE\nverb: to exist"),
        ("WAS", "past form of BE"),
        ("HAS", "present tense of HAVE"),
        ("SAW", "past form of SEE"),
        ("BEARS", "plural of BEAR\nnoun: a large"),
        ("MICE", "plural of MOUSE"),
        ("HOPPED", "past form of HOP\n"),
        ("HOPED", "past form of HOPE\n"),
        ("HAPPIEST", "superlative of HAPPY"),
        ("EMOJIS", "plural of EMOJI"),
        ("IN", "preposition: inside"),
        ("OR", "conjunction"),
        ("WHO", "pronoun"),
        ("SHRIMP", "noun: a small shellfish"),
        ("BUNNY", "noun: a rabbit"),
        ("BED", "noun: a piece of furniture"),
        ("SEED", "noun"),
        ("NEWS", "noun"),
        ("BUILDING", "noun"),
        ("HAG", "noun: a witch"),
        ("PUDDLE", "noun: a small pool"),
        ("FOSSIL", "noun: the remains"),
        ("SHREW", "noun: a tiny animal"),
        ("TONGS", "noun: a tool"),
        ("COLA", "noun: a sweet"),
        ("SKIED", "past form of SKI\n"),
        ("FANNED", "past form of FAN\nverb: to wave air"),
        ("WALES", "name: one of the countries"),
        ("MARTIN", "noun: a bird"),
        ("SEPT", "noun: a branch of a clan"),
        ("LEAVES", "plural of LEAF"),
        ("CAIRO", "name: a city in Egypt"),
        ("PERU", "name: a country in South America"),
    ],
)
def test_the_ordinary_sense_comes_first(word, start):
    assert define(word).startswith(start)


def test_our_sense_for_one_part_of_speech_leaves_the_others():
    assert define("HUFF").startswith("noun: a state of irritation")
    assert define("HUFFED") == "past form of HUFF\nverb: to blow out noisily"


@pytest.mark.parametrize("word", ["", "A", "AAAAAA", "ZZZZZZ", "swan", "CAFÉ", "SWAN'; --", "\udc80", "SHIT"])
def test_nothing_to_say(word):
    assert define(word) is None


def test_look_up_agrees_with_the_stored_text_across_blocks(all_definitions):
    stored = sorted(all_definitions)
    for word in stored[:1] + stored[250:260] + stored[::997] + stored[-1:]:
        assert define(word) == all_definitions[word]


def test_coverage(words, all_definitions):
    assert len(words("everyday") & all_definitions.keys()) / len(words("everyday")) >= 0.99
    assert [word for word in words("extended") if len(word) == 2 and word not in all_definitions] == []


def test_no_definition_holds_a_never_shown_word(words, all_definitions):
    lines = {line for text in all_definitions.values() for line in text.split("\n")}
    assert words("never-shown").intersection(re.findall("[A-Z]+", "\n".join(lines).upper())) == set()
    # HO has a plain sense, and every word of two letters needs one.
    assert words("never-shown") & all_definitions.keys() == {"HO"}


def test_a_definition_is_at_most_a_stem_and_two_senses(all_definitions):
    assert max(text.count("\n") for text in all_definitions.values()) == 2


def test_a_read_only_folder_with_an_awkward_name(tmp_path, monkeypatch):
    folder = tmp_path / ("Zoë's games #2 100%25" + ("" if sys.platform == "win32" else "?"))
    folder.mkdir()
    copy = folder / "definitions.sqlite"
    shutil.copyfile(resource("words", "definitions.sqlite"), copy)
    monkeypatch.setattr(definitions, "resource", lambda *parts: copy)
    folder.chmod(0o555)
    try:
        assert define("SWAN") == SWAN
        assert list(folder.iterdir()) == [copy]
    finally:
        folder.chmod(0o755)
