"""One seat's turn of Letter Snake: leaps, marks, previews, hints and the tutorial's die."""

import json
from dataclasses import replace
from random import Random

import pytest

from lettergames.controllers.game.game_words import GameWords
from lettergames.controllers.snake.hints import hints
from lettergames.controllers.snake.solo_games import campaign_stages, stage_game
from lettergames.controllers.snake.tasks import rival_turns
from lettergames.core.game import Reason
from lettergames.core.snake.actions import Done, Heart, Resign, Roll, Start, Step, Word
from lettergames.core.snake.moves import leaps, word_moves
from lettergames.core.snake.squares import Square
from lettergames.core.word_judge import Agreement, Judge
from lettergames.models.ending import placings
from lettergames.models.recap import recap_for
from lettergames.models.snake import wording
from lettergames.models.snake.input import Phase, SnakeInput
from lettergames.models.snake.logic import snake_model
from lettergames.models.snake.tutorial import tutorial_roll
from lettergames.storage.formats.game_file import new_game, parse_game
from lettergames.storage.formats.snake_codec import SNAKE_CODEC
from lettergames.storage.words.dictionaries import dictionary
from tests.models.test_game_model import JUDGE, do, snake
from tests.support.games import LEAPS, WORDS, refused, sheet_text, snake_action

at = Square.named


def standard():
    return Judge(dictionary("standard", False), Agreement())


def make(model, gesture, *args):
    if action := model.gesture(0, gesture, *args):
        model.act(0, action)
    return model.view(0)


@pytest.mark.parametrize("face", [1, 6])
@pytest.mark.parametrize("clicked_first", [False, True])
def test_a_listed_word_leaps_to_the_place_that_is_clicked(face, clicked_first):
    model = snake(f"start E1, roll {face}", **LEAPS)
    assert wording.headline(model.view(0)).startswith("Leap")
    if clicked_first:
        make(model, SnakeInput.choose_word, "LAMP")
    view = make(model, SnakeInput.type, "LAMP")
    assert [str(line[-1]) for line in view.reading.places] == ["D1", "A4"]
    assert make(model, SnakeInput.point_at, at("A3")).reading.line[-1] == at("A4")
    (word,) = make(model, SnakeInput.pick, at("A2")).player.words
    assert (word.squares[0], word.squares[-1]) == (at("A1"), at("A4"))


@pytest.mark.parametrize("moves", ["start E1, roll 1", "start A1, roll 4"])
def test_a_listed_word_that_is_clicked_still_has_to_be_spelt(moves):
    model = snake(moves, **LEAPS)
    view = make(model, SnakeInput.choose_word, "LAMP")
    assert (view.reading.text, wording.prompt(view)) == ("____", "Now spell LÁMP. Type every letter.")
    assert len(view.reading.places) == 1
    line = make(model, SnakeInput.move_cursor, 0, 1).reading.line
    assert make(model, SnakeInput.pick, line[-1]).player.words == ()
    with refused(Reason.WRONG_LENGTH):
        make(model, SnakeInput.ink)
    assert wording.prompt(make(model, SnakeInput.type, "LIMPS")).startswith("Oops!")
    with refused(Reason.NO_LEAP) as caught:
        make(model, SnakeInput.ink)
    assert list(caught.value.where) == [line[1]]
    for _ in "IMP":
        make(model, SnakeInput.erase)
    make(model, SnakeInput.type, "AMP")
    (word,) = make(model, SnakeInput.ink).player.words
    assert (word.text, word.squares) == ("LAMP", line)


@pytest.mark.parametrize("face", [1, 6])
def test_a_near_miss_of_a_listed_word_is_called_a_misspelling(face):
    model = snake(f"start C1, roll {face}", **LEAPS)
    assert "Check your spelling" in wording.prompt(make(model, SnakeInput.type, "LMAP"))
    with refused(Reason.NO_LEAP) as caught:
        make(model, SnakeInput.ink)
    assert caught.value.message == "Nearly! The list says “LÁMP”. Check each letter."


