"""A word's own senses, the ordinary one first: ours where we wrote some, else WordNet's."""

import re
from dataclasses import dataclass, replace
from functools import cache

import categories
import curated
import glosses
import places
import wordnet
from dictionaries import everyday, extended
from offensive import never_shown

_PARTS = {"noun": "n", "verb": "v", "adjective": "a", "adverb": "r"}
# Our own senses outweigh any that WordNet counted.
_OWN_WEIGHT = 100_000
# A sense met this often in WordNet's texts comes before a category's sense: BACK, FLY, TOP.
_DOMINANT = 25
_BRITISH = (
    ("ISATION", "IZATION"),
    ("ISE", "IZE"),
    ("ISER", "IZER"),
    ("YSE", "YZE"),
    ("OUR", "OR"),
    ("TRE", "TER"),
)


@dataclass(frozen=True)
class Meaning:
    """One line of a definition, with its part of speech."""

    line: str
    part: str  # n, v, a or r, or "" for a sense that takes no inflection.
    weight: int = 0


@cache
def written() -> dict[str, list[str]]:
    """Our own lines for each word. One that starts with > names a stem."""
    found: dict[str, list[str]] = {}
    for name in ("two-letters", "function-words", "mended", "ordinary", "missing", "newer"):
        for entry in curated.lines(f"definitions/{name}"):
            spellings, text = entry.split(" ", 1)
            for word in spellings.upper().split("/"):
                if word in found:
                    raise ValueError(f"{word} is defined twice in lists/definitions/")
                found[word] = text.split(" | ")
    return found


@cache
def written_for_one_part() -> dict[str, list[str]]:
    """Our own lines that leave a word's other parts of speech to WordNet."""
    entries = (entry.split(" ", 1) for entry in curated.lines("definitions/one-part"))
    return {word.upper(): text.split(" | ") for word, text in entries}


def _own(word: str) -> list[Meaning]:
    lines = [line for line in written().get(word, []) if not line.startswith(">")]
    return [Meaning(line, _PARTS.get(line.split(":")[0], ""), _OWN_WEIGHT) for line in lines]


@cache
def _things() -> dict[str, list[str]]:
    """The categories in which each well-known thing is."""
    found: dict[str, list[str]] = {}
    for name in categories.LABELS:
        if name not in categories.OF_NAMES:
            for word in categories.known(name):
                found.setdefault(word, []).append(name)
    return found


@cache
def _famous(name: str) -> set[str]:
    return set(categories.known(name))


def _is_plain(sense: wordnet.Sense) -> bool:
    """Not a name, and not a phrase whose letters happen to spell the word (A WAY, DO IT)."""
    return sense.lemma.islower() and sense.lemma.isalpha()


def _senses(word: str) -> list[wordnet.Sense]:
    """WordNet's senses that belong to this word, the most used first."""
    every = [s for s in wordnet.senses().get(word, []) if not s.lemma.isupper() and "." not in s.lemma]
    plain = [sense for sense in every if _is_plain(sense)]
    capital = [sense for sense in every if not sense.lemma.islower() and sense.lemma.isalpha()]
    if word in everyday() and plain:
        chosen = plain
    else:
        chosen = (plain + capital if word in extended() else capital + plain) or every
        if word in extended() and not plain and not capital:
            chosen = [sense for sense in every if sense.part == "n" or "_" not in sense.lemma]
    return sorted(chosen, key=lambda sense: (-sense.count, sense.number, "navr".index(sense.part)))


def _with_category_first(word: str, senses: list[wordnet.Sense]) -> list[wordnet.Sense]:
    """A child who plays SHRIMP or DATE means the animal or the food."""
    inside = [
        s for name in _things().get(word, []) for s in senses if s.synset.key in categories.synsets(name)
    ]
    if not inside:
        return senses
    others = [sense for sense in senses if sense != inside[0]]
    if inside[0] == senses[0]:
        return senses
    # Most colours are named after a thing, which comes first.
    outweighed = _things()[word] == ["colours"] or others[0].count >= max(_DOMINANT, 4 * inside[0].count)
    return [others[0], inside[0], *others[1:]] if outweighed else [inside[0], *others]


def _without_name_calling(senses: list[wordnet.Sense]) -> list[wordnet.Sense]:
    """Where an animal's or a food's name is also said of a person, it is seldom kind (WEASEL, TOMATO)."""
    nouns = [sense for sense in senses if sense.part == "n" and sense.lemma.islower()]
    if not nouns or nouns[0].synset.topic not in (wordnet.ANIMALS, wordnet.FOODS, wordnet.PLANTS):
        return senses
    return [sense for sense in senses if sense.synset.topic != wordnet.PEOPLE or not sense.lemma.islower()]


