from dataclasses import replace
from itertools import combinations
from random import Random

import pytest
from PySide6.QtCore import QLocale, QPointF
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter, QPainterPath, QPalette

from lettergames.core.progress import finished
from lettergames.core.snake.objectives import AnyWords, FromList
from lettergames.core.snake.printing.print_options import AGES, PAPERS, WORD_LISTS
from lettergames.core.snake.printing.solution import solve
from lettergames.core.snake.printing.star_words import star_tip
from lettergames.core.snake.scenes import SCENES
from lettergames.core.snake.sheet import HouseRules
from lettergames.core.snake.things import KNOWN_THINGS
from lettergames.render.drawing import font
from lettergames.render.paper import word_list
from lettergames.render.paper.look import Look, local_paper
from lettergames.render.paper.order import Order
from lettergames.render.paper.printout import Layouts, Printout
from lettergames.render.paper.text import Column
from lettergames.render.pdf import pdf_of, png_of
from lettergames.render.snake.things import paint_thing
from lettergames.render.theme import INK_SAVER
from lettergames.storage.campaign import campaign
from lettergames.storage.formats.sheet_file import SheetFile, built_in_sheets
from lettergames.storage.words.vocabulary import vocabulary
from tests.support.paper import FORTY, LONG_TITLE, pages_of, printed, spelling_sheet, strained, texts

pytestmark = pytest.mark.usefixtures("qapp")
A4 = Look()


def assert_is_tidy(pages):
    for page in pages:
        assert page.ink_bounds() >= 10
        assert not page.collisions()


@pytest.mark.parametrize("look", [A4, Look("letter"), Look("letter", large_print=True)])
@pytest.mark.parametrize("size", [(3, 3), (10, 10), (26, 26), (26, 3), (3, 26)])
def test_a_long_title_twelve_objectives_and_forty_words_are_all_there(look, size):
    file = strained(*size, LONG_TITLE, objectives=11, words=40)
    pages = pages_of(file, look=look)
    assert_is_tidy(pages)
    text = " ".join(page.text for page in pages)
    assert LONG_TITLE in pages[0].text
    assert set(FORTY) <= set(text.split())
    assert (text.count("Collect 2 coins"), text.count("Ink 25 words"), text.count("8 directions")) == (
        2,
        2,
        1,
    )
    assert all(row in pages[0].text.replace(" ", "") for row in file.sheet.rows)


@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (216, 279))])
@pytest.mark.parametrize(
    "load", [{}, {"title": LONG_TITLE, "objectives": 11, "words": 40}, {"objectives": 0, "words": 40}]
)
def test_the_squares_of_a_full_page_10_by_10_are_12_mm_or_more(paper, size, load):
    file = strained(10, 10, **load)
    page = pages_of(file, look=Look(paper))[0]
    start = "".join(letter for letter, _ in page.letters).index(file.sheet.rows[4])
    first, last = (page.letters[start + column][1] for column in (0, 9))
    assert page.size == size
    assert (last[0] + last[2] - first[0] - first[2]) / 2 / 9 >= 12


