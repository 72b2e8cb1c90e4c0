"""Whatever a release stored must open whole in every later one. The samples never change."""

import json
import shutil
from dataclasses import replace

import pytest

from lettergames.core.records import PlayerResult
from lettergames.core.word_judge import Agreement
from lettergames.storage.files import FileProblem, file_name_for, write_file
from lettergames.storage.formats.game_file import read_game
from lettergames.storage.formats.game_options import Options
from lettergames.storage.formats.seats import Seat
from lettergames.storage.home.called_rolls import CALLED_ROLLS, CalledRolls
from lettergames.storage.home.phones import JOINED_PHONES
from lettergames.storage.home.results import RESULTS
from lettergames.storage.home.score_pad import SCORE_PAD, ScorePad
from lettergames.storage.home.settings import SETTINGS
from lettergames.storage.words.own_lists import load_own_list
from tests.support.games import SAMPLES

FORMAT_1 = SAMPLES / "format-1"


@pytest.fixture
def old_home(home):
    shutil.copytree(FORMAT_1 / "home", home)
    return home


@pytest.mark.parametrize("name", ["snake.lgame", "wordsnap.lgame"])
def test_a_game_is_written_back_as_it_was_read(name):
    assert json.loads(read_game(FORMAT_1 / name).text()) == json.loads((FORMAT_1 / name).read_bytes())


def test_a_letter_snake_game():
    file = read_game(FORMAT_1 / "snake.lgame")
    ann, robot = file.resume().state.players
    assert (str(ann.at), ann.hearts, ann.words[0].categories, robot.out) == ("E2", 1, {"countries"}, True)
    assert (file.levels, [roll.face for roll in file.ahead]) == ((0, 3), [6])
    assert file.options == Options(mode="daily", stage="2026-12-25", cover=False, helped=True)


def test_a_wordsnap_game():
    file = read_game(FORMAT_1 / "wordsnap.lgame")
    state = file.resume().state
    assert ([state.score(player) for player in state.players], state.ending) == ([36, 0], "Time is up.")
    assert file.agreement == Agreement("everyday", True, "Class 4")
    assert file.options == Options(mode="speed", seconds=180, seconds_used=12, racks=("TAC", "ZQ"))


def test_the_home_folder(old_home):
    settings = SETTINGS.load()
    assert settings.seats == {"snake": (Seat("Zoë", 0, 2), Seat("", 3, 0))}
    assert (settings.agreement.word_list, settings.house_words, settings.banned) == (
        "Class 4",
        {"ZORB"},
        {"QI"},
    )
    assert (settings.family, settings.warn, settings.real_die, settings.paper) == (
        False,
        True,
        True,
        "letter",
    )
    assert (settings.tiles, settings.values["Q"]) == ("AAEQ?/", 9)
    assert (settings.lone_player, settings.pupils) == ("Zoë", ("Ann", "李雷"))
    assert (settings.spelling_draft, settings.turn_seconds) == ("said, they", 30)
    assert (settings.theme, settings.text_size, settings.motion) == ("dark", 150, False)
    (result,) = RESULTS.load()
    assert (result.stage, result.turns, result.people) == (
        "zoo",
        14,
        (PlayerResult("Zoë", True, 9, "TIGER", 5),),
    )
    assert SCORE_PAD.load() == ScorePad(("Ann", "Bo"), (12, -3))
    assert CALLED_ROLLS.load() == CalledRolls((4, 2), (5,))
    assert load_own_list("Class 4") == ["SWAN", "ZORB"]


def test_the_phones_of_the_last_game(home):
    shutil.copytree(SAMPLES / "phones-1", home)
    table = JOINED_PHONES.load()
    assert (table.game, table.ip, table.port) == ("snake-20270104-093000-1a2b.lgame", "127.0.0.1", 8123)
    assert [(each.token, each.name, each.seat) for each in table.devices] == [
        ("one", "Zoë", 0),
        ("two", "", None),
    ]


def test_damaged_settings_are_set_aside_not_lost(old_home):
    (old_home / "settings.json").write_text('{"house_words": ["ZO')
    with pytest.raises(FileProblem, match="damaged"):
        SETTINGS.load()
    SETTINGS.change(lambda settings: replace(settings, warn=True))
    assert (old_home / "settings-damaged-1.json").read_text() == '{"house_words": ["ZO'
    assert SETTINGS.load().warn


def test_a_file_from_a_newer_release_is_left_alone(old_home):
    (old_home / "results.json").write_text('{"format": 2}')
    with pytest.raises(FileProblem, match="newer release"):
        RESULTS.change(lambda results: results)
    assert (old_home / "results.json").read_text() == '{"format": 2}'


def test_a_failed_write_leaves_nothing_behind(tmp_path):
    (tmp_path / "taken").mkdir()
    with pytest.raises(FileProblem, match="folder"):
        write_file(tmp_path / "taken", "text")
    assert [path.name for path in tmp_path.iterdir()] == ["taken"]


@pytest.mark.parametrize(
    ("title", "name"), [("../x", "x"), ("A&B 李雷", "A&B 李雷"), ("con", "con_"), ("?", "Untitled")]
)
def test_a_title_becomes_a_safe_file_name(title, name):
    assert file_name_for(title, ".pdf") == f"{name}.pdf"
