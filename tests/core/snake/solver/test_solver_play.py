"""The solver's games are legal, and it plays with sense."""

import pickle
from dataclasses import replace
from random import Random

import pytest

from lettergames.core.lexicon import Lexicon
from lettergames.core.snake import objectives as kinds
from lettergames.core.snake.actions import Done, Heart, Resign, Roll, Start, Word
from lettergames.core.snake.moves import word_moves
from lettergames.core.snake.rules import apply
from lettergames.core.snake.sheet import HouseRules, Sheet
from lettergames.core.snake.solver import CHILD, LEVELS, Vocabulary, advise, danger, measure, plan_turn
from lettergames.core.snake.solver.luck import rolls
from lettergames.core.snake.solver.playout import play_out
from lettergames.core.snake.solver.self_play import self_play
from lettergames.core.snake.solver.strategy import Strategy
from lettergames.core.snake.squares import Square
from lettergames.core.snake.state import SnakeState
from lettergames.core.word_judge import Agreement, Judge
from lettergames.storage.campaign import campaign
from lettergames.storage.words.categories import find_category
from lettergames.storage.words.dictionaries import dictionary, never_shown
from lettergames.storage.words.vocabulary import vocabulary

at = Square.named


def random_sheet(seed):
    """Any shape, with walls that may shut squares in, and a few of the eight kinds of objective."""
    chance = Random(seed)
    width, height = chance.randint(3, 11), chance.randint(3, 11)
    marks = "SSTTEEDRLNPAG" + "#" * chance.choice((0, 1, 9))
    rows = ["".join(chance.choices(marks, k=width)) for _ in range(height)]
    rows[0], rows[-1] = "SET" + rows[0][3:], "TAP" + rows[-1][3:]
    squares = [Square(c, r) for r in range(height) for c in range(width) if rows[r][c] != "#"][1:]
    coin, other_coin, *hearts = chance.sample(squares, 5)
    objectives = [
        kinds.Collect(2, "coin"),
        kinds.Collect(1, "heart"),
        kinds.InCategory(2, find_category("animals")),
        kinds.FromList(1, ("TEST", "SET", "ZORB", "SNIRT")),
        kinds.LongWords(1, chance.choice((4, 6))),
        kinds.AnyWords(5),
        kinds.WithLetter(2, chance.choice("OV")),
        kinds.Visit(1, (chance.choice(squares),)),
        kinds.Directions(3),
    ]
    things = {coin: "coin", other_coin: "coin", **dict.fromkeys(hearts, "heart")}
    rules = HouseRules(chance.choice((0, 0, 3)), chance.random() < 0.3)
    asked = chance.sample(objectives, chance.randint(1, 3))
    if seed % 3 == 0:
        leap_on = chance.choice(((1, 2, 6), (1, 2, 3, 4, 5, 6), (4,)))
        rules = replace(rules, leap_on=leap_on, forwards_only=chance.random() < 0.5)
        asked.append(kinds.FromList(2, ("TEST", "SPLAT", "EASES", "TO", "I", "DREADS", "GLEN")))
    return Sheet("Any", tuple(rows), things, tuple(asked), rules)


def played(sheet, *actions):
    state = SnakeState.opening(sheet, ["Ann"])
    for action in actions:
        state = apply(state, action, dictionary("standard", False))
    return state


def small_sheet(things=None, objective=None, **rules):
    rows = ("CXXTX", "XXXXX", "XXXXX", "TXXXX", "XXXXX")
    return Sheet("Small", rows, things or {}, (objective or kinds.AnyWords(3),), HouseRules(**rules))


@pytest.mark.parametrize("skill", [*LEVELS.values(), CHILD])
def test_quick_games_replay_through_the_rules_with_the_same_outcome(skill):
    outcomes = set()
    for seed in range(60):
        sheet, chance, actions = random_sheet(seed), Random(seed), []
        outcome = play_out(Strategy(sheet, vocabulary(), skill), rolls(chance), chance, actions)
        state = played(sheet, *actions)
        (player,) = state.players
        assert (bool(state.winners), state.round) == (outcome.won, outcome.turns)
        assert outcome.needs == [max(0, o.count - o.progress(player)) for o in sheet.objectives]
        assert never_shown().isdisjoint(word.text for word in player.words)
        outcomes.add((outcome.won, player.out))
    assert outcomes == {(True, False), (False, True), (False, False)}


