"""A way to every screen and card, for the checks that each of them has to pass."""

import json
from contextlib import redirect_stdout
from functools import cache, partial
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory

from lettergames.cli import main
from lettergames.screens.caller.caller_screen import CallerScreen
from lettergames.storage.resources import resource
from tests.support.paper import spelling_sheet
from tests.support.phones import Phone, join

NAMES = ("Ann", "Bo")


@cache
def played(game):
    sheet = ["--sheet", str(resource("sheets", "2-walled-garden.snake"))] if game == "snake" else []
    with TemporaryDirectory() as folder, redirect_stdout(StringIO()):
        path = Path(folder, "game.lgame")
        main(["game", "play", game, *sheet, *["--level", "3"] * 2, "--seed", "5", "-o", str(path)])
        return path.read_text()


def open_played(app, game, share=1):
    """Two people's game, this far through. If it is unfinished, the first has a word to make."""
    record = json.loads(played(game))
    actions = record["actions"]
    end = round(len(actions) * share)
    while game == "snake" and share < 1 and actions[end - 1] != {"type": "roll", "face": 4}:
        end -= 1
    app.open_game(**{**record, "players": NAMES, "actions": actions[:end]})
    if share < 1:
        app.settle()
        app.press("Space")


def _until_the_end(app):
    for _ in range(9):
        if not app.state.over:
            app.press("Space", "Space", "Ctrl+G")
            if app.card:
                app.click("Give up")


def _call_a_spelling_sheet(app):
    app.window.push(CallerScreen(app.window, [spelling_sheet()]))


def _with_a_phone(app):
    join(app, "Ann", typed=True)


def _with_a_stranger(app):
    Phone(app.window.phones.host.link.partition("#")[0], app.wait_until).send(do="name", name="Bo")
    app.wait_for("asks to join")


def _all_on_phones(app):
    app.screen.game.move_to_phones(frozenset(app.screen.model.people))


def _by(*steps):
    """A step is a function, a command, a [button] or a <key>."""

    def go(app):
        for step in steps:
            if callable(step):
                step(app)
            elif step.startswith("["):
                app.click(step[1:-1])
            elif step.startswith("<"):
                app.press(*step[1:-1].split())
            else:
                app.window.run(step)
            app.settle()
        app.settle()

    return go


_SNAKE, _SNAP = (partial(open_played, game=game, share=0.6) for game in ("snake", "wordsnap"))
_SNAKE_END, _SNAP_END = (partial(open_played, game=game) for game in ("snake", "wordsnap"))
_DESIGNER = _by("my_sheets", "[Design from this one]")
_CLASS = _by("spelling", "[New class]", "<A N N>", "[Keep this class]", "[Pupils and groups]", "[Split into]")

STOPS = {
    "home": _by(),
    "home with games": _by(_SNAKE, _SNAP, "home"),
    "snake set-up": _by("new_snake", "[Pip]"),
    "house rules": _by("new_snake", "[House rules]"),
    "a seat": _by("new_snake", "[Seat]"),
    "a computer's seat": _by("new_wordsnap", lambda app: app.click("Seat", 1)),
    "new player": _by("[New player]"),
    "new sheet": _by("new_snake", "[New sheet]"),
    "snake": _by(_SNAKE),
    "snake refusal": _by(_SNAKE, "<Q Q Return>"),
    "give up": _by(_SNAKE, "give_up"),
    "snake result": _by(_SNAKE_END),
    "snake replay": _by(_SNAKE_END, "[All the sheets]"),
    "campaign": _by("campaign"),
    "campaign sheets": _by("new_snake", "[From the campaign]"),
    "daily": _by("daily"),
    "snake tutorial": _by("snake_tutorial"),
    "caller": _by("caller", "<4 2 5>"),
    "caller's sheets": _by("caller", "[Choose the sheet]"),
    "caller with a sheet": _by(_call_a_spelling_sheet, "<Right Return 1>"),
    "caller's winners": _by("caller", "[Name the winners]"),
    "wordsnap set-up": _by("new_wordsnap"),
    "first player": _by("new_wordsnap", "<Return>"),
    "wordsnap": _by(_SNAP),
    "wordsnap cover": _by(_SNAP, "pass", "<Return>"),
    "pass": _by(_SNAP, "pass"),
    "finish": _by(_SNAP, "finish"),
    "wordsnap welcome": _by("wordsnap_tutorial"),
    "wordsnap tutorial": _by("wordsnap_tutorial", "<Return W O R D Return>"),
    "exchange": _by(_SNAP, "exchange"),
    "unseen": _by(_SNAP, "unseen"),
    "wordsnap result": _by(_SNAP_END),
    "wordsnap review": _by(_SNAP_END, "[Look back]"),
    "score pad set-up": _by("score_pad", "[New game]"),
    "score pad": _by("score_pad", "<Q U I Z>"),
    "leftover tiles": _by("score_pad", "<7 Return>", "[Finish and count up]"),
    "tiles": _by("tiles"),
    "spelling": _by("spelling"),
    "new class": _by("spelling", "[New class]", "<A N N>"),
    "class": _CLASS,
    "spelling for groups": _by(_CLASS, "[Done]", "<S W A N>"),
    "word list": _by("new_wordsnap", "[Words]", "[Use your own list]", "<S W A N>"),
    "my sheets": _by("my_sheets"),
    "designer": _DESIGNER,
    "scenes": _by(_DESIGNER, "[Scene]"),
    "shapes": _by(_DESIGNER, "[Shape]"),
    "hide a message": _by(_DESIGNER, "[Hide a message]"),
    "fill the rest": _by(_DESIGNER, "[Fill the rest]"),
    "print": _by("print"),
    "pupils": _by("print", "[Pupils]"),
    "phones": _by(_SNAP, "phones"),
    "phones that have joined": _by("new_snake", "[Play on phones]", _with_a_phone, _with_a_stranger),
    "the room": _by(_SNAKE, _all_on_phones),
    "all the snakes": _by(_SNAKE_END, _all_on_phones),
    "who inked which words": _by(_SNAKE_END, _all_on_phones, "[Who inked]"),
    "look up": _by("look_up", "<S W A N>"),
    "statistics": _by(_SNAKE, "give_up", "[Give up]", _until_the_end, "[Home]", "statistics"),
    "settings": _by("settings"),
    "rules": _by("rules"),
    "keys": _by("keys"),
}
