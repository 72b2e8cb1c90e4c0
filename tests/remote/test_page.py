"""The page in a real browser at phone size, used by touch alone."""

import re

import pytest

from lettergames.render.appearance import screen_theme
from lettergames.render.theme import THEMES
from tests.support.browser import CHROMIUM, Browser, Screen
from tests.support.games import LEAPS
from tests.support.phones import switch_on
from tests.support.playing import inked_words, open_snake, open_wordsnap

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="the page for phones needs `chromium` on the PATH")

SIZES = [(320, 568), (568, 320), (390, 844), (844, 390), (820, 1180)]
# The controls that are off the screen, nameless or covered by something else.
FAULTS = """() => [...document.querySelectorAll(":is(#keys:not(.idle), #rack, #buttons) button, #board")]
  .filter((each) => {
    const { left, top, right, bottom, width, height } = each.getBoundingClientRect();
    const isShown = each.contains(document.elementFromPoint(left + width / 2, top + height / 2));
    const fits = left >= 0 && top >= 0 && right <= innerWidth + 1 && bottom <= innerHeight + 1;
    return !isShown || !fits || Math.min(width, height) < 28 || !(each.ariaLabel || each.textContent);
  }).map((each) => each.outerHTML)"""
LABELS_IN_VIEW = """() => [...board.querySelectorAll(".label")].filter((each) => {
  const [own, frame] = [each.getBoundingClientRect(), board.getBoundingClientRect()];
  return own.left >= frame.left && own.top >= frame.top;
}).map((each) => each.textContent).join("")"""


@pytest.fixture(scope="module")
def browser(qapp):
    browser = Browser()
    yield browser
    browser.close()


@pytest.fixture
def open_page(browser):
    pages = []

    def open_page(link, *size):
        pages.append(Screen(browser, link, *size))
        return pages[-1]

    yield open_page
    for page in pages:
        page.close()
        assert not page.errors
        assert all(re.match(r"(blob:)?http://127\.0\.0\.1:", url) for url in page.urls)


def fits_every_size(page):
    for size in [*SIZES, SIZES[0]]:
        page.resize(*size)
        assert not page.evaluate(FAULTS), size


def tap_square(page, name):
    page.shows(re.compile("Tap a|leap"), "#prompt")
    page.tap_at(*page.middle_of(f'#board [aria-label^="{name},"] .reach'))


def test_a_game_of_letter_snake(app, open_page):
    open_snake(app, "416", players=("Ann", "<i>Bo</i>"), **LEAPS)
    link = switch_on(app)
    ann, bo = open_page(link, 320, 568), open_page(link, 844, 390)
    for page, name in ((ann, "Ann"), (bo, "<i>Bo</i>")):
        page.tap(name)
        tap_square(page, "A1")
    for page, word in ((ann, "LAMP"), (bo, "LOOP")):
        page.shows("Turn 1")
        for letter in f"{word[:3]}X":
            page.tap(letter, "#keys")
        page.tap("Erase")
        page.tap(word[3], "#keys")
        page.shows(re.compile("Tap the green button|Tap one"))
        if page is ann:
            fits_every_size(ann)
            ann.run(ann.page.reload)
        page.tap("Ink the word")
    ann.shows("Turn 2")
    ann.tap(re.compile("^SWAN"))
    for letter in "SWAN":
        ann.tap(letter, "#keys")
    ann.shows(re.compile("Tap the green button|Tap one"))
    ann.tap("Leap!")
    ann.shows("Waiting for <i>Bo</i>…")
    tap_square(bo, "D2")
    bo.shows("Ann wins!")
    assert (inked_words(app), app.state.winners) == (["LAMP", "SWAN"], (0,))


