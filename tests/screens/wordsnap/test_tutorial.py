import json
from random import Random

import pytest

from lettergames.core.wordsnap.bag import exchange_of
from lettergames.core.wordsnap.moves import best_plays
from lettergames.models.wordsnap.logic import wordsnap_model
from lettergames.models.wordsnap.one_turn import next_tutorial_step, tutorial_game
from lettergames.models.wordsnap.tutorial import STEPS
from lettergames.storage.home.saves import SaveSlot
from lettergames.storage.words.dictionaries import dictionary
from tests.support.playing import click_arrow, click_place, click_tile, sum_lines


def begin(app):
    app.click("Learn to play", 1)
    assert "Welcome to WordSnap!" in app.text()
    app.press("Return")


def test_clicking_each_steps_first_outline_and_typing_its_word_goes_to_the_end(app):
    begin(app)
    for number, step in enumerate(STEPS, 1):
        assert f"Step {number} of 7" in app.text()
        if step.example:
            assert app.screen.table.scene.guide == step.example.laid
            click_place(app, *step.example.at)
            app.type(step.example.word)
        else:
            app.click("Swap")
            app.type("qz")
        app.press("Return")
        assert app.prompt == step.praise
        lines = sum_lines(app)
        app.press("Return")
    assert lines[-2:] == ["All 8 tiles: double! +25", "Total 50"]
    assert app.screen.title == "New WordSnap game"


def test_any_play_that_shows_the_point_will_do_and_one_that_misses_it_is_explained(app):
    begin(app)
    app.press(*"TOAD", "Return", "Return")
    click_place(app, 3, 0, 0, 0)
    click_arrow(app, "down")
    app.press(*"DOT", "Return")
    assert (app.prompt, app.state.turns) == (STEPS[1].reminder, ())
    app.press("Space", "Return")
    assert app.prompt == STEPS[1].praise


def test_tiles_that_are_clicked_go_to_their_outlines_in_any_order(app):
    app.window.play(tutorial_game("Ann", 3, [step.example for step in STEPS[:2]]))
    app.settle()
    click_tile(app, "?")
    click_place(app, 1, 0, 2, 0)
    assert app.screen.table.scene.guide
    app.click("L")
    click_tile(app, "W")
    assert sum_lines(app) == ["OWL (a wild doubles 5) 10"]


@pytest.mark.parametrize("seed", range(8))
def test_whatever_a_learner_plays_the_next_step_suggests_a_play_that_works(app, seed):
    chance, file = Random(seed), tutorial_game("Ann")
    while file:
        model = wordsnap_model(file, app.window.judge_for(file.agreement))
        lesson, state = model.lesson, model.state
        if lesson.move:
            model.check(0, lesson.move)
            plays = [play for play, _ in best_plays(state, dictionary("everyday", False), 2000)]
            model.act(0, chance.choice([*filter(lesson.is_met_by, plays), lesson.move]))
        else:
            model.act(0, exchange_of("Q", state.bag))
        assert model.state.over
        file = next_tutorial_step(model.file, model.judge)


@pytest.mark.parametrize("number", [2, 3, 4, 5, 7])
def test_the_suggested_word_goes_to_its_outlines_without_a_click(app, number):
    step = STEPS[number - 1]
    app.window.play(tutorial_game("Ann", number, [s.example for s in STEPS[: number - 1] if s.example]))
    app.press(*step.example.word, "Return")
    assert app.prompt == step.praise


FIRST_RELEASE_PLAYS = [
    {"type": "play", "at": at, "direction": direction, "word": word, "tiles": tiles}
    for at, direction, word, tiles in [
        ([0, 0, 0, 0], "across", "WORDS", "WORDS"),
        ([4, 0, 0, 0], "down-right", "SNAP", ".NAP"),
        ([1, 0, 0, 0], "down", "OWL", ".?L"),
        ([4, 3, 0, 3], "up-right", "PIE", "./E"),
    ]
]


@pytest.mark.parametrize(
    ("plays", "number", "tiles"), [(0, 1, 0), (1, 2, 5), (2, 3, 8), (3, 5, 10), (4, 7, 12)]
)
def test_a_tutorial_saved_by_the_first_release_goes_on_at_its_step(app, plays, number, tiles):
    saved = {"bag": "WORDSNAP?L/ERANBOWIS", "actions": FIRST_RELEASE_PLAYS[:plays]}
    game = {"game": "wordsnap", "players": [{"name": "Ann"}], "options": {"mode": "tutorial"}, **saved}
    path = SaveSlot.new("wordsnap").unfinished_path  # a file from another folder is always played freely
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(game))
    app.window.open_file(path)
    app.settle()
    if not plays:
        app.click("Let’s go")
    assert (app.screen.status.heading.text(), len(app.state.table)) == (f"Step {number} of 7", tiles)
    app.press(*STEPS[number - 1].example.word, "Return")
    assert app.prompt == STEPS[number - 1].praise
