"""The spelling setting, and games that hold words which the dictionaries have since lost."""

import pytest

from tests.support.playing import click_square, open_snake, open_wordsnap


@pytest.mark.parametrize(("option", "word"), [("British (colour)", "MUM"), ("American (color)", "MOM")])
def test_hints_follow_the_spelling_setting(app, option, word):
    app.press("Ctrl+,")
    app.choose("Spelling", option)
    app.restart()
    open_snake(app, "3", grid="\nM Q M Q\nQ Q Q Q\nQ Q Q Q\nQ Q Q Q\n")
    click_square(app, "A1")
    app.press("Return")
    for said in ("in C1", "It starts with", f"Try “{word}”"):
        app.click("Hint")
        app.wait_for(said)


@pytest.mark.parametrize("word", ["ERT", "BUCKRA"])
def test_a_saved_game_opens_whole_with_a_word_that_is_now_refused(app, word):
    play = {"type": "play", "at": [0, 0, 0, 0], "direction": "across", "word": word, "tiles": word}
    open_wordsnap(app, word + "EEEEEEEEEEEE", actions=[play])
    assert [scored.word for scored in app.state.turns[0].score.words] == [word]
    assert app.card is None