def test_the_others_hear_what_was_collected_and_that_it_is_the_last_turn_and_how_near_they_came():
    sheet = {
        "objective": 'kind = "collect"\nthing = "coin"\ncount = 2',
        "things": 'coin = ["B1", "C1", "A2"]',
    }
    model = snake("start A1, 1: start A1", players=2, **sheet)
    assert [text for _, text in recap_for(model, 0)] == ["Bo picked a letter to start on."]
    do(model, "roll 4, LAMP D1")
    assert [text for _, text in recap_for(model, 1)] == ["Ann inked a word, got 2 coins and finished a goal."]
    assert wording.prompt(model.view(1)).startswith("Last turn! Ann has done every goal.")
    do(model, "1: LIMP A4")
    assert [each.score for each in placings(model)] == ["2 of 2 coins", "1 of 2 coins"]


@pytest.mark.parametrize(
    ("face", "opening"), [(4, "You can win this turn, with a heart! A word"), (1, "Step to A1.")]
)
def test_the_first_hint_points_out_a_win_and_wastes_no_heart(face, opening):
    sheet = sheet_text('kind = "collect"\nthing = "coin"\ncount = 1', 'coin = ["A1"]')
    model = snake_model(
        new_game(SNAKE_CODEC, [{"name": "Ann", "hearts": 1}], Agreement(), sheet=sheet), JUDGE
    )
    do(model, f"start A2, roll {face}")
    first = hints(model.state, 0, GameWords(Agreement(), frozenset(), frozenset()))[0].text
    assert first.startswith(opening)
    assert ("heart" in first) == ("heart" in opening)


def test_the_cover_names_a_computers_word_once_every_person_has_played_the_roll():
    players = ["Ann", "Bo", {"name": "Pip", "level": 1}]
    model = snake_model(new_game(SNAKE_CODEC, players, Agreement(), sheet=sheet_text()), JUDGE)
    do(model, "2: start A1, start A1, 1: start A1, roll 4, 2: LIMP A4, LAMP D1")
    assert [text for _, text in recap_for(model, 1)] == ["Pip inked a word.", "Ann inked a word."]
    do(model, "1: LAMP D1")
    assert [text for _, text in recap_for(model, 0)] == ["Pip inked LIMP.", "Bo inked a word."]


def test_a_listed_word_waits_for_a_roll_that_leaps():
    model = snake("start E1, roll 4", **LEAPS)
    with refused(Reason.NO_LEAP) as caught:
        make(model, SnakeInput.choose_word, "LAMP")
    assert "on a 1, 2 or 6" in caught.value.message


def test_a_misspelt_word_does_not_leap():
    model = snake("start E1, roll 2", **LEAPS)
    assert "spelling" in wording.prompt(make(model, SnakeInput.type, "LAMB"))
    with refused(Reason.NO_LEAP):
        make(model, SnakeInput.ink)


def test_a_turn_with_nowhere_to_step_stays_open_for_a_leap():
    model = snake(**{**LEAPS, "grid": "\nLOOP\n####\nA##A\n"})
    model.act_unjudged([snake_action("start A3"), Roll(1)])
    assert model.logic.follow_up(model.state, snake_action("start A3")) == []
    assert (model.view(0).phase, model.view(0).leap_words) == (Phase.STEP, ("LAMP",))


def test_a_leap_is_drafted_with_its_accents_and_is_saved():
    model = snake("start E1, roll 1", **LEAPS)
    view = make(model, SnakeInput.type, "LAMP")
    assert "".join(wording.shown_draft(view)) == "LÁMP"
    assert snake_model(parse_game(model.file.text()), JUDGE).view(0).reading == view.reading


@pytest.mark.parametrize("seed", range(10))
def test_the_words_that_can_leap_are_those_that_have_a_place(seed):
    chance, objective = Random(seed), f'kind = "list"\nwords = {json.dumps(list(WORDS))}'
    model = snake("start A1", objective=objective, extra="[house_rules]\nleap_on = [6]")
    while True:
        do(model, "roll 6")
        moves = list(leaps(model.state, 0))
        assert list(model.view(0).leap_words) == list(dict.fromkeys(move.word for move in moves))
        if not moves:
            break
        model.act(0, chance.choice(moves))


def test_a_six_marks_only_the_squares_that_a_word_can_reach():
    assert set(map(str, snake("start A1, roll 6").view(0).reachable)) == {"D1", "A4", "C3"}


@pytest.mark.parametrize(("word", "said"), [("CAT", "It counts as an animal!"), ("COT", "does not count")])
def test_the_preview_says_whether_a_word_is_an_animal(word, said):
    animals = 'kind = "category"\ncategory = "animals"\ncount = 2'
    model = snake("start A1, roll 3", grid="\nCQT\nQQQ\nQQQ\n", objective=animals)
    assert said in wording.prompt(make(model, SnakeInput.type, word))


