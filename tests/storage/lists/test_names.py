"""Names are saved as they were typed."""

from dataclasses import replace

import pytest

from lettergames.core.records import PlayerResult, Result
from lettergames.core.word_judge import Agreement
from lettergames.storage.files import file_name_for
from lettergames.storage.formats.game_file import new_game, read_game
from lettergames.storage.formats.seats import Seat
from lettergames.storage.formats.wordsnap_codec import WORDSNAP_CODEC
from lettergames.storage.home.results import RESULTS
from lettergames.storage.home.saves import SaveSlot
from lettergames.storage.home.score_pad import SCORE_PAD, ScorePad
from lettergames.storage.home.settings import SETTINGS
from lettergames.storage.words.own_lists import load_own_list, own_lists
from tests.support.lists import import_list

NAMES = ("<b>Zoë</b>", "A&B", "../x", "李雷", '{name} "Q" \\', "Zoe\u0308 🐍")


def from_the_disk(document):
    return replace(document, _last={}).load()


def test_in_a_game(home):
    slot = SaveSlot.new("wordsnap")
    slot.save(new_game(WORDSNAP_CODEC, NAMES, Agreement(word_list="../x"), bag="A" * 60), over=False)
    file = read_game(slot.find())
    assert (file.opening.names, file.agreement.word_list) == (NAMES, "../x")
    assert list(home.parent.rglob("*.lgame")) == [home / "games" / slot.name]


def test_in_statistics_settings_and_the_score_pad():
    people = tuple(PlayerResult(name, True) for name in NAMES)
    RESULTS.change(lambda _: [Result("key", "snake", 1, "", "", 6, 1, False, people)])
    SETTINGS.change(lambda settings: replace(settings, seats={"snake": tuple(map(Seat, NAMES))}))
    SCORE_PAD.change(lambda _: ScorePad(NAMES))
    assert tuple(person.name for person in from_the_disk(RESULTS)[0].people) == NAMES
    assert tuple(seat.name for seat in from_the_disk(SETTINGS).seats["snake"]) == NAMES
    assert from_the_disk(SCORE_PAD).names == NAMES


@pytest.mark.parametrize("name", ["Zoë", "A&B", "..x", "李雷", "{name}"])
def test_of_a_word_list(name, tmp_path):
    (tmp_path / f"{name}.txt").write_text("swan")
    assert import_list(tmp_path / f"{name}.txt") == name
    assert ([own.name for own in own_lists()], load_own_list(name)) == ([name], ["SWAN"])


@pytest.mark.parametrize("name", [*NAMES, "🐍" * 99])
def test_a_file_named_after_one_stays_in_its_folder(name, tmp_path):
    (tmp_path / file_name_for(name, ".lgame")).write_text("")
    assert len(list(tmp_path.glob("*.lgame"))) == 1
