"""The readers as a fuzzer drives them, and seeded ways to spoil a file.

Each reader returns, or raises FileProblem. Anything else is a finding.
"""

import re
from contextlib import suppress

from lettergames.core.snake.designer.design import Design
from lettergames.storage.files import FileProblem, NewerFile, bytes_of, text_of
from lettergames.storage.formats.damaged_game import readable_part
from lettergames.storage.formats.game_file import parse_game
from lettergames.storage.formats.sheet_file import parse_sheet, read_sheet
from lettergames.storage.formats.sheet_writer import sheet_text
from lettergames.storage.home.library import design_of, read_draft
from lettergames.storage.home.results import RESULTS
from lettergames.storage.home.saves import open_game, read_summary
from lettergames.storage.home.settings import SETTINGS
from tests.support.lists import read_word_list

_TOKEN = re.compile(rb'"[^"\n]*"|\w+|.', re.DOTALL)
_ODD = [
    *b"null true -1 0 7 99999999999999999999 1e999 nan NaN 2.5 [] {} [[]] [{}]".split(),
    *(b'""', b'" "', b'"{0}"', b'"Z99"', b'"A0"'),
    *(b'"\\ud800"', b'"\\u0000"', b'"\\n"', b'"""', b"1979-05-27", b"\0", b"\xff", b"\r", b"\n", b",", b"\t"),
    *(f'"{text}"'.encode() for text in ("ß", "İ", "²", "٣", "李", "\u2028", "\u0301", "\ufdfa")),
]


def sheet(path):
    file = read_sheet(path)
    assert all(objective.describe() for objective in file.sheet.objectives)
    assert parse_sheet(sheet_text(file.sheet)) == file.sheet
    assert isinstance(design_of(file), Design)


def game(path):
    with suppress(FileProblem):
        read_summary(path)
    try:
        file = open_game(path)
    except FileProblem:
        if not (file := readable_part(path)):
            raise
    saved = parse_game(text_of(bytes_of(file.text())))
    assert (saved.resume().state, saved.ahead) == (file.resume().state, file.ahead)


def word_list(path):
    reading = read_word_list(path)
    assert all(re.fullmatch("[A-Z]{2,26}", word) for word in reading.words)
    assert reading.summary(), reading.details(9)


def document(kind):
    def read(path):
        kind.path.parent.mkdir(exist_ok=True)
        path.replace(kind.path)
        try:
            kind.load_or_repair()
        except FileProblem as problem:
            assert isinstance(problem, NewerFile)
        else:
            kind._last.clear()
            kind.load()

    return read


READERS = {
    "sheet": sheet,
    "game": game,
    "word_list": word_list,
    "draft": read_draft,
    "settings": document(SETTINGS),
    "results": document(RESULTS),
}


def spoiled(data, chance):
    tokens = _TOKEN.findall(data)
    values = [index for index, token in enumerate(tokens) if len(token) > 1 or token.isalnum()]
    for _ in range(chance.choice([1, 1, 2, 4])):
        at = chance.choice(values) if chance.random() < 0.8 else chance.randrange(len(tokens))
        odd, other = chance.choice(_ODD), tokens[chance.choice(values)]
        tokens[at] = chance.choice([odd, odd, other, other, b"", tokens[at][:-1] + odd[1:]])
    return b"".join(tokens[: chance.randrange(len(tokens)) if chance.random() < 0.1 else None])
