"""The text that the app shows for each word, with inflections led back to their stems."""

from dataclasses import dataclass
from functools import cache
from math import inf

import categories
import glosses
import wordnet
from dictionaries import everyday, extended, standard
from frequency import zipf
from inflection import with_ending, with_s
from meanings import (
    Meaning,
    in_part,
    is_well_known_member,
    last_resort,
    meanings,
    weight,
    written,
    written_for_one_part,
)
from names import names
from offensive import never_shown

_PLURAL, _PRESENT, _PAST, _ING = "plural", "present tense", "past form", "-ing form"
_MORE, _MOST = "comparative", "superlative"
_PART_OF_KIND = {_PLURAL: "n", _PRESENT: "v", _PAST: "v", _ING: "v", _MORE: "a", _MOST: "a"}


@dataclass(frozen=True)
class Origin:
    """The stem of an inflected word, and the kind of inflection."""

    stem: str
    kind: str

    @property
    def senses(self) -> list[Meaning]:
        return in_part(self.stem, _PART_OF_KIND[self.kind])

    @property
    def loose_senses(self) -> list[Meaning]:
        """Also for a noun used as a verb (SHOWCASED), or an adjective used as a noun (CASUALS)."""
        part = {_PLURAL: "a", _PAST: "n", _ING: "n"}.get(self.kind)
        return self.senses or (in_part(self.stem, part) if part and self.stem in standard() else [])

    @property
    def weight(self) -> int:
        return weight(self.stem, _PART_OF_KIND[self.kind])


@cache
def _vocabulary() -> set[str]:
    members = (categories.members(name) for name in categories.LABELS)
    # A never-shown word is defined only where we wrote out its innocent sense.
    return extended().union(names(), *members) - (never_shown() - written().keys())


def _irregular_kind(form: str, part: str) -> str:
    if part == "n":
        return _PLURAL
    if part == "a":
        return _MOST if form.endswith("ST") else _MORE
    return _ING if form.endswith("ING") else _PRESENT if form.endswith("S") else _PAST


def _regular(stem: str) -> list[tuple[str, str]]:
    forms = [(form, kind) for kind in (_PLURAL, _PRESENT) for form in with_s(stem)]
    if stem.endswith("MAN"):
        forms.append((stem[:-3] + "MEN", _PLURAL))
    forms += [
        (form, kind) for ending, kind in (("ED", _PAST), ("ING", _ING)) for form in with_ending(stem, ending)
    ]
    # Without a form in -EST, the one in -ER is someone who does a thing.
    if extended().intersection(with_ending(stem, "EST")):
        forms += [
            (f, kind) for ending, kind in (("ER", _MORE), ("EST", _MOST)) for f in with_ending(stem, ending)
        ]
    return forms


@cache
def _origins() -> dict[str, Origin]:
    """The likeliest stem of every word that can be an inflection."""
    pairs = [(form, Origin(stem, kind)) for stem in sorted(_vocabulary()) for form, kind in _regular(stem)]
    for part in "nva":
        for form, stems in wordnet.irregular(part).items():
            pairs += [(form, Origin(stem, _irregular_kind(form, part))) for stem in stems if stem != form]
    found: dict[str, list[Origin]] = {}
    for form, origin in pairs:
        if form in _vocabulary() and origin.stem in _vocabulary() and _is_plausible(form, origin):
            found.setdefault(form, []).append(origin)
    return {form: max(origins, key=_likelihood) for form, origins in found.items()}


def _is_plausible(form: str, origin: Origin) -> bool:
    if meanings(form) and origin.kind == _PAST and form == origin.stem + "D" and form.endswith("EED"):
        # SEED is not a form of SEE, but FREED and AGREED are forms of FREE and AGREE.
        return not weight(form, "nv") and bool(origin.senses)
    if len(origin.stem) == 2:
        return bool(origin.senses) and not meanings(form)
    return bool(origin.senses) or (not meanings(form) and form in extended() and bool(origin.loose_senses))


def _likelihood(origin: Origin) -> tuple[bool, bool, bool, float, float]:
    # SWANS and JUMPS are plurals unless the verb is by far the commoner use.
    favoured = float(origin.weight)
    if origin.kind == _PLURAL:
        favoured = inf if is_well_known_member(origin.stem) else 3 * favoured + 3
    stem = origin.stem
    return bool(origin.senses), stem in everyday(), stem in standard(), favoured, zipf(stem)


def _stands_alone(word: str, origin: Origin) -> bool:
    """Whether a word that looks like an inflection is mostly a word of its own: BUILDING, PHYSICS, NUMBER."""
    if word not in extended() or (word in everyday() and origin.stem not in everyday()):
        return True
    if is_well_known_member(word) and origin.kind != _PLURAL:
        return True
    if origin.kind in (_MORE, _MOST):
        return weight(word, "nv") > 0 and 4 * weight(word, "nv") >= origin.weight
    if origin.kind in (_PLURAL, _PRESENT):
        return weight(word) > origin.weight and zipf(word) > zipf(origin.stem)
    return 3 * weight(word) > origin.weight or (not origin.weight and zipf(word) > zipf(origin.stem))


def _two(senses: list[Meaning]) -> list[str]:
    return list(dict.fromkeys(sense.line for sense in senses))[:2]


def _inflection(heading: str, stem_senses: list[Meaning], own: list[Meaning]) -> list[str]:
    if own:
        return [heading, stem_senses[0].line, f"also {own[0].line}"]
    return [heading, *_two(stem_senses)]


def _lines(word: str) -> list[str]:
    own = meanings(word)
    if word in written():
        first = written()[word][0]
        if not first.startswith(">"):
            return _two(own)
        heading = first.removeprefix("> ")
        stem = heading.split()[-1]
        part = next((part for kind, part in _PART_OF_KIND.items() if heading.startswith(kind)), "v")
        return _inflection(heading, in_part(stem, part) or meanings(stem), own)
    origin = _origins().get(word)
    if origin is None:
        return _two(own or last_resort(word))
    heading = f"{origin.kind} of {origin.stem}"
    if own and _stands_alone(word, origin):
        related = (
            origin.stem in everyday() and word in extended() and origin.weight > 0 and origin.kind != _MORE
        )
        return [own[0].line, f"also the {heading}"] if related else _two(own)
    # DRAWER and BOUND are nouns too; a plural's other senses count only if WordNet's texts use them.
    other_word = origin.kind in (_MORE, _PAST)
    used = [sense for sense in own if sense.weight or (other_word and sense.part == "n")]
    return _inflection(heading, origin.loose_senses, [sense for sense in used if sense not in origin.senses])


def definitions() -> dict[str, str]:
    texts = {word: "\n".join(_lines(word)) for word in sorted(_vocabulary())}
    ours = [*written(), *written_for_one_part()]
    if lost := [word for word in ours if word not in texts or not glosses.is_clean(texts[word])]:
        raise ValueError(f"In no word list, or defined with a never-shown word: {' '.join(lost)}")
    return {word: text for word, text in texts.items() if text and glosses.is_clean(text)}
