"""Everyday, standard and extended: which words they hold, and in what order."""

from functools import cache

import curated
import scowl
import wordnet
from frequency import commonest_first, zipf
from inflection import noun_and_verb_forms, with_s
from offensive import never_shown

_COMMON_SIZE, _FAMILIAR_SIZE, _STANDARD_SIZE = 35, 60, 70
_COMMON_ZIPF, _FREQUENT_ZIPF = 2.0, 3.0
# wordfreq counts a spelling in all its uses. A word that SCOWL finds rare and wordfreq finds common owes that
# to a name (KELLY) or an abbreviation (SEPT), so its score is held down to these.
_MOSTLY_NAME_CEILING, _NOT_EVERYDAY_CEILING, _RARE_CEILING, _EXTENDED_CEILING = 3.4, 2.6, 2.2, 1.8
_THING_CATEGORIES = ("animals", "foods", "colours", "body-parts", "clothes", "sports", "jobs")


def _short(*sections: str) -> set[str]:
    return {word for section in sections for word in curated.words("short-words", section)}


def _from_scowl(largest: int) -> set[str]:
    """Words of two letters come from the curated list alone."""
    found = {word for word, size in scowl.words().items() if size <= largest and len(word) > 2}
    return found - _short("not words") - set(curated.words("withdrawn", "from every dictionary"))


def _chosen_for_everyday() -> set[str]:
    added = {*curated.words("added", "everyday"), *curated.words("added", "everyday after the sample")}
    return _short("two everyday", "three everyday") | added


@cache
def standard() -> set[str]:
    added = {*curated.words("added", "standard"), *curated.words("added", "after the sample")}
    added.update(curated.words("newer", "standard"), curated.words("newer", "inflections"))
    return (
        _from_scowl(_STANDARD_SIZE)
        | _chosen_for_everyday()
        | _short("two standard", "three standard")
        | added
    )


@cache
def extended() -> set[str]:
    return standard() | _from_scowl(80) | _short("two extended", "three extended")


def _expected_forms(stem: str) -> list[str]:
    """SCOWL inflects freely (DINNERED, SAMES), so WordNet says which forms a stem really takes."""
    parts = {sense.part for sense in wordnet.senses().get(stem, []) if sense.lemma.islower()}
    if "v" in parts:
        return noun_and_verb_forms(stem)
    return with_s(stem) if "n" in parts else []


def _newer_forms(stem: str) -> list[str]:
    """WordNet cannot say which forms PIXELATE takes, and has DRUID only as a name."""
    is_known = any(sense.lemma.islower() for sense in wordnet.senses().get(stem, []))
    return _expected_forms(stem) if is_known else noun_and_verb_forms(stem)


@cache
def _not_everyday() -> set[str]:
    listed = *curated.words("not-everyday", "not everyday"), *curated.words("withdrawn", "from everyday")
    return never_shown().union(_short("three standard only"), listed)


@cache
def plain_words() -> set[str]:
    """The common part of everyday. Its other words are often names too (BERYL, PAISLEY)."""
    common, familiar, barred = _from_scowl(_COMMON_SIZE), _from_scowl(_FAMILIAR_SIZE), _not_everyday()
    members = {word for name in _THING_CATEGORIES for word in curated.words(f"categories/{name}", "known")}
    found = {word for word in common if zipf(word) >= _COMMON_ZIPF}
    found |= {
        word for word in familiar - scowl.names().keys() if zipf(word) >= _FREQUENT_ZIPF and len(word) > 3
    }
    found = (found | _chosen_for_everyday() | (members & standard())) - barred
    # A player who may use a frequent word expects its plural and its tenses too.
    for stem in sorted(found):
        if len(stem) > 2 and (zipf(stem) >= _FREQUENT_ZIPF or stem in members):
            allowed = common if stem in common else familiar
            found.update(form for form in _expected_forms(stem) if form in allowed)
    return found - barred


@cache
def everyday() -> set[str]:
    found = set(plain_words())
    for stem in curated.words("newer", "everyday"):
        found.update([stem], (form for form in _newer_forms(stem) if form in standard() and zipf(form) > 0))
    return found - _not_everyday()


@cache
def _mostly_names() -> set[str]:
    return set(curated.words("not-everyday", "mostly names"))


@cache
def _suspect() -> set[str]:
    return scowl.names().keys() | set(curated.words("not-everyday", "not everyday"))


def score(word: str) -> float:
    """The Zipf frequency of a word in its lower-case use, as well as we can tell."""
    if word in everyday():
        return min(zipf(word), _MOSTLY_NAME_CEILING) if word in _mostly_names() else zipf(word)
    if word not in standard():
        return min(zipf(word), _EXTENDED_CEILING)
    if word in _suspect() or len(word) <= 3:
        rare = scowl.words().get(word, _STANDARD_SIZE) > _FAMILIAR_SIZE
        return min(zipf(word), _RARE_CEILING if rare else _NOT_EVERYDAY_CEILING)
    return min(zipf(word), _FREQUENT_ZIPF)


def withdrawn() -> set[str]:
    return {
        *curated.words("withdrawn", "from every dictionary"),
        *curated.words("withdrawn", "from everyday"),
    }


def ranked(words: set[str]) -> list[str]:
    return commonest_first(words, score)
