"""The categories of Letter Snake: a short list to suggest from, and a generous one to judge by."""

from collections.abc import Iterable
from functools import cache

import curated
import people
import places
import wordnet
from dictionaries import extended, plain_words
from inflection import with_s
from offensive import is_marked, never_listed, never_shown
from spelling import is_letters, is_playable, squash

# Name: what completes "Ink 1 ..." and "Ink 3 ...".
LABELS = {
    "countries": ("country", "countries"),
    "cities": ("city", "cities"),
    "first-names": ("first name", "first names"),
    "animals": ("animal", "animals"),
    "foods": ("food", "foods"),
    "colours": ("colour", "colours"),
    "body-parts": ("body part", "body parts"),
    "clothes": ("item of clothing", "items of clothing"),
    "sports": ("sport", "sports"),
    "jobs": ("job", "jobs"),
}
OF_NAMES = ("countries", "cities", "first-names")


def _listed(name: str, section: str) -> list[str]:
    return curated.words(f"categories/{name}", section)


def known(name: str) -> list[str]:
    return _listed(name, "known")


@cache
def synsets(name: str) -> dict[str, wordnet.Synset]:
    """The senses that make a word a member of a category of things."""
    inside = wordnet.below(curated.tokens(f"categories/{name}", "roots"))
    return {key: synset for key, synset in inside.items() if not is_marked(synset)}


def _from_source(name: str) -> Iterable[str]:
    if name == "countries":
        return places.countries()
    if name == "cities":
        # A small town that is spelt like a plain word (DEAL, SALE) would let that word pass as a city.
        return places.large_cities() | (places.cities().keys() - plain_words())
    if name == "first-names":
        return people.usual_first_names() | (people.first_names() - plain_words())
    # A lemma with a capital is mostly a Latin name, unless it is a plain word too (Labrador, Brie).
    lemmas = (lemma for synset in synsets(name).values() for lemma in synset.lemmas)
    return (w for lemma in lemmas if is_playable(w := squash(lemma)) and (lemma.islower() or w in extended()))


@cache
def _irregular_plurals() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for form, stems in wordnet.irregular("n").items():
        for stem in stems:
            found.setdefault(stem, []).append(form)
    return found


def plurals(word: str) -> list[str]:
    forms = with_s(word) + _irregular_plurals().get(word, [])
    if word.endswith("MAN"):
        forms.append(word[:-3] + "MEN")
    in_dictionary = [form for form in forms if form in extended()]
    # A dictionary word with no plural there has none; a compound such as POLARBEAR follows the rule.
    return in_dictionary if word in extended() or word.endswith("S") else forms[-1:]


@cache
def members(name: str) -> set[str]:
    barred = set(_listed(name, "not members")) | never_listed()
    found = {word for word in _from_source(name) if len(word) > 2} - barred
    found |= {*known(name), *_listed(name, "accepted")}
    if name not in OF_NAMES:
        found |= {form for word in found for form in plurals(word)} - barred
    return {word for word in found if is_letters(word)} - never_listed()


def document(name: str) -> dict[str, object]:
    one, many = LABELS[name]
    shown = [word for word in known(name) if word not in never_shown()]
    return {"one": one, "many": many, "known": shown, "others": sorted(members(name).difference(shown))}
