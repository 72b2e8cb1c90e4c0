import json
import subprocess
import sys

import pytest

from lettergames.cli import main
from lettergames.storage.home.settings import SETTINGS, Settings
from lettergames.storage.words.dictionaries import never_shown
from tests.support.games import SAMPLES, sheet_text

SNAKE = {"format": 1, "game": "snake", "players": [{"name": "Ann"}], "sheet": sheet_text()}
SNAP = {"format": 1, "game": "wordsnap", "players": [{"name": "Ann"}], "bag": "C?TXXXXXEEE"}
ROLLED = [{"type": "start", "player": 0, "at": "A1"}, {"type": "roll", "face": 4}]
CAT = {"type": "play", "at": [0, 0, 0, 0], "direction": "across", "word": "CAT", "tiles": "C?T"}


def word(text, **more):
    return {"type": "word", "player": 0, "word": text, "to": "D1", **more}


@pytest.fixture
def run(capsys, tmp_path):
    def run(*arguments):
        """Dictionaries among the arguments are written to game files."""
        argv = []
        for number, argument in enumerate(arguments):
            if isinstance(argument, dict):
                (tmp_path / f"{number}.lgame").write_text(json.dumps(argument))
                argument = tmp_path / f"{number}.lgame"
            argv.append(str(argument))
        status, (out, err) = main(argv), capsys.readouterr()
        return status, [json.loads(line) for line in out.splitlines()] if "--json" in argv else out, err

    return run


def test_check_gives_a_line_for_each_game(run):
    games = {**SNAKE, "actions": [*ROLLED, word("LAMP")]}, {**SNAP, "actions": [CAT]}
    status, (snake, snap), _ = run("game", "check", *games, "--json")
    assert status == 0
    assert snake["players"] == [
        {"at": "D1", "hearts": 0, "out": False, "objectives": [False], "ink": ["LAMP.", *["....."] * 4]}
    ]
    assert snap == {"ok": True, "over": False, "winners": [], "players": [{"score": 8, "rack": "XXXXXEEE"}]}


def test_check_names_the_refused_action(run):
    status, (verdict,), _ = run("game", "check", {**SNAKE, "actions": [*ROLLED, word("LZZP")]}, "--json")
    assert (status, verdict["action"], verdict["reason"]) == (1, 2, "not_a_word")


def test_check_accepts_what_the_table_agreed(run):
    assert run("game", "check", {**SNAKE, "actions": [*ROLLED, word("LZZP", agreed=["LZZP"])]})[0] == 0


def test_check_uses_the_dictionary_that_the_game_records(run):
    game = {**SNAP, "bag": "PARISEEEE", "actions": [{**CAT, "word": "PARIS", "tiles": "PARIS"}]}
    assert run("game", "check", {**game, "dictionary": "everyday"})[0] == 1
    assert run("game", "check", {**game, "dictionary": "everyday", "proper_names": True})[0] == 0


@pytest.mark.parametrize(
    ("game", "message"),
    [
        ({**SNAKE, "actions": [{"type": "roll", "face": 7}]}, '"face" must be from 1 to 6'),
        ({**SNAKE, "actions": [{"type": "done", "player": 1}]}, '"player" must be from 0 to 0'),
        ({**SNAKE, "actions": [3]}, "action 0 must be a table"),
        ({**SNAKE, "sheet": "x", "actions": []}, "its sheet: "),
        ({**SNAKE, "players": [], "actions": []}, "1 to 99 players"),
        ({**SNAKE, "format": 2}, "newer release"),
        ({**SNAP, "actions": [{**CAT, "tiles": "COT"}]}, "do not match"),
        ({**SNAP, "actions": [{**CAT, "at": [0, 0]}]}, "four whole numbers"),
        ({**SNAP, "actions": [{"type": "exchange", "tiles": "C", "bag": "EEE"}]}, "action 0: the bag after"),
        ({**SNAP, "bag": "", "actions": []}, "too small"),
        ({**SNAP, "game": "chess"}, 'no game "chess"'),
        ("missing.lgame", "no such file"),
        (SAMPLES, "folder"),
        (SAMPLES / "format-1" / "sheet.snake", "not JSON"),
    ],
)
def test_an_unreadable_game_gets_one_plain_message(run, game, message):
    status, out, err = run("game", "check", game)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err


