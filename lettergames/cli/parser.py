"""The commands and their flags."""

import argparse
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from lettergames import __version__
from lettergames.cli import game, launch, sheet, word
from lettergames.cli.output import complain
from lettergames.core.house import DICTIONARIES
from lettergames.storage.fields import unknown

_COMMANDS = {
    "game": "check a saved game, or list its legal moves",
    "word": "say whether words count, and what they mean",
    "sheet": "print Letter Snake sheets",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(complain(f"{message} (see {self.prog} --help)"))


def parse(argv: Sequence[str]) -> argparse.Namespace:
    if argv and argv[0] in _COMMANDS:
        return _commands().parse_args(argv)
    parser = _app()
    arguments, extra = parser.parse_known_args(argv)
    file: Path | None = arguments.file
    if file and not file.suffix and not file.exists():
        parser.error(unknown("command or file", str(file), _COMMANDS))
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
    parser.add_argument("--version", action="version", version=f"Letter Games {__version__}")
    parser.set_defaults(run=launch.open_app)
    return parser


def _commands() -> _Parser:
    parser = _Parser(prog="lettergames")
    groups = parser.add_subparsers(required=True)
    parsers = {name: groups.add_parser(name, description=about) for name, about in _COMMANDS.items()}

    games = parsers["game"].add_subparsers(required=True, metavar="{check,moves}")
    check = games.add_parser("check", help="referee each game from its first action")
    moves = games.add_parser("moves", help="list the legal word plays of the first player whose turn is open")
    for command, run in ((check, game.check), (moves, game.moves)):
        command.add_argument("files", nargs="+", type=Path, metavar="FILE")
        _add_word_flags(command)
        command.set_defaults(run=run)
    moves.add_argument("--top", type=_number(1_000_000), metavar="N", help="list only the first N")

    words = parsers["word"]
    words.add_argument("spelled", nargs="+", metavar="WORD")
    words.add_argument("--dictionary", type=str.lower, choices=DICTIONARIES, default="standard")
    words.add_argument("--proper-names", action="store_true", help="count names of people and places too")
    _add_word_flags(words)
    words.set_defaults(run=word.look_up)

    pdf = (
        parsers["sheet"]
        .add_subparsers(required=True, metavar="{pdf}")
        .add_parser("pdf", help="one page a sheet")
    )
    pdf.add_argument("files", nargs="+", type=Path, metavar="FILE")
    pdf.add_argument("--paper", type=str.lower, choices=("a4", "letter"), help="default: by your locale")
    pdf.add_argument("--copies", type=_number(999), default=1, metavar="N", help="of each sheet")
    pdf.add_argument("-o", "--output", type=Path, required=True, metavar="FILE")
    pdf.set_defaults(run=sheet.pdf)
    return parser


def _add_word_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--words", type=Path, metavar="LIST", help="a file of words in place of the dictionary"
    )
    parser.add_argument("--json", action="store_true", help="answer with one line of JSON each")


def _number(most: int) -> Callable[[str], int]:
    def convert(text: str) -> int:
        if not text.isdecimal() or not 1 <= int(text) <= most:
            raise argparse.ArgumentTypeError(f'"{text}" is not a number from 1 to {most:,}')
        return int(text)

    return convert
