"""Both games, with phones, laptop seats and computers mixed."""

import json

import pytest
from PySide6.QtWidgets import QApplication, QTableWidget

from lettergames.core.snake.actions import Roll
from lettergames.remote.touch import for_touch
from lettergames.widgets.motion.effects import Effect
from tests.support.games import LEAPS
from tests.support.phones import join
from tests.support.playing import after_cat, click_square, inked_words, open_snake, open_wordsnap, rack

BAG = "CATEISRN" + "SOREDINE" + "AEIOTLNRS" * 3
PAIR = ("Ann", "Bo")
GENTLE = LEAPS | {"extra": LEAPS["extra"] + "\nnobody_is_out = true\nstarting_hearts = 2"}


def started(app, rolls, players=PAIR, on_phones=PAIR, **sheet):
    open_snake(app, rolls, players=players, **sheet)
    phones = [join(app, name) for name in on_phones]
    for phone in phones:
        phone.send(do="pick", column=0, row=0)
    if players == on_phones:
        phones[-1].until(lambda: phones[-1]["status"]["die"]["round"])
    return phones


def ink(phone, word):
    phone.spell(word)
    phone.press("Ink")


def cards(app):
    return [app.screen.room.cards.item(n).text() for n in range(len(app.state.players))]


def test_the_laptop_shows_the_table_with_no_cover_and_no_draft(app):
    open_wordsnap(app, BAG, players=PAIR)
    ann, bo = (join(app, name) for name in PAIR)
    ann.spell("CAT")
    assert (ann["sum"], ann["buttons"][-1]["label"]) == ([["CAT", "5"]], "Play for 5")
    screen = app.screen
    assert not (screen.cover.isVisible() or screen.hand.isVisible() or screen.table.scene.laid)
    app.press("Space", "Q", "Return")
    ann.press("Play")
    bo.until(lambda: bo["status"]["headline"] == "Your turn!")
    assert (len(screen.table.scene.tiles), screen.cover.isVisible(), screen.hand.isVisible()) == (
        3,
        False,
        False,
    )


def test_a_rack_can_be_rearranged_and_tried_out_of_turn_but_not_played(app):
    open_wordsnap(app, BAG, players=PAIR)
    bo = join(app, "Bo")
    bo.send(do="reorder", slot=0, to=3)
    bo.spell("ORE")
    bo.send(do="confirm")
    assert "".join(tile["name"][0] for tile in bo["rack"]) == "ORESDINE"
    assert (bo["prompt"]["text"], len(app.state.table)) == ("It is not your turn.", 0)
    app.press(*"CAT", "Return")
    assert (len(app.state.table), len(rack(app))) == (3, 8)


def test_a_gesture_that_is_repeated_or_out_of_date_is_ignored(app):
    open_wordsnap(app, BAG)
    ann = join(app, "Ann")
    typed = json.dumps({"do": "type", "letter": "A", "number": 5, "position": (old := ann["position"])})
    ann.send_text(typed)
    ann.send_text(typed)
    ann.number = 5
    ann.spell("T")
    assert len(ann["laying"]["tiles"]) == 2
    for _ in range(2):
        ann.send(do="pass", position=old)
    assert len(app.state.turns) == 1


def test_a_word_is_put_to_every_device_and_allowed_when_all_agree(app):
    open_wordsnap(app, BAG, players=("Ann", "Bo", "Cy"))
    ann, bo, cy = (join(app, name) for name in ("Ann", "Bo", "Cy"))
    ann.spell("CRTN")
    ann.press("Play")
    for answers in ({bo: "Yes", cy: "No"}, {bo: "Yes", cy: "Yes"}):
        assert not app.state.table
        ann.press("Ask to allow")
        ann.send(**ann["question"]["buttons"][0]["send"] | {"yes": True})  # her own yes does not count
        cy.until(lambda: cy["question"] and bo["question"])
        assert app.card.accessibleName() == cy["question"]["title"] == "Ann asks: can we allow CRTN?"
        for phone, answer in answers.items():
            phone.press(answer)
        assert not app.card
    assert len(app.state.table) == 4


def test_the_laptops_questions_appear_on_the_phones(app):
    after_cat(app, "EISRN" + BAG, players=PAIR)
    bo = join(app, "Bo")
    app.window.run("undo")
    bo.until(lambda: bo["question"])
    bo.press("Yes")
    assert (app.card, len(app.state.table)) == (None, 0)
    app.window.run("finish")
    bo.until(lambda: bo["question"])
    app.click("Keep playing")
    bo.until(lambda: not bo["question"])


