"""The text for players can all be translated."""

import ast
import os
import re
import subprocess
import sys
from string import Formatter

from babel.messages.mofile import write_mo
from messages import PACKAGE, calls, template

from lettergames.storage.resources import resource
from lettergames.storage.words import languages
from tests.support.untranslated import MARK


def test_every_text_is_written_out_and_has_a_value_for_each_place():
    wrong = []
    for file, call, texts in calls():
        if all(isinstance(text, ast.Constant) for text in texts):
            places = {name for text in texts for _, name, _, _ in Formatter().parse(text.value) if name}
            given = {keyword.arg for keyword in call.keywords}
            counts = {"count"} if call.func.id == "tr_count" else set()
            wrong += [(file, call.lineno)] * bool(given and given | counts != places | counts)
        elif call.func.id == "tr":
            wrong.append((file, call.lineno))
    assert wrong == []


def test_the_template_has_plurals_and_texts_that_are_inside_others():
    assert {"or", ("turn", "turns")} <= {message.id for message in template()}


def test_the_first_language_with_a_translation_is_taken(tmp_path, monkeypatch):
    (tmp_path / "languages" / "pt").mkdir(parents=True)
    (tmp_path / "languages" / "pt" / "snake.html").touch()
    monkeypatch.setattr(languages, "resource", tmp_path.joinpath)
    monkeypatch.setattr(os, "environ", {})
    languages.choose_language(["de-DE", "en-GB", "pt-BR"])
    assert languages.help_page("snake.html").parent.name == "help"
    languages.choose_language(["de-DE", "pt-BR", "en"])
    assert [languages.help_page(page).parent.name for page in ("snake.html", "keys.html")] == ["pt", "help"]


def marked(text):
    """On each line, and before each place, since the designer puts a control in some."""
    return text.replace(" {", MARK + " {").replace("\n", MARK + "\n") + MARK


def test_under_a_made_up_language_no_screen_keeps_its_english(tmp_path):
    catalogue = template()
    for message in catalogue:
        if message.id:
            forms = message.id
            message.string = tuple(map(marked, forms)) if message.pluralizable else marked(forms)
    with (tmp_path / "messages.mo").open("wb") as file:
        write_mo(file, catalogue)
    # Modules translate their constants as they load, so this needs a process of its own.
    found = subprocess.run(
        [sys.executable, "-m", "tests.support.untranslated", str(tmp_path)],
        env={**os.environ, "LETTERGAMES_TRANSLATION": str(tmp_path), "PYTHONUTF8": "1"},
        cwd=PACKAGE.parent,
        capture_output=True,
        encoding="utf-8",
    )
    assert (found.stdout.splitlines(), found.returncode) == (["Every screen was read."], 0), found.stderr


def test_players_read_one_word_for_each_thing():
    """They read "swap" and "diagonal". The code and the file format say "exchange"."""
    pages = [*resource("help").iterdir(), *resource().glob("*/*.snake"), *PACKAGE.parent.glob("docs/guide/*")]
    texts = [*(str(message.id) for message in template()), *(page.read_text("utf-8") for page in pages)]
    assert [word for text in texts for word in re.findall(r"(?i)exchang\w+|slant\w*", text)] == []