@pytest.mark.parametrize(
    "call", ["game", "gaem check", "game check", "word", "game moves x --top 0", "--bogus"]
)
def test_a_bad_call_gets_one_plain_message(run, call):
    status, _, err = run(*call.split())
    assert (status, err.count("\n")) == (2, 1)


def test_moves_with_your_own_words(run, tmp_path):
    (tmp_path / "words.txt").write_text("limp\ncat\nex\nr2d2\n")
    games = {**SNAKE, "actions": ROLLED}, {**SNAP, "actions": []}
    status, (snake, snap), err = run(
        "game", "moves", *games, "--words", tmp_path / "words.txt", "--top", 5, "--json"
    )
    assert status == 0
    assert {(move["word"], move["to"]) for move in snake["moves"]} == {("LIMP", "D1"), ("LIMP", "A4")}
    assert [move["score"] for move in snap["moves"]] == [16, 16, 16, 16, 8]
    assert "Took 3 words. Left out 1 entry." in err


def test_moves_lists_nothing_offensive(run):
    _, (answer,), _ = run("game", "moves", {**SNAP, "bag": "SHITFUCKE", "actions": []}, "--json")
    words = {move["word"] for move in answer["moves"]}
    assert "THICK" in words
    assert words.isdisjoint(never_shown())


def test_word_judges_and_defines(run):
    status, (swans, cafe, junk), _ = run("word", "swans", "Café", "zzqx", "--json")
    assert (status, swans["ok"], cafe["word"], cafe["ok"]) == (1, True, "CAFE", True)
    assert "bird" in swans["definition"]
    assert junk == {"word": "ZZQX", "ok": False, "definition": None}


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("rw", "RW is not in any of our dictionaries."),
        ("nasa", "NASA is not in any of our dictionaries."),
        ("definately", "DEFINATELY is not in any of our dictionaries."),
        ("london", "LONDON is a name."),
        (
            "fava",
            "FAVA is in the standard dictionary. Its meaning: “a broad bean”.",
        ),
    ],
)
def test_word_vouches_only_for_what_another_dictionary_has(run, typed, said):
    assert run("word", typed, "--dictionary", "everyday")[1].splitlines()[1].strip() == said


@pytest.mark.parametrize(
    ("played", "dictionary"), [("ERT", "standard"), ("NITE", "everyday"), ("BUCKRA", "extended")]
)
def test_a_game_with_a_word_that_is_now_refused_still_passes(run, played, dictionary):
    action = {**CAT, "word": played, "tiles": played}
    game = {**SNAP, "dictionary": dictionary, "bag": played + "EEEEEEEE", "actions": [action]}
    assert run("word", played, "--dictionary", dictionary)[0] == 1
    assert run("game", "check", game)[0] == run("game", "moves", game)[0] == 0


def test_word_follows_the_settings(run):
    assert run("word", "fuck")[0] == 1
    SETTINGS.change(
        lambda _: Settings(family=False, house_words=frozenset({"ZORBLY"}), banned=frozenset({"SWAN"}))
    )
    assert [line["ok"] for line in run("word", "fuck", "zorbly", "swan", "--json")[1]] == [True, True, False]


def test_the_commands_without_a_screen_load_neither_qt_nor_wordfreq():
    script = "import sys; from lettergames.cli import main; main(['word', 'swan']); print(*sys.modules)"
    modules = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    ).stdout.split()
    assert "lettergames.cli.word" in modules
    assert not {"PySide6", "wordfreq"} & set(modules)
