from random import Random

import pytest

from lettergames.controllers.wordsnap.new_game import next_tutorial_step, tutorial_game
from lettergames.core.wordsnap.bag import exchange_of
from lettergames.core.wordsnap.moves import best_plays
from lettergames.models.wordsnap.logic import wordsnap_model
from lettergames.models.wordsnap.tutorial import STEPS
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
            app.click("Exchange")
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
        file = next_tutorial_step(model)


def test_a_tutorial_saved_by_the_first_release_can_be_played_on(app):
    app.open_game(game="wordsnap", players=["Ann"], bag="WORDSNAP?L/ERANBOWIS", options={"mode": "tutorial"})
    app.press(*"WORDS", "Return")
    assert len(app.state.table) == 5