def test_the_labels_and_every_button_of_a_spelling_sheet_are_in_view(app, open_page):
    rules = LEAPS["extra"] + "\nnobody_is_out = true\nstarting_hearts = 2"
    open_snake(app, "4", grid="L O E P\nA G S R\nN E T A\nP D U L", **LEAPS | {"extra": rules})
    page = open_page(switch_on(app), 320, 568)
    page.tap("Ann")
    tap_square(page, "A1")
    page.shows("Turn 1")
    for letter in "LAMP":
        page.tap(letter, "#keys")
    page.shows("Another place")
    page.shows("Skip this roll")
    fits_every_size(page)
    assert page.evaluate("[...buttons.children].every((each) => each.scrollHeight <= each.clientHeight)")
    assert page.evaluate(LABELS_IN_VIEW) == "ABCD1234"


def test_a_game_of_wordsnap(app, open_page):
    open_wordsnap(app, "CATEISRN" + "?OREDINE" + "AEIOT", players=("Ann", "Bo"))
    link = switch_on(app)
    ann, bo = open_page(link, 320, 568), open_page(link.partition("#")[0])
    ann.tap("Ann")
    bo.type_name("Bo")
    bo.shows("let you in")
    app.window.run("phones")
    app.click("Let in")
    app.click("Done")
    for letter in "CAT":
        ann.tap(re.compile(f"^{letter},"), "#rack")
    ann.shows("Play for 5")
    fits_every_size(ann)
    ann.tap("Play for 5")

    bo.shows("Your turn!")
    bo.drag(bo.middle_of("#rack button"), bo.middle_of("#rack button:last-child"))
    app.wait_until(lambda: app.screen.model.inputs[1].order.marks == "OREDINE?")
    width = lambda: float(bo.evaluate("board.viewBox.baseVal.width"))  # noqa: E731
    before = width()
    bo.touch([(180, 400), (170, 400), (160, 400)], [(220, 400), (224, 400), (230, 400)])
    assert width() < before
    bo.tap("Show everything")
    x, y = bo.on_board(300, 0)
    bo.drag(bo.middle_of('#rack [aria-label*="wild"]'), (x, y + 28))
    bo.shows("Which letter is the wild?")
    bo.tap("S", "#keys")
    bo.tap(re.compile("^Play for"))

    ann.shows("Bo played CATS")
    ann.tap("Swap")
    ann.tap(re.compile("^E,"), "dialog")
    ann.tap("Swap", "dialog")
    for page in (bo, ann, bo, ann, bo):
        page.shows("Your turn!")
        page.tap("Pass")
        page.tap("Yes, pass")
        page.shows(re.compile("is playing|Game over"))
    ann.shows("Best play: CAT for 5")
    assert (app.state.over, [turn.exchanged for turn in app.state.turns[:3]]) == (True, [0, 0, 1])


def test_a_page_has_its_devices_look_unless_the_laptop_has_chosen_one(app, open_page):
    def has_desk(theme):
        script = "desk => getComputedStyle(document.body).getPropertyValue('--desk') == desk"
        page.run(page.page.wait_for_function, script, arg=THEMES[theme].desk)

    open_snake(app, "4")
    page = open_page(switch_on(app))
    page.tap("Ann")
    page.shows("Pick a letter")
    scenery = "document.querySelector('#layers image').getAttribute('href')"
    light = page.evaluate(scenery)
    page.run(page.page.emulate_media, color_scheme="dark")
    has_desk("dark")
    assert (page.evaluate(scenery) != light, screen_theme()) == (True, THEMES["light"])
    app.window.preferences.update(theme="light")
    has_desk("light")
    page.run(page.page.emulate_media, contrast="more")
    has_desk("contrast-dark")


def test_a_page_finds_the_laptop_again_by_itself(app, open_page):
    open_snake(app, "4")
    page, saved = open_page(switch_on(app)), app.screen.game.slot.unfinished_path
    page.tap("Ann")
    page.shows("Pick a letter")
    app.restart()
    page.shows("Your seat is kept")
    app.window.open_file(saved)
    page.run(lambda: page.page.locator("#lost").wait_for(state="hidden"))
    tap_square(page, "A1")
    page.shows("Turn 1")
