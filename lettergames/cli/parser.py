"""The commands and their flags."""

import argparse
import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NoReturn

from lettergames import __version__
from lettergames.cli import game, launch, sheet, sheet_making, word
from lettergames.cli.output import complain
from lettergames.core.file_kinds import GAME_SUFFIX, SHEET_SUFFIX
from lettergames.core.snake.generator import DIFFICULTIES, SIZES
from lettergames.core.snake.objectives import Category
from lettergames.core.snake.printing.print_options import (
    MOST_COPIES,
    PAPERS,
    PER_PAGE,
    WORD_LISTS,
    PrintOptions,
)
from lettergames.core.snake.solver import LEVELS
from lettergames.core.word_judge import DICTIONARIES
from lettergames.registry import GAMES
from lettergames.storage.fields import unknown
from lettergames.storage.words.categories import find_category

_COMMANDS = {
    "game": "check a saved game, list its legal moves, or let the computer play one",
    "word": "say whether words count, and what they mean",
    "sheet": "make, check and print Letter Snake sheets",
}


class _Parser(argparse.ArgumentParser):
    """Reports a mistake in one line, as the commands do."""

    def _print_message(self, message: str, file: Any = None) -> None:
        print(message, end="", file=file)  # argparse would hide a failure to write the help

    def error(self, message: str) -> NoReturn:
        self.exit(complain(f"{message} (see {self.prog} --help)"))


def parse(argv: Sequence[str]) -> argparse.Namespace:
    if argv and argv[0] in _COMMANDS:
        return _commands().parse_args(argv)
    parser = _app()
    arguments, extra = parser.parse_known_args(argv)
    file: Path | None = arguments.file
    if file and not file.suffix and not os.path.lexists(file):
        parser.error(unknown("command or file", str(file), _COMMANDS))
    if arguments.phones and not file:
        parser.error("--phones needs a FILE to play")
    return parser.parse_args(argv) if extra else arguments