def test_the_egg_timer_runs_on_a_phones_turn(app):
    open_wordsnap(app, BAG, players=PAIR, options={"seconds": 30})
    ann = join(app, "Ann")
    ann.spell("CAT")
    assert ann["clock"]
    app.screen.controller.clock.used = 30
    app.wait_until(lambda: app.state.table)


def test_everyone_moves_at_once_and_the_die_waits_for_the_last(app):
    ann, bo = started(app, "41")
    ann.spell("LA")
    ink(bo, "LOOP")
    bo.until(lambda: bo["prompt"]["text"] == "Waiting for Ann…")
    assert cards(app) == ["Bo, Ready · 1 word, 1 of 9", "Ann, Thinking…, 0 of 9"]
    assert (app.screen.room.die.face, app.screen.grid.isVisible()) == (4, False)
    app.press(*"MP", "Return")  # the laptop has no seat to type for
    ink(ann, "MP")
    app.wait_until(lambda: app.state.face == 1)
    assert inked_words(app) == ["LAMP"]


def test_each_move_of_a_class_is_saved_before_its_phone_is_told(app):
    names = tuple(f"Pupil {letter}" for letter in "ABCDEFGHIJ")
    *quick, _slow = started(app, "41", players=names, on_phones=names)
    saved = app.screen.game.slot.unfinished_path
    for count, phone in enumerate(quick, 1):
        ink(phone, "LAMP")
        assert saved.read_text().count('"LAMP"') == count
    app.wait_until(lambda: sum("Ready · 1 word" in card for card in cards(app)) == len(quick))


def test_nothing_floats_over_the_code_while_phones_join(app):
    open_snake(app, "4", players=PAIR)
    app.window.run("phones")
    join(app, "Ann")
    assert (app.screen.controller.seat, app.window.findChildren(Effect, "praise")) == (1, [])


def test_a_heart_keeps_nobody_waiting_after_the_move(app):
    (ann,) = started(app, "41", ("Ann",), ("Ann",), extra="[house_rules]\nstarting_hearts = 1")
    ink(ann, "LAMP")
    app.wait_until(lambda: app.state.face == 1)
    assert app.state.players[0].hearts == 1


def test_phones_a_laptop_seat_and_a_computer_play_together(app):
    (bo,) = started(app, "41", players=(*PAIR, {"name": "Pip", "level": 1}), on_phones=["Bo"])
    click_square(app, "A1")
    bo.until(lambda: bo["keys"])
    app.press(*"LAMP", "Return")
    assert ("Waiting for Bo" in app.text(), app.screen.cover.isVisible()) == (True, False)
    ink(bo, "LOOP")
    app.wait_until(lambda: app.state.face == 1)


@pytest.mark.parametrize(
    ("roll", "rules", "typed", "outcome"),
    [
        ("4", "", "LAMP", ("D1", 0, False)),
        ("4", "nobody_is_out = true", "LA", ("A1", 0, False)),
        ("4", "starting_hearts = 2", "LQQP", ("A1", 1, False)),
        ("1", "", "", ("B1", 0, False)),
        ("4", "", "", ("A1", 0, True)),
    ],
)
def test_the_host_goes_on_without_a_slow_player(app, roll, rules, typed, outcome):
    ann, _ = started(app, roll + "3", extra=f"[house_rules]\n{rules}")
    ann.spell(typed)
    app.click("Go on without them")
    if app.card:
        assert ("Ann" in app.text()) == outcome[2]
        app.click("Go on")
    player = app.state.players[0]
    assert (str(player.at), player.hearts, player.out) == outcome


def test_a_player_who_has_not_started_is_put_in_the_middle(app):
    open_snake(app, "4")
    join(app, "Ann")
    app.click("Go on without them")
    assert str(app.state.players[0].at) == "C3"


def test_a_phone_is_not_asked_to_roll(app):
    (ann,) = started(app, "4", on_phones=["Ann"])
    assert ann["status"]["headline"] == "Ready for the next roll"


def test_the_timer_goes_on_without_slow_players(app):
    ann, _ = started(app, "43", extra="[house_rules]\nnobody_is_out = true")
    app.choose("Timer for the phones", "20 seconds")
    ann.until(lambda: ann["clock"])
    app.screen.controller.room.clock.used = 20
    app.wait_until(lambda: app.state.face == 3)
    assert (app.screen.controller.room.clock.left > 10, app.saved.options.seconds) == (True, 20)


