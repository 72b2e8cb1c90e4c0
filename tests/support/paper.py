"""Reading back what was printed, and sheets that strain a page."""

from contextlib import closing
from dataclasses import dataclass
from itertools import cycle, islice
from random import Random

import pypdfium2
from PySide6.QtGui import QImage

from lettergames.core.snake import objectives as kinds
from lettergames.core.snake.sheet import HouseRules, Sheet
from lettergames.core.snake.squares import Square
from lettergames.render.paper.look import Look
from lettergames.render.paper.order import Order
from lettergames.render.paper.printout import Printout
from lettergames.render.pdf import pdf_of
from lettergames.storage.formats.sheet_file import SheetFile
from lettergames.storage.words.categories import find_category

MILLIMETRE = 72 / 25.4
LONG_TITLE = (
    "The Extraordinarily Long and Winding Title of the Łódź Spelling Adventure for the Autumn Term, Part Two"
)
TWELVE = "because friend people school weird believe separate necessary island answer caught beautiful"
FORTY = f"""{TWELVE} accident actual address appear arrive bicycle breath breathe build busy business calendar
centre century certain circle complete consider continue decide describe different difficult disappear early
earth eight enough""".upper().split()


def strained(width, height, title="Test", objectives=1, words=0):
    chance = Random(1)
    rows = tuple("".join(chance.choices("EASTRNDLOP", k=width)) for _ in range(height))
    things = {Square(0, 0): "coin", Square(width - 1, 0): "heart", Square(width - 1, height - 1): "coin"}
    every = [
        kinds.Collect(2, "coin"),
        kinds.InCategory(3, find_category("animals")),
        kinds.LongWords(4, 5),
        kinds.AnyWords(25),
        kinds.WithLetter(3, "E"),
        kinds.Visit(2, (Square(0, 1), Square(0, 2))),
        kinds.Directions(8),
    ]
    listed = [kinds.FromList(3, tuple(FORTY[:words]))] if words else []
    return SheetFile.of(
        Sheet(title, rows, things, (*islice(cycle(every), objectives), *listed), HouseRules(1))
    )


def spelling_sheet():
    """February fits along the top row, año in the third and Straße in the fifth."""
    rows = ("FETTRETY", "LDLDLDLS", "AKOLDLDL", "LDLDLDLN", "SLDLDLED", "LDLDLDLD", "DLDLDLDL", "LDLDLDLD")
    words = kinds.FromList(2, ("FEBRUARY", "ANO", "STRASSE")).spelled_as(["February", "año", "Straße"])
    rules = HouseRules(2, True, (1, 2, 6), True)
    clues = {"FEBRUARY": "The second month"}
    options = {"scene": "school", "young_readers": True, "has_signposts": True, "clues": clues}
    return SheetFile.of(Sheet("Week 5", rows, {}, (words,), rules, **options))


@dataclass
class PrintedPage:
    """One page of a PDF, as text and as a picture."""

    size: tuple  # in millimetres
    text: str
    letters: list  # each with its box, in millimetres from the bottom left
    picture: QImage

    def count(self, text):
        """Spaces aside, since a PDF holds none and its reader guesses them."""
        return self.text.replace(" ", "").count(text.replace(" ", ""))

    def box_of(self, text):
        """The box of the first letter of a text."""
        return self.letters["".join(letter for letter, _ in self.letters).index(text.replace(" ", ""))][1]

    def ink_bounds(self):
        """How far the nearest mark is from any edge, in millimetres."""
        grey = self.picture.convertToFormat(QImage.Format.Format_Grayscale8)
        rows = [bytes(grey.constScanLine(y))[: grey.width()] for y in range(grey.height())]
        inked = [y for y, row in enumerate(rows) if row.strip(b"\xff")]
        sides = [len(row) - len(bare) for row in rows for bare in (row.lstrip(b"\xff"), row.rstrip(b"\xff"))]
        return min(inked[0], len(rows) - 1 - inked[-1], *sides) * self.size[0] / grey.width()

    def collisions(self):
        """Different letters that cover a good part of one another. The snake's head repeats its own."""
        found, letters = [], sorted(self.letters, key=lambda each: each[1][1])
        for index, (one, a) in enumerate(letters):
            for other, b in islice(letters, index + 1, None):
                if b[1] >= a[3]:
                    break
                across, down = min(a[2], b[2]) - max(a[0], b[0]), min(a[3], b[3]) - b[1]
                if (
                    one != other
                    and a != b
                    and across > 0.6 * min(a[2] - a[0], b[2] - b[0]) > 0.5
                    and down > 0.3
                ):
                    found.append((one, other, a))
        return found


def printed(pdf, scale=1):
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        return [_read(page, scale) for page in document]


def pages_of(*files, look=None, scale=1, **order):
    return printed(pdf_of(Printout(Order(files, look or Look(), **order))), scale)


def texts(pdf):
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def _read(page, scale):
    text = page.get_textpage()
    marks = [(chr(pypdfium2.raw.FPDFText_GetUnicode(text, n)), n) for n in range(text.count_chars())]
    letters = [
        (mark, [side / MILLIMETRE for side in text.get_charbox(n)]) for mark, n in marks if mark.isalnum()
    ]
    bitmap = page.render(scale=scale, rev_byteorder=True)
    picture = QImage(
        bytes(bitmap.buffer), bitmap.width, bitmap.height, bitmap.stride, QImage.Format.Format_RGB888
    )
    size = tuple(round(side / MILLIMETRE) for side in page.get_size())
    return PrintedPage(size, " ".join(text.get_text_range().split()), letters, picture.copy())
