"""Making, seating and renaming players, and what belongs to each of them."""

import json
import re
import shutil
from datetime import date
from pathlib import Path

import pytest

from lettergames.controllers.players.achievements import stars_earned
from lettergames.core.modes import Mode
from lettergames.core.profiles import COMPUTERS
from lettergames.core.records import PlayerResult, Result
from lettergames.storage.campaign import stage_called
from lettergames.widgets.players.player_buttons import PlayerChip
from tests.support.tour import STOPS, open_played

SAMPLE_HOME = Path(__file__).parents[2] / "samples" / "format-1" / "home"


def stars(app):
    return stars_earned(app.window.roster.current_results, stage_called("zoo"))


def rename(app, name):
    app.click("Change this player")
    app.type(name)
    app.press("Return")


def test_a_player_keeps_their_name_portrait_and_colour(app):
    app.click("New player")
    app.type("Zoë")
    app.click("Penguin")
    app.click("Teal")
    app.click("Done")
    app.restart()
    player = app.window.roster.current
    assert (player.name, player.portrait, player.colour) == ("Zoë", "penguin", "teal")


def test_two_players_cannot_share_a_name(app):
    app.add_player("Ann")
    app.add_player(" ann")
    assert "Somebody already has that name" in app.text()
    assert [player.name for player in app.window.roster.all] == ["Ann"]


def test_last_times_table_takes_one_click(app):
    app.click("Play Letter Snake")
    app.seat("Ann", "Bo", "Nova")
    app.click("Seat 2")
    app.choose("Seat", "1")
    app.click("Done")
    app.click("Play")
    app.restart()
    app.click("Play Letter Snake")
    app.click("Play")
    assert (app.state.names, app.saved.levels) == (("Bo", "Ann", "Nova"), (0, 0, 4))


def test_the_player_on_the_home_screen_takes_a_lone_persons_seat(app):
    app.click("Play Letter Snake")
    app.seat("Ann", "Pip")
    app.click("Play")
    app.leave_everything()
    app.add_player("Bo")
    app.click("Play Letter Snake")
    assert [seat.name for seat in app.screen.seating.seats] == ["Bo", "Pip"]


def test_an_empty_table_cannot_play_and_a_full_one_takes_nobody(app):
    app.click("Play WordSnap")
    app.seat()
    app.press("Return")
    assert app.screen.title == "New WordSnap game"
    app.seat("Player 1", "Pip", "Dot", "Bolt", "Nova", "Sage")
    assert "The table is full" in app.text()
    assert not app.named("New player")[0].isEnabled()


def test_renaming_or_removing_a_seated_player_changes_their_seat(app):
    app.click("Play Letter Snake")
    app.seat("Ann", "Bo")
    app.click("Seat 1")
    app.type("Annie")
    app.press("Return")
    app.click("Seat 2")
    app.click("Remove")
    app.click("Remove")
    assert [seat.name for seat in app.screen.seating.seats] == ["Annie"]
    assert [player.name for player in app.window.roster.all] == ["Annie"]


@pytest.mark.parametrize("helped", [False, True])
def test_the_first_releases_stars_go_to_their_player_and_follow_a_renaming(app, home, helped):
    shutil.copytree(SAMPLE_HOME, home, dirs_exist_ok=True)
    stored = json.loads((home / "results.json").read_text("utf-8"))
    stored["results"][0].update(helped=helped, turns=stage_called("zoo").three_stars)
    (home / "results.json").write_text(json.dumps(stored))
    app.restart()
    assert (app.window.roster.current.name, stars(app)) == ("Zoë", 3)
    app.add_player("Bo")
    assert stars(app) == 0
    app.click("Zoë")
    rename(app, "Zoe")
    app.restart()
    assert (app.window.roster.current.name, stars(app)) == ("Zoe", 3)
    app.click("Play Letter Snake")
    assert [(seat.name, seat.help) for seat in app.screen.seating.seats] == [("Zoe", 2), ("Bolt", 0)]


def test_a_win_with_help_under_a_former_name_earns_its_player_two_stars(app):
    rename(app, "Ann")
    people = (PlayerResult("Player 1", True),)
    app.window.results.record(Result("a", "snake", 1, Mode.CAMPAIGN, "zoo", 1, 1, True, people))
    app.restart()
    assert (app.window.roster.current.name, stars(app)) == ("Ann", 2)


def test_each_player_has_their_own_daily_game(app):
    def open_daily():
        app.window.run("daily")
        app.click("Play today’s sheet")
        app.wait_until(lambda: hasattr(app.screen, "game"))
        names, slot = app.state.names, app.screen.game.slot.name
        app.window.run("hint")  # an untouched game would not be kept
        app.leave_everything()
        return names, slot

    first = open_daily()
    app.add_player("Bo")
    assert open_daily()[0] == ("Bo",)
    app.click("Player 1")
    rename(app, "Ann")
    assert open_daily() == (("Ann",), first[1])
    assert first[1].startswith(f"daily-{date.today()}")


def test_statistics_show_who_has_beaten_whom_and_open_a_finished_game(app):
    open_played(app, "wordsnap", 0.6)
    while not app.state.over:
        app.press("Space", "Ctrl+G")
        app.press(*["Return"] * (bool(app.card) and not app.state.over))
    winner, loser = ("Ann", "Bo") if app.state.winners == (0,) else ("Bo", "Ann")
    app.leave_everything()
    app.window.run("statistics")
    app.click(loser)
    assert f"0 – 1\n{winner} leads {loser}" in app.text()
    app.click("Look again")
    assert (app.state.over, len(app.window.results.all)) == (True, 1)


def test_with_large_text_play_and_the_focused_player_stay_in_view(app):
    def in_view(widget):
        return widget.visibleRegion().contains(widget.rect().center())

    app.window.preferences.update(text_size=200, motion=False)
    app.window.resize(1366, 768)
    app.click("Play Letter Snake")
    app.seat("Ann", "Bo", "Cy")
    app.wait_until(lambda: in_view(app.named("Play")[-1]))
    chip = app.named("Ann", PlayerChip)[0]
    chip.setFocus()
    app.press("Space")
    assert not chip.isChecked()
    app.wait_until(lambda: in_view(chip))


@pytest.mark.parametrize("game", ["Letter Snake", "WordSnap"])
def test_an_unfinished_game_follows_a_renaming_but_a_computer_keeps_its_name(app, game):
    app.click(f"Play {game}")
    app.seat("Player 1")
    app.screen.seating.sit(COMPUTERS[2])
    app.click("Play")
    if app.card:
        app.click("Deal the tiles")
    app.wait_until(lambda: app.screen.controller.acting_seat is not None)
    app.window.run("hint")  # an untouched game would not be kept
    app.leave_everything()
    rename(app, "Dot")
    rename(app, "Ann")
    assert re.search("Ann and Dot|Dot and Ann", app.text())
    app.click("Continue")
    assert sorted(app.state.names) == sorted(app.saved.opening.names) == ["Ann", "Dot"]


def test_guests_become_players_with_the_faces_that_they_played_with(app):
    STOPS["snake"](app)
    faces = app.screen.model.profiles
    STOPS["statistics"](app)
    assert app.window.roster.all[1:] == faces


def test_a_computers_usual_score_says_what_kind_of_game_it_is_for(app):
    app.click("Play WordSnap")
    assert app.named("Pip", PlayerChip)[0].toolTip().endswith("in a full game for two")
