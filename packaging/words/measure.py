"""Prints the figures of docs/developers/words.md from the files in resources/words/."""

import gzip
import json
import sqlite3
import sys
import zlib
from contextlib import closing
from dataclasses import dataclass

import curated
from sources import CHECKOUT
from spelling import fold, is_playable
from wordfreq import top_n_list

WORDS = CHECKOUT / "resources" / "words"
_VERDICTS = ("ordinary", "names", "abbreviations", "fragments", "other")
_SENSE_VERDICTS = ("ordinary", "odd", "undefined")


@dataclass(frozen=True)
class Coverage:
    """How a range of common words fares in the standard dictionary."""

    passed: int
    missed: list[str]
    refused: int
    unread: list[str]

    @property
    def share(self) -> float:
        return self.passed / (self.passed + len(self.missed))


def load(name: str) -> list[str]:
    return gzip.decompress((WORDS / f"{name}.txt.gz").read_bytes()).decode("ascii").split()


def defined_words() -> set[str]:
    with closing(sqlite3.connect(WORDS / "definitions.sqlite")) as database:
        blocks = database.execute("SELECT entries FROM block").fetchall()
    return {word for (block,) in blocks for word in json.loads(zlib.decompress(block))}


def coverage(verdicts: str, first: int, last: int) -> Coverage:
    """How many of the ordinary words among these ranks of wordfreq pass in standard."""
    tokens = {word for word in map(fold, top_n_list("en", last)[first - 1 :]) if is_playable(word)}
    standard = set(load("standard"))
    # KELLY passes as a rare word, but it is here as a name, so it earns nothing.
    names = set(load("names")).difference(load("everyday"))
    missed = sorted(tokens.intersection(curated.words(f"verdicts/{verdicts}", "ordinary")))
    read = {word for verdict in _VERDICTS for word in curated.words(f"verdicts/{verdicts}", verdict)}
    passed = (tokens & standard) - names - set(missed)
    return Coverage(len(passed), missed, len(tokens - standard), sorted(tokens - standard - read))


def first_senses() -> dict[str, int]:
    """How many words of a sample of everyday have each verdict on their first sense."""
    verdicts = {name: curated.words("verdicts/first-senses", name) for name in _SENSE_VERDICTS}
    # Drawn by checksum, so that adding a few words to the dictionary leaves the sample alone.
    sample = sorted(load("everyday"), key=lambda word: zlib.crc32(word.encode()))[:200]
    if sorted(sample) != sorted(word for words in verdicts.values() for word in words):
        sys.exit("lists/verdicts/first-senses.txt must hold each word of the sample once")
    return {name: len(words) for name, words in verdicts.items()}


def main() -> None:
    with_definition = defined_words()
    for name in ("everyday", "standard", "extended", "names"):
        words = load(name)
        defined = sum(word in with_definition for word in words) / len(words)
        two, three = (sum(len(word) == length for word in words) for length in (2, 3))
        print(f"{name}: {len(words):,} words, {two} of two letters, {three} of three; {defined:.1%} defined")
    standard = set(load("standard"))
    for name in ("never-shown", "family-refused", "not-for-children", "rude-runs"):
        print(f"{name}: {len(load(name)):,} words, {len(standard.intersection(load(name))):,} in standard")
    for path in sorted((WORDS / "categories").glob("*.json")):
        category = json.loads(path.read_text(encoding="utf-8"))
        print(f"{path.stem}: {len(category['known'])} known, {len(category['others']):,} others")
    print("first senses:", ", ".join(f"{count} {name}" for name, count in first_senses().items()))
    for verdicts, first, last in (("top", 1, 10_000), ("held-out", 10_001, 20_000)):
        found = coverage(verdicts, first, last)
        print(
            f"ranks {first:,} to {last:,}: {found.passed:,} of {found.passed + len(found.missed):,} ordinary "
            f"words pass ({found.share:.2%}); {found.refused:,} tokens are refused"
        )
        if found.unread:
            sys.exit(f"No verdict in lists/verdicts/{verdicts}.txt for: {' '.join(found.unread)}")


if __name__ == "__main__":
    main()
