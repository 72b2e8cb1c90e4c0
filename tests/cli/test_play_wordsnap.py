import json

import pytest

from lettergames.cli import main
from lettergames.core.wordsnap.moves import best_plays
from lettergames.storage.formats.game_file import read_game
from lettergames.storage.words.dictionaries import dictionary, never_shown


@pytest.fixture
def saved(tmp_path):
    return tmp_path / "game.lgame"


def play(saved, *flags):
    return main(["game", "play", "wordsnap", *map(str, flags), "-o", str(saved)])


def ask(capsys, *arguments):
    capsys.readouterr()
    assert main(["game", *map(str, arguments), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_the_game_is_whole_and_legal_and_names_its_levels(saved, capsys):
    assert play(saved, "--level", 1, "--level", 5, "--level", 3, "--seed", 4) == 0
    assert [player["level"] for player in json.loads(saved.read_text())["players"]] == [1, 5, 3]
    assert ask(capsys, "check", saved)["over"]


def test_the_seed_decides_the_game(saved):
    def game(seed):
        assert play(saved, "--seed", seed) == 0
        return saved.read_text()

    assert game(1) == game(1) != game(2)


def test_a_game_with_an_own_list_can_be_refereed_without_it(saved, tmp_path, capsys):
    words = tmp_path / "words.txt"
    words.write_text("\n".join(vowel + other + vowel for vowel in "AEIO" for other in "DLNRST"))
    assert play(saved, "--words", words, "--seed", 1) == 0
    assert any(action.get("agreed") for action in json.loads(saved.read_text())["actions"])
    assert ask(capsys, "check", saved) == ask(capsys, "check", saved, "--words", words)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--level", 1] * 7, "1 to 6 players"),
        (["--level", 6], "1 to 5"),
        (["--sheet", "a.snake"], "no sheet"),
    ],
)
def test_a_bad_call_writes_nothing(saved, capsys, flags, message):
    assert play(saved, *flags) == 2
    assert message in capsys.readouterr().err
    assert not saved.exists()


def test_the_word_list_is_not_saved_over(saved):
    saved.write_text("cat\n")
    assert play(saved, "--words", saved) == 2
    assert saved.read_text() == "cat\n"


def test_moves_leaves_out_plays_whose_cross_word_is_never_shown(saved, capsys):
    standard = dictionary("standard", False)
    shown = set(standard) - never_shown()
    hidden = min(word for word in never_shown() if len(word) == 4 and word in standard and word[:3] in shown)
    first = {
        "type": "play",
        "at": [0, 0, 0, 0],
        "direction": "across",
        "word": hidden[:3],
        "tiles": hidden[:3],
    }
    saved.write_text(
        json.dumps({"game": "wordsnap", "players": [{}], "bag": hidden + "AEOT", "actions": [first]})
    )
    plays = best_plays(read_game(saved).referee(standard).state, standard)
    assert any(word.word == hidden for _, score in plays for word in score.words[1:])
    clean = [
        (each.word, score.total) for each, score in plays if shown >= {word.word for word in score.words}
    ]
    for flags, expected in (([], clean), (["--top", 5], clean[:5])):
        listed = ask(capsys, "moves", saved, *flags)["moves"]
        assert [(move["word"], move["score"]) for move in listed] == expected
