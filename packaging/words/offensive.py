"""The words that the computer never shows, and those of them that the family setting refuses."""

import fnmatch
import json
import re
from collections.abc import Iterable
from functools import cache

import curated
import scowl
import wordnet
from inflection import noun_and_verb_forms, with_s
from sources import npm_text
from spelling import fold, is_playable, squash

_USAGE_DOMAINS = ("obscenity.2", "ethnic_slur.1", "disparagement.1")


@cache
def _domain_keys() -> set[str]:
    return {wordnet.noun(name).key for name in _USAGE_DOMAINS}


def is_marked(synset: wordnet.Synset) -> bool:
    """Whether WordNet marks a sense as an obscenity, a slur or a disparagement."""
    return any(domain.key in _domain_keys() for domain in synset.linked(";u"))


@cache
def _flagged() -> set[str]:
    # cuss rates a word 0 where it is unlikely to be meant as a profanity (BANANA).
    cuss = re.findall(r"^  '?([a-z]+)'?: [12],?$", npm_text("cuss", "index.js"), re.MULTILINE)
    naughty = json.loads(npm_text("naughty-words", "en.json"))
    marked = [lemma for synset in wordnet.synsets().values() if is_marked(synset) for lemma in synset.lemmas]
    return {word for word in map(fold, [*cuss, *naughty, *marked]) if is_playable(word)}


@cache
def _vocabulary() -> set[str]:
    return scowl.words().keys() | scowl.names().keys() | _flagged()


@cache
def _listed(section: str, name: str = "offensive") -> set[str]:
    found: set[str] = set()
    for entry in map(squash, curated.tokens(name, section)):
        found.update(fnmatch.filter(_vocabulary(), entry) if "*" in entry else [entry])
    return found


def _inflected(stems: Iterable[str], innocent: set[str] | None = None) -> set[str]:
    innocent = innocent or set(curated.words("innocent"))
    found = set(stems) - innocent
    for stem in sorted(found):
        found.update(form for form in noun_and_verb_forms(stem) if form in _vocabulary())
        if not stem.endswith(("S", "ED", "ING", "MEN")):
            # A player's own list may hold a plural that ours do not.
            found.add(with_s(stem)[-1])
    return {word for word in found - innocent if is_playable(word)}


def _not_refused() -> set[str]:
    return set(curated.words("offensive", "not refused"))


@cache
def never_listed() -> set[str]:
    """The refused words that are also kept out of the names and the categories."""
    return _inflected(_listed("refused")) - _not_refused()


@cache
def family_refused() -> set[str]:
    return (never_listed() | _inflected(_listed("refused but listed"))) - _not_refused()


@cache
def never_shown() -> set[str]:
    return _inflected(_flagged() | _listed("hidden") | _listed("refused") | _listed("refused but listed"))


def not_for_children() -> set[str]:
    innocent = set(curated.words("children", "innocent"))
    return (_inflected(_listed("words", "children"), innocent) & _vocabulary()) - never_shown()


def rude_runs() -> set[str]:
    return set(curated.words("children", "runs")) - never_shown()
