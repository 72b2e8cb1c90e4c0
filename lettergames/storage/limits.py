"""How much a file may hold. Each limit is far above real use, and is in docs/developers/formats.md."""

from typing import Any, NamedTuple

from lettergames.core.language import tr

_KB, _MB = 1_000, 1_000_000


class PastLimit(ValueError):
    """A file holds more than a limit allows. It may be valid, so it is not repaired or set aside."""


class Limit(NamedTuple):
    """The most of something that a file may hold, and the message for more."""

    most: int
    refusal: str  # with a place for {most}

    def check(self, count: int) -> None:
        if count > self.most:
            raise self.problem

    @property
    def problem(self) -> PastLimit:
        return PastLimit(self.refusal.format(most=self.most, kb=self.most // _KB, mb=self.most // _MB))


NESTING = Limit(20, tr("it is nested too deeply: the limit is {most} levels"))

SHEET_BYTES = Limit(200 * _KB, tr("the sheet is larger than {kb} kB, which is the limit"))
OBJECTIVES = Limit(100, tr("it has more than {most} objectives, the limit for a sheet"))
LISTED_WORDS = Limit(5_000, tr("it lists more than {most:,} words, the limit for a sheet"))
DRAFT_BYTES = Limit(_MB, tr("it is larger than {mb} MB, the limit for an unfinished design"))

PDF_BYTES = Limit(100 * _MB, tr("it is larger than {mb} MB, the limit for a PDF"))
PDF_SHEETS = Limit(1_000, tr("it has more than {most:,} attachments, the limit for a PDF"))
PDF_SHEET_BYTES = Limit(2 * _MB, tr("its sheets come to more than {mb} MB, the limit for a PDF"))

GAME_BYTES = Limit(5 * _MB, tr("it is larger than {mb} MB, the limit for a game"))
ACTIONS = Limit(50_000, tr("it has more than {most:,} actions, the limit for a game"))
TURNS = Limit(2_000, tr("it has more than {most:,} turns, the limit for a game"))
TILES = Limit(2_000, tr("it has more than {most:,} tiles, the limit for a game"))
PLAYERS = Limit(99, tr("it has more than {most} players, the limit for a game"))
AGREED_WORDS = Limit(5_000, tr("it has more than {most:,} agreed words, the limit for a game"))
NAME_LENGTH = Limit(200, tr("a name in it has more than {most} characters, which is the limit"))

WORD_LIST_BYTES = Limit(50 * _MB, tr("it is larger than {mb} MB, the limit for a word list"))
WORDS = Limit(1_000_000, tr("it has more than {most:,} lines or words, the limit for a word list"))
CELLS = Limit(10_000_000, tr("it has more than {most:,} cells, the limit for a word list"))
UNPACKED_BYTES = Limit(200 * _MB, tr("unpacked it is larger than {mb} MB, the limit for a workbook"))

DOCUMENT_BYTES = Limit(20 * _MB, tr("it is larger than {mb} MB, the limit for this kind of file"))
TYPED_LIST_BYTES = Limit(_MB, DOCUMENT_BYTES.refusal)


def check_nesting(value: Any) -> None:
    level, depth = [value], 0
    while level := [each for each in level if type(each) in (dict, list)]:
        NESTING.check(depth := depth + 1)
        level = [item for each in level for item in (each.values() if type(each) is dict else each)]