@pytest.mark.parametrize(("per_page", "count"), [(1, 5), (2, 3), (4, 2)])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_each_pupil_gets_one_sheet(per_page, count, paper):
    names = [
        "Zoë Ångström",
        "Дмитрий",
        "<b>Ann</b>",
        "Maximiliana Wolfeschlegelsteinhausen-Bergerdorff",
        "Ελένη",
    ]
    pages = pages_of(strained(8, 8), look=Look(paper, per_page), names=names)
    assert len(pages) == count
    assert_is_tidy(pages)
    for number, name in enumerate(names):
        holding = [page.count(name) for page in pages]
        assert holding == [index == number // per_page for index in range(count)]


def test_sheets_share_a_page_only_while_their_squares_can_be_written_in():
    def shares(side, look=A4):
        return [n for n in (2, 4) if finished(Layouts().fitting(Order([strained(side, side)], look), n))]

    assert [shares(10), shares(14), shares(20), shares(5, Look(large_print=True))] == [[2, 4], [2], [], []]


def test_a_spelling_sheet_is_one_page_with_every_word_to_copy_out():
    (page,) = pages_of(strained(16, 16, objectives=0, words=12))
    assert "Tick and copy" in page.text
    assert set(FORTY[:12]) <= set(page.text.split())


def with_objectives(file, *objectives, **changes):
    return SheetFile.of(replace(file.sheet, objectives=objectives, **changes))


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_an_older_spelling_sheet_with_stars_has_rules_and_lines_to_copy_on(paper):
    words = FromList(1, tuple(FORTY[:12]), stars=tuple(FORTY[:3]))
    file = with_objectives(strained(16, 16), words, AnyWords(10), house_rules=HouseRules(2, True))
    pages = pages_of(file, look=Look(paper))
    assert (pages[0].count("How to play"), sum(page.count("Tick and copy") for page in pages)) == (1, 1)


def test_a_small_set_is_dealt_round_a_larger_class():
    pages = pages_of(*built_in_sheets()[:2], names=["Ann", "Bo", "Cy"], is_set=True)
    assert [page.count("Coin Hunt") for page in pages] == [1, 0, 1]
    assert [page.count(name) for page, name in zip(pages, ["Ann", "Bo", "Cy"], strict=True)] == [1, 1, 1]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_four_to_a_page_has_short_rules(paper):
    (page,) = pages_of(strained(8, 8), look=Look(paper, 4), copies=4)
    assert page.count("Ink a plain letter to start") == 4
    assert_is_tidy([page])


def test_the_list_has_true_spellings_and_its_star_has_a_true_tip():
    words = FromList(1, ("DONT", "ICECREAM"), ("DON'T", "ICE CREAM"), ("DONT",))
    file = with_objectives(strained(10, 10), words)
    (page,) = pages_of(file)
    assert {"DON'T", "ICE", "CREAM"} <= set(page.text.split())
    assert not {"DONT", "ICECREAM"} & set(page.text.split())
    assert star_tip(file.sheet, "DONT") == "DON'T fits from J5 to G8, with a roll of 4 or 6."
    assert page.count(star_tip(file.sheet, "DONT")) == 1


def test_each_star_word_is_marked_in_the_list(monkeypatch):
    things = []
    monkeypatch.setattr(word_list, "paint_thing", lambda _painter, thing, *_, **__: things.append(thing))
    pages_of(with_objectives(strained(10, 10), FromList(1, tuple(FORTY[:6]), stars=tuple(FORTY[:2]))))
    assert things.count("star") == 2


@pytest.mark.parametrize("look", [A4, Look(ink_saver=True)])
def test_starting_hearts_are_coloured_in(look):
    file = with_objectives(strained(8, 8), AnyWords(1), house_rules=HouseRules(2))
    (page,) = pages_of(file, look=look, scale=3)
    left, bottom, _, _ = page.box_of("Colour hearts")
    dots = page.picture.width() / page.size[0]
    middles = [(round((left + 2.3 + 5.83 * n) * dots), round((297 - bottom + 4.2) * dots)) for n in range(3)]
    assert [page.picture.pixelColor(*at).lightness() < 200 for at in middles] == [True, True, False]


def test_every_page_of_a_pupils_has_their_name():
    file = strained(26, 26, objectives=11, words=40)
    pages = pages_of(file, look=Look(large_print=True), copies=3, names=["Ann Lee", "Bo"], scale=0.2)
    each = len(pages) // 3
    assert each > 1
    assert [page.count("Name Ann Lee") for page in pages] == [1] * each + [0] * 2 * each
    assert all(page.count("Name") == 1 for page in pages)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_no_title_squeezes_a_grid(paper):
    look, titles = Look(paper, large_print=True), ["Short", LONG_TITLE, "W" * 300]
    sheets = Printout(Order([strained(26, 26, title) for title in titles], look)).sheets
    assert len({sheet.square for sheet in sheets}) == 1


def test_a_script_that_our_typeface_lacks_is_not_given_a_fake_bold():
    def picture(text, bold):
        image = QImage(100, 30, QImage.Format.Format_RGB32)
        image.fill(QColor("white"))
        with QPainter(image) as painter:
            painter.scale(0.25, 0.25)
            Column(painter, 0, 0, 400, 50, INK_SAVER).text(text, bold=bold)
        return image

    assert picture("李雷", True) == picture("李雷", False)
    assert picture("Zoë", True) != picture("Zoë", False)


def test_large_print_is_larger():
    def height_of_text(look):
        box = pages_of(strained(8, 8), look=look)[0].box_of("Collect")
        return box[3] - box[1]

    assert height_of_text(Look(large_print=True)) > 1.5 * height_of_text(A4)


def test_the_ink_saver_has_no_colour_and_uses_less_ink():
    def darkness(picture):
        grey = picture.convertToFormat(QImage.Format.Format_Grayscale8)
        return 255 * grey.sizeInBytes() - sum(bytes(grey.constBits()))

    colour, saver = (
        pages_of(built_in_sheets()[1], look=Look(ink_saver=on))[0].picture for on in (False, True)
    )
    assert saver.allGray()
    assert not colour.allGray()
    assert darkness(saver) < darkness(colour)


def test_printed_letters_outlast_a_photocopy_and_are_far_from_black():
    file = strained(10, 10)
    (page,) = pages_of(file, scale=3)
    start = "".join(letter for letter, _ in page.letters).index(file.sheet.rows[4])
    dots = page.picture.width() / page.size[0]
    for _, (left, bottom, right, top) in page.letters[start : start + 10]:
        darkest = min(
            page.picture.pixelColor(x, y).lightness()
            for x in range(int(left * dots), int(right * dots))
            for y in range(int((297 - top) * dots), int((297 - bottom) * dots))
        )
        assert 100 < darkest < 128


def test_things_differ_by_shape_alone():
    def dark_dots(thing):
        image = QImage(32, 32, QImage.Format.Format_RGB32)
        image.fill(QColor("white"))
        with QPainter(image) as painter:
            paint_thing(painter, thing, QPointF(16, 16), 30, INK_SAVER)
        return {(x, y) for x in range(32) for y in range(32) if image.pixelColor(x, y).lightness() < 128}

    for one, other in combinations(map(dark_dots, KNOWN_THINGS), 2):
        assert len(one & other) < len(one | other) / 2


def test_a_dark_desktop_changes_nothing(qapp):
    def picture():
        return png_of(Printout(Order([strained(8, 8, words=5)], A4)).pages[0], A4)

    light, usual = picture(), qapp.palette()
    qapp.setPalette(QPalette(QColor("#202020"), QColor("#101010")))
    try:
        assert picture() == light
    finally:
        qapp.setPalette(usual)


@pytest.mark.parametrize("look", [A4, Look("letter", large_print=True)])
def test_the_rules_and_the_solution_have_pages_of_their_own(look):
    file = built_in_sheets()[0]
    solution = solve(file.sheet, vocabulary())
    sheet, *others = pages = pages_of(
        file, look=replace(look, rules=True, sample_game=True), solutions=[solution]
    )
    assert_is_tidy(pages)
    text = " ".join(page.text for page in others)
    assert "SOLUTION" not in sheet.text
    assert text.index("How to play") < text.index("“tar” fits") < text.index("SOLUTION")
    assert f"Start on {solution.winner.trail[0]}" in text
    assert all(f"{word.text} to {word.squares[-1]}" in text for word in solution.winner.words)


def test_the_booklet_has_a_cover_and_a_page_for_each_stage():
    stages = campaign()
    cover, *pages = pages_of(*(stage.file for stage in stages), booklet=stages, names=["Ann"])
    assert "Ann" in cover.text
    assert cover.ink_bounds() >= 10
    for stage, page in zip(stages, pages, strict=True):
        assert stage.file.sheet.title in cover.text
        assert stage.file.sheet.title in page.text
        assert f"Win in {stage.three_stars} rolls for 3 stars" in page.text
        assert page.ink_bounds() >= 10


@pytest.mark.parametrize("seed", range(8))
def test_any_sheet_with_any_options_keeps_the_margins_and_every_word(seed):
    chance = Random(seed)
    pick, sides = chance.choice, [chance.choice([3, 6, 10, 10, 14, 26]) for _ in range(2)]
    sheet = strained(*sides, pick(["A", LONG_TITLE]), pick([0, 0, 2, 7]), pick([3, 5, 12, 40])).sheet
    sheet = replace(
        sheet,
        house_rules=HouseRules(pick([0, 3]), True, pick([(), (1, 2, 3, 4, 5, 6)])),
        note=pick(["", "Hello there. " * 40]),
        scene=pick(list(SCENES)),
        young_readers=True,
        has_signposts=pick([False, True]),
        clues={word: f"{word.lower()} and so on" * pick([1, 4]) for word in sheet.listed_words},
    )
    look = Look(pick(PAPERS), 1, pick([False, True]), word_list=pick(WORD_LISTS), age=pick(AGES))
    order, shared = Order([SheetFile.of(sheet)], look), pick([1, 2, 4])
    if finished(Layouts().fitting(order, shared)):
        look = replace(look, per_page=shared)
    pages = pages_of(*order.files, look=look, names=["Ann"])
    assert_is_tidy(pages)
    assert all(any(page.count(word) for page in pages) for word in sheet.as_listed.values())
    if max(sides) <= 10 and look.per_page == 1:
        assert min(each.square for each in Printout(order).sheets) >= 120


def test_absurdly_long_prose_stays_on_the_paper():
    sheet = replace(strained(10, 10).sheet, title="W" * 5000, note="word " * 5000, author="M" * 5000)
    assert_is_tidy(pages_of(SheetFile.of(sheet), names=["N" * 500]))


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_large_print_never_shrinks_the_grid_or_moves_the_list(paper):
    files = [*built_in_sheets(), *(stage.file for stage in campaign()), spelling_sheet()]
    files += [strained(side, side, objectives=0, words=12) for side in (3, 10, 14, 20, 26)]
    for file in files:
        (usual,), (large,) = (Printout(Order([file], Look(paper, 1, on))).sheets for on in (False, True))
        assert large.square >= usual.square
    for file in files[-6:]:
        usual, large = (texts(pdf_of(Printout(Order([file], Look(paper, 1, on)))))[0] for on in (False, True))
        words = set(map(file.sheet.shown_word, file.sheet.listed_words))
        assert words & set(usual.split()) <= set(large.split())


@pytest.mark.parametrize("side", [13, 14, 15])
def test_large_print_makes_small_squares_clearly_larger(side):
    file = strained(side, side, objectives=0, words=10)
    (usual,), (large,) = (Printout(Order([file], Look(large_print=on))).sheets for on in (False, True))
    assert large.square >= 1.1 * usual.square
    assert large.text_size >= 50
    assert len(large.further.pages()) == 1


@pytest.mark.parametrize(("side", "objectives", "is_small"), [(8, 1, False), (10, 1, False), (10, 3, True)])
def test_a_shared_page_keeps_8_point_text_or_says_that_it_could_not(side, objectives, is_small):
    printout = Printout(Order([strained(side, side, objectives=objectives)], Look(per_page=4)))
    assert [sheet.text_size < 28 for sheet in printout.sheets] == [is_small]
    assert any("The text is only" in remark for remark in printout.remarks()) == is_small


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_every_built_in_sheet_is_one_page_with_pictured_rules_at_10_points(paper):
    stages = campaign()
    for order in (
        Order([s.file for s in stages], Look(paper), booklet=stages),
        Order(built_in_sheets(), Look(paper)),
    ):
        sheets = Printout(order).sheets
        assert not any(sheet.further for sheet in sheets)
        assert min(sheet.square for sheet in sheets) >= 90
        assert min(sheet.text_size for sheet in sheets) / 254 * 72 >= 10
    (page,) = pages_of(built_in_sheets()[0], look=Look(paper))
    assert [page.count(text) for text in ("How to play", "LOEP", "LAMP")] == [1, 1, 1]


@pytest.mark.parametrize("per_page", [2, 4])
def test_one_sheet_fills_a_shared_page(per_page):
    (page,) = pages_of(built_in_sheets()[0], look=Look(per_page=per_page))
    assert page.count("Coin Hunt") == per_page
    assert page.size[1] - max(box[3] for _, box in page.letters) < 20 > min(box[1] for _, box in page.letters)


def test_copies_look_the_same_as_one_sheet_and_add_little_to_the_file():
    one, many = (pdf_of(Printout(Order([spelling_sheet()], A4, count))) for count in (1, 30))
    assert len(many) < len(one) + 30 * 2000
    assert printed(many)[29].picture == printed(one)[0].picture


def test_a_note_has_a_place_of_its_own_above_the_goals():
    (page,) = pages_of(SheetFile.of(replace(strained(12, 10).sheet, note="Love from Class 4")))
    assert page.box_of("Love from Class 4")[1] > page.box_of("How to play")[3]


@pytest.mark.parametrize("name", ["प्रिया", "Ann சுந்தர்", "বাংলা", "ไทย", "민수", "محمد", "Zoë"])
def test_every_script_that_no_font_has_is_reported(name):
    metrics = QFontMetricsF(font(30, reader=True))
    is_missing = not all(metrics.inFontUcs4(ord(letter)) for letter in name)
    assert bool(Order([strained(5, 5)], A4, names=[name]).warnings()) == is_missing


def test_a_zero_has_no_slash():
    for style in ({}, {"bold": True}, {"reader": True}):
        zero = QPainterPath()
        zero.addText(0, 0, font(100, **style), "0")
        assert len(zero.toSubpathPolygons()) == 2
        assert not zero.contains(zero.boundingRect().center())


def test_a_letter_that_no_font_has_is_reported():
    order = Order([strained(5, 5, "Zoë\U0010fffd")], A4, names=["Ann", "Bo\U0010fffd"])
    assert order.warnings() == [
        "This computer has no font for this name, so its line is left blank: Bo\U0010fffd",
        "This computer has no font for some letters of “Zoë\U0010fffd”.",
    ]
    first, second = texts(pdf_of(Printout(order)))
    assert ("Ann" in first, "Bo" in second) == (True, False)


@pytest.mark.parametrize(("locale", "paper"), [("en_US", "letter"), ("fr_CA", "letter"), ("en_GB", "a4")])
def test_the_locale_chooses_the_paper(locale, paper):
    usual = QLocale()
    QLocale.setDefault(QLocale(locale))
    try:
        assert local_paper() == paper
    finally:
        QLocale.setDefault(usual)
