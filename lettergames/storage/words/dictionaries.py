"""The word lists that ship with the app, and the judge that an agreement calls for."""

import gzip
from functools import cache, lru_cache
from itertools import chain

from lettergames.core.lexicon import Lexicon
from lettergames.core.word_judge import Agreement, Judge
from lettergames.storage.home.settings import Settings
from lettergames.storage.resources import resource
from lettergames.storage.words.own_lists import load_own_list


def _text(name: str) -> str:
    return gzip.decompress(resource("words", f"{name}.txt.gz").read_bytes()).decode("ascii")


def shipped_words(name: str) -> list[str]:
    return _text(name).split()


def is_shipped(word: str, name: str) -> bool:
    """Whether a list has a word. For one question this is quicker than loading the list."""
    return f"\n{word}\n" in f"\n{_text(name)}"


@lru_cache(maxsize=2)
def dictionary(name: str, proper_names: bool) -> Lexicon:
    return Lexicon(chain(shipped_words(name), shipped_words("names") if proper_names else ()))


@cache
def withdrawn() -> list[str]:
    """The words that an earlier release accepted, and that its saved games may therefore hold."""
    return shipped_words("withdrawn")


@cache
def never_shown() -> frozenset[str]:
    """The words that the computer never plays, lists or suggests."""
    return frozenset(shipped_words("never-shown"))


@cache
def not_for_children() -> frozenset[str]:
    """The never-shown words, and milder ones that a teacher would not print: BOMB, BRA, DRUGS."""
    return never_shown().union(shipped_words("not-for-children"))


@cache
def never_spelled() -> frozenset[str]:
    """What the letters of a grid must not spell: those words, and runs such as FCK."""
    return not_for_children().union(shipped_words("rude-runs"))


@cache
def familiar() -> frozenset[str]:
    """The everyday words that a child of nine knows."""
    return frozenset(shipped_words("familiar"))


@cache
def unpleasant() -> frozenset[str]:
    """Harmless words that nobody likes to be offered: PUS, SCAB."""
    return frozenset(shipped_words("unpleasant"))


@cache
def family_refused() -> frozenset[str]:
    return frozenset(shipped_words("family-refused"))


def agreed_lexicon(agreement: Agreement) -> Lexicon:
    if agreement.word_list is None:
        return dictionary(agreement.dictionary, agreement.proper_names)
    return Lexicon(
        chain(load_own_list(agreement.word_list), shipped_words("names") if agreement.proper_names else ())
    )


def judge_with(lexicon: Lexicon, agreement: Agreement, settings: Settings) -> Judge:
    offensive = family_refused() if settings.family else frozenset()
    return Judge(lexicon, agreement, settings.house_words, settings.banned, offensive)
