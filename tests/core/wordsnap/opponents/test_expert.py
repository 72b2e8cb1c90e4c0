from random import Random

from lettergames.core.lexicon import Lexicon
from lettergames.core.wordsnap.actions import Exchange, Pass, Play
from lettergames.core.wordsnap.moves import best_plays
from lettergames.core.wordsnap.opponents import Repertoire, View, action_for
from lettergames.core.wordsnap.opponents.exposure import Exposure
from lettergames.core.wordsnap.tiles import FULL_SET
from tests.support.games import WORDS, play, snap_game

PLENTY = "".join(Random(0).sample(FULL_SET, 60))


def expert(state, words):
    return action_for(state, 5, Repertoire(words, words), Random(0))


def test_it_keeps_a_wild_rather_than_double_a_small_word():
    state = snap_game("LAMPERS?" + PLENTY, players=2)
    assert "?" in best_plays(state, WORDS, 1)[0][0].tiles
    assert expert(state, WORDS).tiles == "LAMP"


def test_it_exchanges_a_hopeless_rack_although_it_could_play():
    state = snap_game("ITIIIIII" + PLENTY, players=2)
    assert best_plays(state, Lexicon(["IT"]))
    assert isinstance(expert(state, ["IT"]), Exchange)


def test_it_does_not_give_up_two_turns_running():
    assert isinstance(expert(snap_game("ITIIIIII" + PLENTY, Pass(), Pass(), players=2), ["IT"]), Play)


def test_it_does_not_lay_a_dear_word_that_its_rival_can_score_again():
    words = ["JAY", "JAYS", "JAW"]
    state = snap_game("JAYWERNT" + "S" * 40, players=2)
    assert expert(state, words).word == "JAW"
    assert expert(state, ["JAY", "JAW", "JAWS"]).word == "JAY"


def test_a_wild_is_open_while_a_word_can_be_laid_through_it():
    def open_wilds(*plays):
        state = snap_game("C?TLPXXX" + PLENTY, *plays)
        return Exposure(View.of(state), WORDS).as_it_is()["open wilds"]

    assert open_wilds(play("CAT", "C?T")) == 1
    assert open_wilds(play("CAT", "C?T"), play("LAP", "L.P", (1, 0, -1, 0), "down")) == 0


def test_at_the_end_it_gives_up_points_to_leave_its_rival_stuck():
    # HAM scores more than HAT, but its M would let the rival go out with ZOOM.
    words = ["HAM", "HAT", "ZOOM"]
    state = snap_game("HAMTUUUU" + "ZOO", players=2)
    assert best_plays(state, Lexicon(words), 1)[0][0].word == "HAM"
    assert expert(state, words).word == "HAT"


def test_at_the_end_it_plans_two_turns_to_go_out():
    # The top score leaves an N and a T that fit nowhere.
    words = ["MAP", "PAN", "MAT"]
    state = snap_game("MAPNT")
    assert best_plays(state, Lexicon(words), 1)[0][0].word == "MAP"
    assert expert(state, words).word != "MAP"