def _with_our_parts(word: str, found: list[Meaning]) -> list[Meaning]:
    """Our lines for a part of speech take the place and the weight of WordNet's first sense in it."""
    ours: dict[str, list[str]] = {}
    for line in written_for_one_part().get(word, []):
        ours.setdefault(_PARTS[line.split(":")[0]], []).append(line)
    mended: list[Meaning] = []
    for meaning in found:
        if meaning.part in ours:
            mended += [replace(meaning, line=line) for line in ours[meaning.part]]
            ours[meaning.part] = []
        else:
            mended.append(meaning)
    return mended


def _from_wordnet(word: str) -> list[Meaning]:
    fit = _with_category_first(word, _without_name_calling([s for s in _senses(word) if glosses.line(s)]))
    # A second sense that WordNet's texts never used is mostly obscure, unless it is a new part of speech.
    found = [
        Meaning(str(glosses.line(sense)), sense.part, sense.count)
        for place, sense in enumerate(fit)
        if place == 0 or sense.count or sense.number == 1 or not fit[0].count or word in _things()
    ]
    return _with_our_parts(word, found)


def _as_country(word: str) -> list[Meaning]:
    continent = places.countries().get(word)
    if not continent or word not in categories.members("countries"):
        return []
    kind = "country" if word in _famous("countries") else "country or territory"
    return [Meaning(f"name: a {kind} in {continent}", "")]


def _as_city(word: str) -> list[Meaning]:
    country = places.cities().get(word)
    if not country or word not in categories.members("cities"):
        return []
    article = (
        "the " if re.search(r"^United|Republic|Islands|Netherlands|Philippines|Territories", country) else ""
    )
    kind = "city" if word in places.large_cities() else "town or city"
    return [Meaning(f"name: a {kind} in {article}{country}", "")]


def _as_first_name(word: str) -> list[Meaning]:
    return [Meaning("name: a first name", "")] if word in categories.members("first-names") else []


def _as_famous_name(word: str) -> list[Meaning]:
    """WordNet's countries are those of 2006, and its first CAIRO is in Illinois."""
    city = _as_city(word) if word in _famous("cities") else []
    return _as_country(word) + city + (_as_first_name(word) if word in _famous("first-names") else [])


def _from_relative(word: str) -> list[Meaning]:
    """For a word that WordNet lacks, what its American spelling or its adjective says."""
    for british, american in _BRITISH:
        if (
            word.endswith(british)
            and len(word) > 5
            and (found := _from_wordnet(word[: -len(british)] + american))
        ):
            return found
    for ending, pattern in (("LY", "adverb: in a way that is {}"), ("NESS", "noun: the state of being {}")):
        stem = word.removesuffix(ending)
        for adjective in (stem, stem[:-1] + "Y" if stem.endswith("I") else stem, stem + "LE"):
            senses = _from_wordnet(adjective) if stem != word and len(adjective) > 3 else []
            if adjective not in never_shown() and any(sense.part == "a" for sense in senses):
                return [Meaning(pattern.format(adjective.lower()), _PARTS[pattern.split(":")[0]])]
    return []


@cache
def meanings(word: str) -> list[Meaning]:
    if word in written():
        return _own(word)
    if word in never_shown():
        return []
    found = _from_wordnet(word)
    if named := _as_famous_name(word):
        if word not in everyday():
            return named
        # Only a place is worth the second line of a plain word: BATH, but not MARK.
        return found[:1] + named + found[1:] if named != _as_first_name(word) else found
    return found or (_from_relative(word) if word in extended() else [])


def is_well_known_member(word: str) -> bool:
    return word in _things() or bool(_as_famous_name(word))


def last_resort(word: str) -> list[Meaning]:
    return [] if word in everyday() else _as_first_name(word) + _as_city(word)


@cache
def in_part(word: str, part: str) -> list[Meaning]:
    """A stem's senses in one part of speech. WordNet fills in where our own lines leave that part out."""
    found = [
        meaning for meaning in meanings(word) if meaning.part == part and not meaning.line.startswith("name")
    ]
    if found or word not in written() or len(word) == 2 or written()[word][0].startswith("name"):
        return found
    return [meaning for meaning in _from_wordnet(word) if meaning.part == part]


def weight(word: str, part: str = "navr") -> int:
    """How often WordNet's texts use a word in these parts of speech."""
    return sum(s.count for s in wordnet.senses().get(word, []) if s.part in part and _is_plain(s))
