"""`lettergames word`."""

from argparse import Namespace

from lettergames.cli.list_files import OwnWords
from lettergames.cli.output import FINE, NO, answer
from lettergames.core.spelling import fold, is_spelled
from lettergames.core.word_judge import Agreement
from lettergames.storage.home.settings import SETTINGS
from lettergames.storage.words.definitions import define
from lettergames.storage.words.dictionaries import agreed_lexicon, judge_with
from lettergames.storage.words.evidence import evidence


def look_up(arguments: Namespace) -> int:
    own = OwnWords(arguments)
    agreement = Agreement(
        arguments.dictionary, arguments.proper_names, arguments.words and arguments.words.name
    )
    judge = judge_with(own.lexicon or agreed_lexicon(agreement), agreement, SETTINGS.load())
    status = FINE
    for word in (fold(text.strip()) for text in arguments.spelled):
        ok = judge.accepts(word)
        definition = define(word) if ok else None
        lines = [judge.ruling(word), *(definition or "").splitlines()]
        if not (ok or arguments.json or judge.forbids(word)) and is_spelled(word):
            lines.append(evidence(word))
        answer(arguments.json, {"word": word, "ok": ok, "definition": definition}, "\n  ".join(lines))
        status = status if ok else NO
    own.report()
    return status