def test_a_computers_word_is_shown_only_after_the_persons():
    file = new_game(SNAKE_CODEC, ["Ann", {"name": "Pip", "level": 1}], Agreement(), sheet=sheet_text())
    model = snake_model(file, JUDGE)
    do(model, "start A1, 1: start A1, roll 4, 1: LAMP D1")
    assert not model.view(0).open_sheets[1].words
    do(model, "LIMP D1")
    assert model.view(0).open_sheets[1].has_inked("LAMP")


@pytest.mark.parametrize("seed", range(4))
def test_a_hint_leads_to_a_word_whenever_one_fits(seed):
    chance, text = Random(seed), campaign_stages()[1 + seed].file.text
    model = snake_model(
        new_game(SNAKE_CODEC, [{"name": "Ann", "hearts": 9}], Agreement(), sheet=text), standard()
    )
    words = GameWords(Agreement(), frozenset(), frozenset())
    model.act(0, hints(model.state, 0, words)[-1].move)
    while model.state.round < 12 and not model.state.over:
        model.act(None, Roll(chance.randint(3, 6)))
        move = next((hint.move for hint in hints(model.state, 0, words) if hint.move), None)
        assert isinstance(move, Word) != model.view(0).no_word_fits
        model.act(0, move or Heart(0))
        if model.waiting_for:
            model.act(0, Done(0))


def test_early_in_a_game_a_beginner_finds_a_rare_word_sooner_than_go_out():
    model = snake("start A1, roll 5", grid="\nOQQQR\nQQQQQ\nQQQQQ\n")
    state, words = (
        model.state,
        GameWords(
            Agreement(), frozenset(), frozenset({"OTHER", "ORDER", "OFFER", "OWNER", "OLDER", "OCCUR"})
        ),
    )
    assert isinstance(rival_turns(state, {0: 1}, words, "")[0], Word)
    assert rival_turns(replace(state, round=11), {0: 1}, words, "") == [Resign(0)]


def test_the_last_snake_left_wins_as_soon_as_it_has_moved():
    model = snake("start A1, 1: start A1, roll 4, 1: resign, LAMP D1", players=2, things='heart = ["B1"]')
    assert model.state.winners == (0,)


def play_the_tutorial(chance):
    """With any legal moves. Returns all that was taught."""
    model, taught = snake_model(stage_game(campaign_stages()[0], "Ann"), standard()), []
    sheet = model.state.sheet
    model.act(0, Start(0, chance.choice(list(filter(sheet.is_plain, sheet.squares())))))
    while model.state.round < 9 and not model.state.over:
        model.act(None, Roll(tutorial_roll(model.history, model.judge)))
        view = model.view(0)
        taught.append(view.lesson)
        words = list(word_moves(model.state, 0, dictionary("everyday", False)))
        moves = words or [Step(0, square) for square in view.reachable]
        model.act(0, Heart(0) if view.no_word_fits else chance.choice(moves))
        if model.waiting_for:
            model.act(0, Done(0))
    return " ".join(taught)


@pytest.mark.parametrize("seed", range(8))
def test_the_tutorial_takes_any_word_and_teaches_the_six_and_being_stuck(seed):
    taught = play_the_tutorial(Random(seed))
    assert "A 6 " in taught
    assert "stuck" in taught


def test_the_tutorial_says_what_a_heart_is_for_when_one_is_found():
    model = snake_model(stage_game(campaign_stages()[0], "Ann"), standard())
    do(model, "start G4, roll 1, move G5")
    assert model.view(0).lesson.startswith("You found a heart!")


@pytest.mark.parametrize(("thing", "said"), [("apple", "B1 has an apple."), ("coin", "B1 has a coin.")])
def test_a_start_on_a_thing_names_it(thing, said):
    with refused(Reason.NOT_PLAIN) as caught:
        snake("start B1", things=f'{thing} = ["B1"]')
    assert caught.value.message.startswith(said)


def test_a_clue_does_not_give_away_a_word_of_three_letters():
    model = snake("start A1, roll 3", grid="\nCQT\nQQQ\nQQQ\n")
    clue = hints(model.state, 0, GameWords(Agreement(), frozenset(), frozenset()))[1]
    assert clue.text.startswith("It starts with C. It means")