def test_a_real_die_is_entered_on_the_laptop(app):
    app.window.preferences.update(real_die=True)
    open_snake(app, "")
    ann = join(app, "Ann")
    ann.send(do="pick", column=0, row=0)
    app.press("5")
    assert app.screen.model.history.actions[-1] == Roll(5)


def test_a_family_settles_a_letter_snake_word_on_its_phones(app):
    ann, bo = started(app, "43", extra="[house_rules]\nstarting_hearts = 1")
    ink(ann, "LQQP")
    ann.press("Ask to allow")
    ann.press("Never mind")
    assert "LQQP" in ann["prompt"]["text"]
    for answer, prompt in (("No", "The answer was no. Try another word."), ("Yes", "Waiting for Bo…")):
        ann.press("Ask to allow")
        bo.send(do="cancel")  # answered with the question that is open now
        bo.press(answer)
        ann.until(lambda prompt=prompt: ann["prompt"]["text"] == prompt)
    assert (inked_words(app), app.card) == (["LQQP"], None)


def test_on_a_spelling_sheet_only_the_host_is_asked_and_can_make_it_a_house_word(app):
    ann, bo = started(app, "43", **LEAPS)
    ink(ann, "LQQP")
    ann.press("Ask to allow")
    app.click("Yes, as a house word")
    bo.send(do="cancel")
    assert (inked_words(app), b"LQQP" in bo.received) == (["LQQP"], False)
    assert "LQQP" in app.window.preferences.settings.house_words


def test_after_a_spelling_sheet_the_teacher_sees_who_inked_which_words(app):
    ann, bo = started(app, "66", ("Ann", "=Bo"), ("Ann", "=Bo"), **LEAPS)
    for turn, words in enumerate([{ann: "SWAN", bo: "SWAN"}, {ann: "LAMP", bo: None}], 1):
        for phone, word in words.items():
            phone.until(lambda phone=phone, turn=turn: phone["status"]["die"]["round"] == turn)
            if word:
                phone.send(do="word", word=word)
                phone.spell(word)
            phone.send(do="ink" if word else "give_up")
    assert (app.state.winners, app.screen.room.snakes.count()) == ((0,), 2)
    app.click("Who inked which words")
    (table,) = app.named("Who inked", QTableWidget)
    assert [table.horizontalHeaderItem(n).text() for n in range(2)] == ["LÁMP\n1/2", "SWAN\n2/2"]
    assert [[bool(table.item(seat, n)) for n in range(2)] for seat in range(2)] == [
        [True, True],
        [False, True],
    ]
    app.click("Copy for a spreadsheet")
    assert QApplication.clipboard().text() == "Name\tLÁMP\tSWAN\tOther words\nAnn\t✓\t✓\t\n'=Bo\t\t✓\t"


def test_a_word_with_several_places_can_be_moved_or_the_roll_skipped(app):
    ann, _ = started(
        app, "43", extra="[house_rules]\nnobody_is_out = true", grid="L O E P\nA G S R\nN E T A\nP D U L"
    )
    ann.spell("LAMP")
    assert [each["label"] for each in ann["buttons"]][1:3] == ["Another place", "Skip this roll"]
    ann.press("Skip this roll")
    assert not app.state.players[0].turn_open


def test_a_roll_without_a_leap_says_what_a_pupil_can_do(app):
    ann, _ = started(app, "4", **GENTLE)
    text = ann["prompt"]["text"]
    assert text.startswith("List words leap on a 1, 2 or 6. Now type any word like L")
    assert text.endswith("Or skip this roll.")


@pytest.mark.parametrize("hearts", [0, 1])
def test_a_laptop_player_who_has_moved_sees_the_roll_and_that_the_phones_are_awaited(app, hearts):
    (bo,) = started(app, "41", on_phones=["Bo"], extra=f"[house_rules]\nstarting_hearts = {hearts}")
    click_square(app, "A1")
    bo.until(lambda: bo["keys"])
    app.press(*"LAMP", "Return")
    if hearts:
        assert "Use a heart, or press “I’m ready”." in app.text()
        app.click("I’m ready")
    main, die = app.screen.turn.main, app.screen.turn.banner.die
    assert (main.text(), main.isEnabled(), die.face) == ("Waiting for the phones…", False, 4)
    ink(bo, "LOOP")
    app.wait_until(lambda: app.state.face == 1)


def test_prompts_speak_of_taps():
    assert (
        for_touch("Click a yellow square. That fits! Press Play or Enter.")
        == "Tap a yellow square. That fits! Tap Play."
    )