def _app() -> _Parser:
    parser = _Parser(
        prog="lettergames",
        description="Opens Letter Games, on a sheet or a saved game if one is named.",
        epilog="commands that need no screen (each has --help):\n"
        + "\n".join(f"  {name:8}{about}" for name, about in _COMMANDS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a .snake or .lgame file")
    parser.add_argument(
        "--phones",
        type=launch.phone_address,
        metavar="ADDRESS:PORT",
        help="switch phones on at this address of the computer, and print the link to join by",
    )
    parser.add_argument("--version", action="version", version=f"Letter Games {__version__}")
    parser.set_defaults(run=launch.open_app)
    return parser


def _commands() -> _Parser:
    parser = _Parser(prog="lettergames")
    groups = parser.add_subparsers(required=True)
    parsers = {name: groups.add_parser(name, description=about) for name, about in _COMMANDS.items()}

    games = parsers["game"].add_subparsers(required=True, metavar="{check,moves,play}")
    check = games.add_parser("check", help="referee each game from its first action")
    moves = games.add_parser("moves", help="list the legal word plays of the first player whose turn is open")
    for command, run in ((check, game.check), (moves, game.moves)):
        command.add_argument("files", nargs="+", type=Path, metavar="FILE")
        _add_word_flags(command)
        command.set_defaults(run=run)
    moves.add_argument("--top", type=_number(1_000_000), metavar="N", help="list only the first N")
    _add_play_flags(games.add_parser("play", help="let computer players play a whole game"))

    words = parsers["word"]
    words.add_argument("spelled", nargs="+", metavar="WORD")
    words.add_argument("--dictionary", type=str.lower, choices=DICTIONARIES, default="standard")
    words.add_argument("--proper-names", action="store_true", help="count names of people and places too")
    _add_word_flags(words)
    words.set_defaults(run=word.look_up)

    sheets = parsers["sheet"].add_subparsers(required=True, metavar="{new,check,pdf}")
    _add_new_sheet_flags(sheets.add_parser("new", help="make a sheet of a chosen difficulty"))
    measure = sheets.add_parser("check", help="validate a sheet, and measure how often it is won")
    measure.add_argument("file", type=Path, metavar="FILE")
    measure.add_argument("--json", action="store_true", help="answer with one line of JSON")
    measure.set_defaults(run=sheet_making.check)
    _add_pdf_flags(sheets.add_parser("pdf", help="print sheets, for one player or a class"))
    return parser


def _add_pdf_flags(pdf: argparse.ArgumentParser) -> None:
    pdf.add_argument("files", nargs="*", type=Path, metavar="FILE", help="sheets, or PDFs that carry them")
    pdf.add_argument("--campaign", action="store_true", help="the campaign as a booklet, in place of files")
    pdf.add_argument("--copies", type=_number(MOST_COPIES), default=1, metavar="N", help="of each sheet")
    pdf.add_argument("--different", type=_number(99), metavar="N", help="N new sheets like the one named")
    pdf.add_argument("--difficulty", type=str.lower, choices=DIFFICULTIES, help="of the different sheets")
    pdf.add_argument("--names", type=Path, metavar="FILE", help="pupils' names, one to a sheet")
    _add_column_flag(pdf, "--names")
    pdf.add_argument("--first-names", action="store_true", help="with an initial where two are the same")
    pdf.add_argument("--paper", type=str.lower, choices=PAPERS, help="default: by your locale")
    pdf.add_argument("--per-page", type=int, choices=PER_PAGE, default=1, help="sheets to a page")
    pdf.add_argument("--large-print", action="store_true", help="text of up to 16 points, and darker letters")
    pdf.add_argument("--ink-saver", action="store_true", help="outlines, with no colour or shading")
    pdf.add_argument("--rules", action="store_true", help="add a page of rules with an example")
    pdf.add_argument("--key", action="store_true", help="add a picture of each sheet filled in")
    pdf.add_argument("--solution", action="store_true", help="add a winning game for each sheet")
    pdf.add_argument(
        "--word-list",
        type=str.lower,
        choices=WORD_LISTS,
        default=PrintOptions.word_list,
        help="a spelling list as words to copy, as look-cover-write-check columns, or as clues",
    )
    pdf.add_argument(
        "--age",
        type=_number(120),
        default=PrintOptions.age,
        metavar="N",
        help="the younger, the taller the lines",
    )
    pdf.add_argument("--capitals", action="store_true", help="even on a sheet that is in lower case")
    _add_seed_and_output(pdf, ".pdf", ".png")
    pdf.set_defaults(run=sheet.pdf)


def _add_play_flags(play: argparse.ArgumentParser) -> None:
    play.add_argument("game", type=str.lower, choices=[game.value for game in GAMES])
    play.add_argument("--sheet", type=Path, metavar="FILE", help="for snake; default: a new easy sheet")
    play.add_argument(
        "--level",
        dest="levels",
        action="append",
        type=_number(max(LEVELS)),
        metavar="L",
        help="1 (weakest) to 5, once for each player; default: level 3, alone in snake and twice in wordsnap",
    )
    _add_own_words_flag(play)
    _add_seed_and_output(play, GAME_SUFFIX)
    play.set_defaults(run=lambda arguments: GAMES[arguments.game].self_play.load()(arguments), json=False)


def _add_new_sheet_flags(new: argparse.ArgumentParser) -> None:
    new.add_argument(
        "--size", type=_size, metavar="10x10", help="columns and rows; default: to suit the words"
    )
    new.add_argument(
        "--difficulty", type=str.lower, choices=DIFFICULTIES, help="default: easy, or gentle with --spelling"
    )
    new.add_argument("--category", type=_category, metavar="NAME", help="such as animals or countries")
    new.add_argument("--spelling", type=Path, metavar="FILE", help="a file of words for the sheet to ask for")
    _add_column_flag(new, "--spelling")
    new.add_argument("--title", default="", metavar="TEXT", help="default: one is made up")
    switch = argparse.BooleanOptionalAction
    new.add_argument("--forwards-only", action=switch, help="default: on for a gentle spelling sheet")
    new.add_argument("--signposts", action=switch, help="mark where each word can start; default: if gentle")
    new.add_argument("--leap-always", action="store_true", help="leaps on every roll, not just 1, 2 and 6")
    new.add_argument("--capitals", action="store_true", help="a spelling sheet in capitals, not lower case")
    _add_seed_and_output(new, SHEET_SUFFIX)
    new.set_defaults(run=sheet_making.new)


def _add_seed_and_output(parser: argparse.ArgumentParser, *suffixes: str) -> None:
    parser.add_argument(
        "--seed", type=_number(2**64, least=0), metavar="N", help="the same seed gives the same result"
    )
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="FILE")
    parser.set_defaults(output_suffixes=suffixes)


def _add_own_words_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--words", type=Path, metavar="LIST", help="a file of words in place of the dictionary"
    )
    _add_column_flag(parser, "--words")


def _add_column_flag(parser: argparse.ArgumentParser, flag: str) -> None:
    parser.add_argument(
        "--column",
        dest="columns",
        action="append",
        metavar="NAME_OR_NUMBER",
        help=f"the column of the {flag} file to read; it may be repeated",
    )


def _add_word_flags(parser: argparse.ArgumentParser) -> None:
    _add_own_words_flag(parser)
    parser.add_argument("--json", action="store_true", help="answer with one line of JSON each")


def _number(most: int, least: int = 1) -> Callable[[str], int]:
    def convert(text: str) -> int:
        if not text.isdecimal() or not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f'"{text}" is not a number from {least} to {most:,}')
        return int(text)

    return convert


def _size(text: str) -> tuple[int, int]:
    sides = re.fullmatch(r"\s*(\d{1,3})\s*(?:[x×*]\s*(\d{1,3})\s*)?", text.lower())
    size = (int(sides[1]), int(sides[2] or sides[1])) if sides else None
    if not size or not all(side in SIZES for side in size):
        least, most = SIZES[0], SIZES[-1]
        raise argparse.ArgumentTypeError(f'"{text}" is not a size from {least}x{least} to {most}x{most}')
    return size


def _category(text: str) -> Category:
    try:
        return find_category(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None
