"""Reads the WordNet 3.0 database files."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from sources import WORDNET
from spelling import squash

PARTS = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}
# Some of the lexicographer files, by number.
ANIMALS, FOODS, PEOPLE, PLANTS = 5, 13, 18, 20
_SENSE_KEY_PARTS = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}


@dataclass(frozen=True, eq=False)
class Synset:
    """A WordNet set of synonyms, with its gloss and its links to other sets."""

    key: str  # The part of speech and the offset, such as n02084071.
    topic: int  # The number of the lexicographer file.
    lemmas: tuple[str, ...]
    pointers: tuple[tuple[str, str], ...]
    gloss: str

    def linked(self, *symbols: str) -> list["Synset"]:
        return [synsets()[key] for symbol, key in self.pointers if symbol in symbols]


@dataclass(frozen=True, eq=False)
class Sense:
    """One word in one synset."""

    lemma: str  # As written, with its capitals and underscores.
    synset: Synset
    number: int
    count: int  # How often the sense was met in WordNet's tagged texts.

    @property
    def part(self) -> str:
        return self.synset.key[0]


def _lines(name: str) -> list[str]:
    lines = (WORDNET / name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if not line.startswith(" ")]


def _parse(part: str, line: str) -> Synset:
    head, gloss = line.split("|", 1)
    fields = head.split()
    end = 4 + 2 * int(fields[3], 16)
    lemmas = tuple(re.sub(r"\(\w+\)$", "", lemma) for lemma in fields[4:end:2])
    starts = range(end + 1, end + 1 + 4 * int(fields[end]), 4)
    pointers = tuple((fields[i], fields[i + 2].replace("s", "a") + fields[i + 1]) for i in starts)
    return Synset(part + fields[0], int(fields[1]), lemmas, pointers, gloss.strip())


@cache
def synsets() -> dict[str, Synset]:
    parsed = (_parse(part, line) for part, name in PARTS.items() for line in _lines(f"data.{name}"))
    return {synset.key: synset for synset in parsed}


@cache
def senses() -> dict[str, list[Sense]]:
    """Every sense, under its lemma in the game's spelling, in WordNet's order."""
    found: dict[str, list[Sense]] = defaultdict(list)
    for line in _lines("index.sense"):
        key, offset, number, count = line.split()
        name, rest = key.split("%")
        synset = synsets()[_SENSE_KEY_PARTS[rest[0]] + offset]
        # Where a synset has both "earth" and "Earth", the lower-case one sorts last.
        written = [lemma for lemma in synset.lemmas if lemma.lower() == name]
        if written:
            found[squash(name)].append(Sense(max(written), synset, int(number), int(count)))
    return {word: sorted(group, key=lambda sense: sense.number) for word, group in found.items()}


@cache
def irregular(part: str) -> dict[str, list[str]]:
    """Irregular forms, each with its stems."""
    found: dict[str, list[str]] = defaultdict(list)
    for line in _lines(f"{PARTS[part]}.exc"):
        form, *stems = line.split()
        if form.isalpha():
            found[squash(form)] += [squash(stem) for stem in stems]
    return dict(found)


def noun(name: str) -> Synset:
    """The synset that a name such as dog.1 stands for."""
    lemma, number = name.split(".")
    wanted = (lemma, "n", int(number))
    return next(s.synset for s in senses()[squash(lemma)] if (s.lemma.lower(), s.part, s.number) == wanted)


def below(names: Iterable[str], *, instances: bool = False) -> dict[str, Synset]:
    """The named synsets and every kind of them."""
    symbols = ("~", "~i") if instances else ("~",)
    found: dict[str, Synset] = {}
    waiting = [noun(name) for name in names]
    while waiting:
        synset = waiting.pop()
        if synset.key not in found:
            found[synset.key] = synset
            waiting += synset.linked(*symbols)
    return found
