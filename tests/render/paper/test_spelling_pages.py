from dataclasses import asdict, replace

import pytest

from lettergames.core.snake.printing.print_options import PrintOptions, age_band
from lettergames.render.paper import word_list
from lettergames.render.paper.look import Look
from lettergames.render.paper.order import Handout, Order
from lettergames.render.paper.printout import Printout
from lettergames.render.pdf import pdf_of
from lettergames.storage.formats.sheet_file import SheetFile
from tests.support.paper import pages_of, spelling_sheet, strained, texts

pytestmark = pytest.mark.usefixtures("qapp")
SHEET = spelling_sheet()


def variant(**changes):
    return SheetFile.of(replace(SHEET.sheet, **changes))


def test_words_are_in_lower_case_with_their_own_capitals_and_accents_unless_capitals_are_asked_for():
    (usual,), (capitals,) = pages_of(SHEET), pages_of(SHEET, look=Look(capitals=True))
    assert {"February", "año", "Straße", "Name", "Date"} <= set(usual.text.split())
    assert usual.count("Use two squares to write ß as ss.") == usual.count("fettrety") == 1
    assert {"FEBRUARY", "AÑO"} <= set(capitals.text.split())
    assert capitals.count("FETTRETY") == 1


def test_the_rules_tell_of_leaps_and_forwards_only_just_where_they_hold():
    plain = variant(house_rules=replace(SHEET.sheet.house_rules, leap_on=(), forwards_only=False))
    for file, count in ((SHEET, 1), (plain, 0)):
        sheet, rules = pages_of(file, look=Look(rules=True))
        shared = pages_of(file, look=Look(per_page=4))[0]
        assert [sheet.count("Leap"), sheet.count("only forwards"), sheet.count("frog")] == [count] * 3
        assert [rules.count("Leap"), rules.count("Forwards only")] == [count] * 2
        assert [shared.count("On a 1, 2 or 6"), shared.count("never backwards")] == [4 * count] * 2


def test_clues_stand_in_for_the_words():
    order = Order([SHEET], Look(word_list="clues"))
    (text,) = texts(pdf_of(Printout(order)))
    assert "The second month" in text
    assert not any(word in text for word in ("February", "año", "Straße"))
    assert order.warnings() == ["2 words have no clue, so their first and last letters are shown."]


@pytest.mark.parametrize("file", [SHEET, strained(14, 14, objectives=0, words=12)])
def test_look_cover_write_check_for_a_weeks_words_shares_the_page_of_the_grid(file):
    (page,) = pages_of(file, look=Look(word_list="cover"))
    assert page.count("Look and cover Write Check") == 2
    assert page.count("How to play") == 1
    assert set(map(file.sheet.shown_word, file.sheet.listed_words)) <= set(page.text.split())
    assert not page.collisions()


def test_look_cover_write_check_for_a_long_list_has_a_page_of_its_own_with_the_pupils_name():
    front, back = pages_of(
        strained(16, 16, objectives=0, words=15), look=Look(word_list="cover"), names=["Ann"]
    )
    assert [front.count("BECAUSE"), back.count("BECAUSE"), back.count("Name Ann")] == [1, 1, 1]
    assert back.count("Look, cover, write, check") == 1
    assert back.count("Write Check") >= 2


def test_younger_children_get_taller_lines(monkeypatch):
    def gap(age):
        lines = []
        monkeypatch.setattr(
            word_list, "write_line", lambda column, _: column.painter and lines.append(column.y)
        )
        pages_of(SHEET, look=Look(age=age_band(age), word_list="cover"))
        return lines[-1] - max(y for y in lines if y < lines[-1])

    assert gap(4) == gap(6) > gap(7) > gap(9) == gap(40) >= 80


def test_the_key_shows_every_word_in_place_and_needs_no_game():
    order = Order([SHEET], Look(key=True))
    assert not order.needs_solution(SHEET)
    _, key = pages_of(SHEET, look=order.look)
    assert key.count("ANSWER KEY") == 1
    assert key.count("1. February (A1)") == key.count("2. año (A3)") == 1
    assert key.count("añ o") == 2  # in the grid as well


def test_keys_carry_the_pupils_names_six_to_a_page():
    pupils = [Handout(f"Pupil {n}", variant(author=f"{n}"), group="Owls") for n in range(1, 9)]
    *sheets, first, second = texts(pdf_of(Printout(Order.for_pupils(pupils, Look(key=True)))))
    assert len(sheets) == 8
    assert [first.count("Owls"), second.count("Owls")] == [6, 2]
    assert "No. 7 · Owls · Pupil 7" in second
    assert "No. 7" in sheets[6] and "Pupil 7" in sheets[6]


def test_stored_options_come_back_and_wrong_ones_get_their_defaults():
    options = PrintOptions("letter", 2, True, word_list="clues", age=5, key=True)
    assert PrintOptions.from_dict(asdict(options)) == options
    assert (
        PrintOptions.from_dict({"paper": "a3", "per_page": True, "key": 1, "age": [], "x": 1})
        == PrintOptions()
    )
