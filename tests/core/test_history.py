from lettergames.core.snake.actions import Roll
from lettergames.core.wordsnap.actions import Pass
from tests.support.games import WORDS, play, snake_action, snake_history, snap_history

MOVES = "start A1, roll 4, LAMP D1, done, roll 5"


def test_undo_goes_back_to_before_the_last_decision():
    assert snake_history(MOVES).undo().state == snake_history("start A1, roll 4").state


def test_undo_never_changes_a_roll():
    history = snake_history(MOVES).undo().undo()
    for action in ("start D4", "roll 1", "LIMP D1", "done", "roll 1"):
        history = history.do(snake_action(action), WORDS)
    assert [action.face for action in history.actions if isinstance(action, Roll)] == [4, 5]


def test_undo_never_changes_a_draw():
    history = snap_history("CATHMEEEXYZEEEE", play("CAT")).undo().do(play("HAM"), WORDS)
    assert history.state.rack.endswith("XYZ")


def test_redo_restores_everything():
    history = snake_history(MOVES)
    assert history.undo().undo().redo().redo() == history


def test_a_new_decision_ends_redo():
    assert not snap_history("E" * 20, Pass()).undo().do(Pass(), WORDS).can_redo


def test_there_is_nothing_to_undo_or_redo_at_first():
    history = snake_history()
    assert history.undo() == history.redo() == history