def test_advice_is_legal_after_any_moves_and_danger_counts_what_fits():
    known = Lexicon(vocabulary().words)
    for seed in range(25):
        chance, state = Random(seed), played(random_sheet(seed))
        while not state.over and state.round < 15:
            if not state.waiting_for:
                state = apply(state, Roll(chance.randint(3, 6) if seed % 2 else chance.randint(1, 6)), known)
                if state.face > 2 and not state.sheet.categories:
                    fitting = {move.word for move in word_moves(state, 0, known)}
                    assert danger(state, 0, vocabulary()).words[state.face] == len(fitting)
            whims = list(word_moves(state, 0, known)) if chance.random() < 0.4 else []
            state = apply(state, chance.choice(whims) if whims else advise(state, 0, vocabulary()), known)


def test_rivals_of_every_level_finish_a_game_together():
    opening = SnakeState.opening(campaign()[2].file.sheet, list("ABCDE"), [0, 1, 2, 0, 0])
    state, _ = self_play(opening, list(LEVELS), vocabulary(), dictionary("standard", False), Random(1))
    assert state.over


def test_each_level_wins_more_often_than_the_one_below():
    sheet = next(stage.file.sheet for stage in campaign() if stage.key == "hedge-maze")
    games = {level: 50 if skill.foresight else 200 for level, skill in LEVELS.items()}
    rates = [measure(sheet, vocabulary(), games[n], skill=skill).win_rate for n, skill in LEVELS.items()]
    assert rates == sorted(set(rates))


def test_a_word_goes_over_the_coin():
    sheet = small_sheet({at("A2"): "coin"}, kinds.Collect(1, "coin"))
    state = played(sheet, Start(0, at("A1")), Roll(4))
    word, done = plan_turn(state, 0, vocabulary(), 4, Random(0))
    assert (word.to, done) == (at("A4"), Done(0))


def test_a_heart_saves_a_player_without_a_word():
    opening = Start(0, at("A1")), Roll(5)
    words = Vocabulary(("COAT",))
    assert advise(played(small_sheet(), *opening), 0, words) == Resign(0)
    assert isinstance(advise(played(small_sheet(starting_hearts=1), *opening), 0, words), Heart)


def test_a_heart_is_kept_where_nobody_is_out():
    state = played(small_sheet(starting_hearts=1, nobody_is_out=True), Start(0, at("A1")), Roll(5))
    assert advise(state, 0, Vocabulary(("COAT",))) == Resign(0)


def test_a_heart_is_spent_after_the_roll_to_reach_a_listed_word():
    sheet = small_sheet(objective=kinds.FromList(1, ("COAT",)), starting_hearts=1)
    heart, word, _ = plan_turn(played(sheet, Start(0, at("B2")), Roll(4)), 0, vocabulary(), 4, Random(0))
    assert (heart, word.word) == (Heart(0, at("A1")), "COAT")


def test_hearts_are_spent_to_finish():
    sheet = small_sheet({at("E5"): "coin"}, kinds.Collect(1, "coin"), starting_hearts=2)
    opening = Start(0, at("B2")), Roll(2)
    turn = plan_turn(played(sheet, *opening), 0, vocabulary(), 4, Random(0))
    assert played(sheet, *opening, *turn).winners == (0,)


def test_danger_names_the_faces_with_no_or_few_words():
    warning = danger(played(small_sheet(), Start(0, at("A1"))), 0, Vocabulary(("COAT", "COST")))
    assert (warning.no_words, warning.few_words) == ((3, 5), (4, 6))


def test_a_narrowed_vocabulary_keeps_to_the_tables_words():
    judge = Judge(Lexicon(["COST", "CLAT"]), Agreement(word_list="ours"), banned=frozenset({"COST", "CART"}))
    words = pickle.loads(pickle.dumps(vocabulary().within(judge)))
    sheet = small_sheet(objective=kinds.FromList(1, ("CART", "CULT")))
    state = played(sheet, Start(0, at("A1")), Roll(4))
    assert advise(state, 0, words).word == "CULT"
    state = replace(state, sheet=small_sheet(objective=kinds.FromList(1, ("CART",))))
    assert advise(state, 0, words) in (Word(0, "CLAT", at("D1")), Word(0, "CLAT", at("A4")))
