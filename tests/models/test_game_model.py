"""The model of a game in progress, used directly: actions in, events out, and what each seat may see."""

from dataclasses import replace
from random import Random

import pytest

from lettergames.core.game import Reason
from lettergames.core.modes import Mode
from lettergames.core.snake.actions import Roll
from lettergames.core.snake.squares import Square
from lettergames.core.word_judge import Agreement, Judge
from lettergames.core.wordsnap.actions import Pass
from lettergames.core.wordsnap.places import Place
from lettergames.models.events import GameEnded, PrivateEvent, Rewound
from lettergames.models.results import as_copy
from lettergames.models.snake.events import HeartSpent, Moved, ObjectiveMet, Rolled, TurnEnded, WordInked
from lettergames.models.snake.input import SnakeInput
from lettergames.models.snake.logic import snake_model
from lettergames.models.wordsnap.events import TilesDrawn, TilesPlayed
from lettergames.models.wordsnap.input import SnapInput
from lettergames.models.wordsnap.logic import wordsnap_model
from lettergames.storage.formats.game_file import new_game, parse_game
from lettergames.storage.formats.game_options import Options
from lettergames.storage.formats.snake_codec import SNAKE_CODEC
from lettergames.storage.formats.wordsnap_codec import WORDSNAP_CODEC
from tests.support.games import NAMES, WORDS, play, refused, sheet_text, snake_action

JUDGE = Judge(WORDS, Agreement())
RACK, REST = "LAMPSWAN", "CATZOOQUIETHINGSBRED"


def snake(moves="", players=1, options=None, **sheet):
    file = new_game(SNAKE_CODEC, NAMES[:players], Agreement(), options, sheet=sheet_text(**sheet))
    model = snake_model(file, JUDGE)
    do(model, moves)
    return model


def do(model, moves):
    actions = map(snake_action, filter(None, moves.split(",")))
    return [event for action in actions for event in model.act(getattr(action, "player", None), action)]


def wordsnap(bag=RACK + REST, players=2):
    return wordsnap_model(new_game(WORDSNAP_CODEC, NAMES[:players], Agreement(), bag=bag), JUDGE)


def squares(names):
    return tuple(map(Square.named, names.split()))


def test_a_winning_word_tells_all_that_it_did():
    model = snake("start A1", things='coin = ["B1"]', objective='kind = "collect"\nthing = "coin"\ncount = 1')
    assert do(model, "roll 4, LAMP D1") == [
        Rolled(4),
        WordInked(0, "LAMP", squares("A1 B1 C1 D1"), ((Square.named("B1"), "coin"),), crossings=0),
        ObjectiveMet(0, 0),
        TurnEnded(0),
        GameEnded(model.standings),
    ]
    assert model.standings[0].winner


def test_a_turn_stays_open_while_there_is_a_heart_to_spend():
    model = snake("start A1, roll 4", things='heart = ["B1"]')
    assert TurnEnded(0) not in do(model, "LAMP D1")
    assert do(model, "heart E1") == [HeartSpent(0), Moved(0, Square.named("E1")), TurnEnded(0)]


def test_a_refused_action_changes_nothing():
    model = snake("start A1, roll 4")
    before = model.view(0)
    with refused(Reason.NOT_A_WORD):
        do(model, "LXXP D1")
    assert model.view(0) == before


def test_a_seat_cannot_act_for_another():
    with refused(Reason.OUT_OF_TURN):
        snake(players=2).act(1, snake_action("start A1"))
    with refused(Reason.OUT_OF_TURN):
        wordsnap().act(1, Pass())


def test_each_seat_keeps_its_draft_while_the_others_move():
    model = snake("start A1, 1: start A1, roll 4", players=2)
    model.gesture(0, SnakeInput.type, "LAMP")
    model.gesture(1, SnakeInput.type, "LI")
    model.act(0, model.gesture(0, SnakeInput.confirm))
    assert [model.view(seat).draft.typed for seat in (0, 1)] == ["", "LI"]


def test_the_roll_that_was_undone_is_the_one_that_is_told():
    model = snake("start A1, roll 4")
    assert model.undo() == [Rewound()]
    assert do(model, "start A1, roll 2")[-1] == Rolled(4)


def test_a_play_tells_its_score_to_all_and_its_new_tiles_to_one():
    model = wordsnap()
    played, drawn = events = model.act(0, play("LAMP"))
    assert isinstance(played, TilesPlayed)
    assert (played.score.total, drawn) == (model.standings[0].score, TilesDrawn(0, REST[8:12]))
    assert [isinstance(event, PrivateEvent) for event in events] == [False, True]


@pytest.mark.parametrize("seed", range(10))
def test_no_view_depends_on_another_rack_or_the_order_of_the_bag(seed):
    one, other = wordsnap(), wordsnap(RACK + "".join(Random(seed).sample(REST, len(REST))))
    for model in (one, other):
        model.gesture(0, SnapInput.type, "SWAN")
    other.gesture(1, SnapInput.type, "ZOO")
    assert (one.view(0), one.view(None)) == (other.view(0), other.view(None))
    assert one.view(1) != other.view(1)
    assert one.view(None).rack == one.view(None).unseen == ""


def test_no_view_depends_on_a_covered_sheet_or_a_roll_to_come():
    one, other = (snake("start A1, 1: start A1, roll 4", players=2) for _ in range(2))
    events = do(one, "1: LAMP D1")
    do(other, "1: LIMP D1")
    other.history = replace(other.history, ahead=(Roll(6),))
    assert (one.view(0), one.view(None)) == (other.view(0), other.view(None))
    assert one.view(1) != other.view(1)
    assert isinstance(events[0], PrivateEvent)


def test_without_covers_every_sheet_is_open():
    model = snake("start A1, 1: start A1, roll 4", players=2, options=Options(cover=False))
    do(model, "1: LAMP D1")
    assert model.view(0).open_sheets[1].has_inked("LAMP")


@pytest.mark.parametrize(("players", "helped"), [(1, True), (2, False)])
def test_a_word_that_you_allowed_yourself_counts_as_help(players, helped):
    model = wordsnap(players=players)
    model.allow(["PLAM"])
    model.act(0, play("PLAM"))
    assert model.options.helped == helped


def test_drafts_come_back_from_the_saved_game():
    model = wordsnap()
    model.gesture(0, SnapInput.lay, 0, Place(0, 0, 0, 0))
    model.gesture(0, SnapInput.type, "AMP")
    assert wordsnap_model(parse_game(model.file.text()), JUDGE).view(0) == model.view(0)
    model = snake("start A1, roll 4")
    model.gesture(0, SnakeInput.pick, Square.named("D1"))
    model.gesture(0, SnakeInput.type, "A")
    assert snake_model(parse_game(model.file.text()), JUDGE).view(0).reading.text == "LA_P"


@pytest.mark.parametrize(
    "draft", [7, {"typed": "?!"}, {"at": [1]}, {"tiles": [{"at": [0, 0, 0, 0], "mark": "Q", "letter": "Q"}]}]
)
def test_a_damaged_draft_is_left_out(draft):
    file = replace(wordsnap().file, options=Options(drafts=(draft,)))
    assert not wordsnap_model(parse_game(file.text()), JUDGE).inputs[0].drafting


@pytest.mark.parametrize("mode", [Mode.DAILY, Mode.CAMPAIGN, Mode.TUTORIAL, Mode.TRIAL])
def test_a_copy_is_an_ordinary_game(mode):
    copy = as_copy(replace(snake().file, options=Options(mode=mode, stage="2026-01-02")))
    assert copy.options == Options()
