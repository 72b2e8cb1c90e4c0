"""How both games answer: sounds, praise, the cover and the ending."""

from types import SimpleNamespace

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from lettergames.controllers.game.clock import Clock
from lettergames.controllers.sound import sounds
from lettergames.controllers.sound.game_sounds import ClockSounds
from lettergames.widgets.motion.effects import Effect
from lettergames.widgets.motion.motion import Motion
from tests.support.playing import click_square, open_snake, open_wordsnap
from tests.support.window import LEFT

ONE_WORD = 'kind = "words"\ncount = 1'


@pytest.fixture
def heard(monkeypatch):
    """Each sound that is played, with its number of notes."""
    played = []
    speaker = SimpleNamespace(play=lambda notes: played.append((notes[0].sound, len(notes))))
    monkeypatch.setattr(sounds, "speaker", speaker)
    return played


def ink_lamp(app, **sheet):
    open_snake(app, "4", **sheet)
    click_square(app, "A1")
    if not app.state.round:
        app.press("Return")
    app.press(*"LAMP", "Return")


def effects(app):
    return [effect for effect in app.window.findChildren(Effect) if effect.isVisible()]


def test_a_roll_a_word_a_thing_and_a_win_each_have_their_sound(app, heard):
    ink_lamp(app, things='coin = ["C1"]', objective=ONE_WORD)
    assert heard == [("pen", 1), ("rattle", 1), ("pen", 4), ("chime", 1), ("fanfare", 1)]


def test_the_mute_button_silences_a_game_and_is_remembered(app, heard):
    app.click("Turn the sound off")
    app.restart()
    ink_lamp(app)
    assert heard == []
    app.click("Turn the sound on")
    assert heard == [("chime", 1)]


def test_a_play_sounds_the_same_whatever_is_left_on_the_rack_or_drawn(app, heard):
    plays = []
    for rest in ("EEEEE" + "A" * 12, "QZ?/X" + "?" * 12):
        open_wordsnap(app, "CAT" + rest)
        heard.clear()
        app.press(*"CAT", "Return")
        plays.append(list(heard))
    assert plays[0] == plays[1]
    assert plays[0][-2:] == [("snap", 1), ("point", 2)]


def test_a_clock_ticks_when_it_is_low_and_then_rings(app, heard):
    now = 0
    clock = Clock(app.window, lambda: now)
    ClockSounds(clock, app.window.preferences)
    clock.reset(15)
    clock.run(True)
    while clock.running:
        now += 1
        clock.tick()
    assert heard == [*[("tick", 1)] * 5, ("bell", 1)]


def test_all_eight_tiles_are_praised_and_the_score_counts_up(app, heard):
    open_wordsnap(app, "RAINBOWS" + "E" * 12)
    app.press(*"RAINBOWS", "Return")
    board, score = app.screen.scoreboard, app.state.players[0].points
    assert heard[-1] == ("flourish", 1)
    assert app.window.findChild(Effect, "praise").isVisible()
    app.wait_until(lambda: board.counted_score(0) == score)
    app.window.go_home()
    assert effects(app) == []


def test_without_motion_a_movement_is_over_at_once(app):
    frames = []
    motion = Motion(app.window, lambda: frames.append(motion.progress))
    motion.play()
    assert (frames[-1], motion.running) == (0, True)
    app.window.preferences.update(motion=False)
    motion.play()
    assert (frames[-1], motion.running) == (1, False)


def test_the_cover_names_the_next_player_keeps_a_word_secret_and_lifts_at_any_click(app):
    actions = [
        {"type": "start", "player": 0, "at": "A1"},
        {"type": "start", "player": 1, "at": "A1"},
        {"type": "roll", "face": 4},
        {"type": "word", "player": 0, "word": "LAMP", "to": "D1"},
        {"type": "done", "player": 0},
    ]
    open_snake(app, "", players=("Ann", "Bo"), game={"actions": actions})
    (cover,) = app.named("Start Bo’s turn")
    assert cover.accessibleDescription() == "Ann inked a word."
    QTest.mouseClick(cover, LEFT, pos=QPoint(12, 12))
    assert (cover.isVisible(), app.screen.controller.acting_seat) == (False, 1)


def test_the_ending_leaves_the_sheet_in_view_and_an_undo_takes_it_away(app):
    ink_lamp(app, objective=ONE_WORD)
    app.press("Return", "Return")
    assert "Longest word: LAMP" in app.text()
    assert (app.card, app.screen.grid.isVisible(), app.state.over) == (None, True, True)
    app.press("Ctrl+Z")
    assert "Longest word" not in app.text()
