"""`lettergames game check` and `game moves`."""

from argparse import Namespace
from collections.abc import Callable, Container
from pathlib import Path

from lettergames.cli.list_files import OwnWords
from lettergames.cli.output import BAD_CALL, FINE, NO, answer, complain
from lettergames.cli.reports import AnyState, legal_moves, standing
from lettergames.core.history import RefusedAt
from lettergames.core.lexicon import Lexicon
from lettergames.storage.files import FileProblem, file_errors
from lettergames.storage.formats.codec import Json
from lettergames.storage.formats.game_file import read_game
from lettergames.storage.words.dictionaries import dictionary, never_shown, withdrawn

Report = Callable[[AnyState, Lexicon], tuple[Json, str]]


def check(arguments: Namespace) -> int:
    return _referee_all(arguments, lambda state, _: standing(state))


def moves(arguments: Namespace) -> int:
    # With the user's own list, every move that it allows is reported.
    hidden: Container[str] = () if arguments.words else never_shown()
    return _referee_all(arguments, lambda state, lexicon: legal_moves(state, lexicon, hidden, arguments.top))


def _referee_all(arguments: Namespace, report: Report) -> int:
    own = OwnWords(arguments)
    status = max([_referee(path, own.lexicon, report, arguments.json) for path in arguments.files])
    if status != BAD_CALL:
        own.report()
    return status


def _referee(path: Path, own: Lexicon | None, report: Report, as_json: bool) -> int:
    try:
        file = read_game(path)
        lexicon = own or dictionary(file.agreement.dictionary, file.agreement.proper_names)
        with file_errors(path):
            state = file.referee(own or lexicon.plus(withdrawn())).state
    except FileProblem as problem:
        if as_json:
            answer(True, {"ok": False, "error": str(problem)}, "")
        return complain(problem)
    except RefusedAt as error:
        reason, message = error.refusal.reason, error.refusal.message
        data = {"ok": False, "action": error.index, "reason": reason, "message": message}
        answer(as_json, data, f"{path}: action {error.index} is refused ({reason}). {message}")
        return NO
    data, text = report(state, lexicon)
    answer(as_json, data, f"{path}: {text}")
    return FINE
