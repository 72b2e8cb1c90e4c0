"""Small kindnesses in a family's first games."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from lettergames.core.wordsnap.places import Direction
from lettergames.storage.home.saves import unfinished_games
from lettergames.widgets.motion.effects import Effect
from tests.support.playing import after_cat, click_place, click_square, open_snake, open_wordsnap


def ink(app, word, **sheet):
    open_snake(app, str(len(word)), **sheet)
    click_square(app, "A1")
    app.press("Return", *word, "Return")


def refusal(app):
    app.wait_until(lambda: app.screen.feedback.evidence)
    return app.prompt


def players(app):
    return [player.name for player in app.window.roster.all]


def test_a_misspelling_gets_a_guess_in_both_games(app):
    ink(app, "LAPM", grid="\nL O E M\nA G T R\nN E T A\n")
    assert refusal(app).endswith("Did you mean LAMP?")
    open_wordsnap(app, "YEERAAAA" * 2)
    app.press(*"YEER", "Return")
    assert refusal(app) == "YEER is not in any of our dictionaries. Did you mean YEAR?"
    assert app.named("Allow this word")


def test_a_guess_is_never_a_listed_word(app):
    ink(app, "LAPM", grid="\nL O E M\nA G T R\nN E T A\n", objective='kind = "list"\nwords = ["lamp"]')
    assert "LAMP" not in refusal(app).upper()


@pytest.mark.parametrize(("typed", "unsaid"), [("YEER", "YEAR"), ("SHIIT", "SHIT"), ("BOMMB", "BOMB")])
def test_a_guess_is_never_banned_or_unfit_for_children(app, typed, unsaid):
    app.window.preferences.update(banned=frozenset({"YEAR"}))
    open_wordsnap(app, typed.ljust(16, "A"))
    app.press(*typed, "Return")
    assert unsaid not in refusal(app)


def test_the_first_named_player_replaces_player_1(app):
    app.add_player("Ann")
    assert players(app) == ["Ann"]


def test_the_first_named_player_takes_the_seat_of_player_1(app):
    app.click("Play WordSnap")
    app.add_player("Ann")
    app.add_player("Bo")
    assert [seat.name for seat in app.screen.seating.seats] == ["Ann", "Pip", "Bo"]
    assert players(app) == ["Ann", "Bo"]


@pytest.mark.parametrize("is_finished", [False, True])
def test_player_1_stays_with_a_saved_game_or_a_result(app, is_finished):
    after_cat(app, "S", players=["Player 1"])
    if is_finished:
        app.screen.controller.finish()
    app.leave_everything()
    app.add_player("Ann")
    assert players(app) == ["Player 1", "Ann"]


def test_only_a_game_that_somebody_has_begun_is_kept(app):
    for keys, kept in (("", 0), ("C", 1)):
        open_wordsnap(app, "CAT" * 6)
        app.press(*keys)
        app.click("Home")
        assert len(unfinished_games()) == len(app.named("Continue")) == kept
    open_snake(app, "4")
    app.restart()
    assert len(unfinished_games()) == 1


def test_the_news_of_a_play_names_its_cross_words(app):
    after_cat(app, "SO")
    click_place(app, 3, 0, 0, 0)
    app.screen.controller.gesture(lambda seat: seat.point(Direction.DOWN))
    app.press(*"SO", "Return")
    assert app.prompt.startswith("Ann played SO (also making CATS) for ")


def test_praise_keeps_clear_of_the_sheet(app):
    app.window.preferences.update(motion=False)
    ink(app, "LAMP", objective='kind = "words"\ncount = 1\n[[objective]]\nkind = "words"\ncount = 9')
    badge = app.window.findChild(Effect, "praise")
    assert badge.isVisible()
    assert badge.geometry().bottom() <= app.screen.grid.mapTo(app.window, QPoint()).y()


def test_letters_typed_while_the_computer_thinks_begin_the_next_word(app):
    open_wordsnap(app, "CATSEEEE" + "DOGEEEEE" + "E" * 20, ["Ann", {"name": "Pip", "level": 1}])
    app.type("CAT")
    # No event loop runs between these keys, so the computer cannot answer yet.
    QTest.keyClick(app.screen, Qt.Key.Key_Return)
    app.type("DOX")
    QTest.keyClick(app.screen, Qt.Key.Key_Backspace)
    assert app.prompt.endswith("kept for your turn: DO")
    app.wait_until(lambda: app.screen.controller.in_turn)
    app.press("G")
    assert app.screen.controller.view.draft.typed == "DOG"
