"""Turns a WordNet sense into a line fit for a child, or refuses it."""

import re
from functools import cache

import wordnet
from offensive import family_refused, is_marked, never_shown
from spelling import fold, squash

_LABELS = {"n": "noun", "v": "verb", "a": "adjective", "r": "adverb"}
_SHORT_CLAUSE, _LONG_GLOSS = 30, 170

_UNFIT = re.compile(
    r"\b(offensive (term|name|slang|word)|derogator|disparaging (term|name)|pejorative|vulgar (slang|term)"
    r"|obscene|ethnic slur|term of (abuse|contempt|disparagement)|insulting term|used as an insult"
    r"|used disparagingly|street names?|slang for|slang terms?|seduc|lust(ful)?\b|promiscu|amorous|sensual"
    r"|arousing desire|unchaste|carnal\b|savages\b|uncivilized|primitive (people|tribe)|subnormal"
    r"|feebleminded|effeminate"
    r"|mental(ly)? (deficien|defective)|(white|yellow|black|colored) race|dark-skinned"
    r"|colored (people|person))",
    re.IGNORECASE,
)
# Said of a person, these make a sense an insult.
_UNKIND = re.compile(
    r"\b(stupid|ugly|unattractive|fat|obese|contemptible|despicable|worthless|insignificant|foolish|fool"
    r"|silly|unpleasant|disagreeable|obnoxious|dull|boring|inept|incompetent|ignorant|slovenly|attractive"
    r"|voluptuous|small person|informal terms? for a (\w+ )?(woman|girl)|spiteful|disreputable|insane"
    r"|deranged|lazy|coarse|greedy|timid|gullible|malicious|deceitful|reprehensible|clumsy|awkward|eccentric"
    r"|(lacking|low|little|limited|lacks) intelligence|not very (bright|intelligent)|dismissive|deformed"
    r"|markedly small|loathsome|virgin|ineffectual|treacherous|informal terms? for a .young. woman)\b"
)


def is_clean(text: str) -> bool:
    return never_shown().isdisjoint(re.findall(r"[A-Z]+", fold(text)))


def _statement(synset: wordnet.Synset) -> str:
    """The gloss without its example sentences."""
    return re.split(r'[;:,]?\s*(?:e\.g\.,? ?)?"', synset.gloss)[0].strip(" ;:")


def _is_insult(sense: wordnet.Sense) -> bool:
    synset = sense.synset
    if is_marked(synset) or _UNFIT.search(_statement(synset)):
        return True
    # One rude synonym says little of a thing (CIGARETTE has one), but much of a person.
    rude_synonyms = len(family_refused().intersection(map(squash, synset.lemmas)))
    if rude_synonyms >= (1 if synset.topic == wordnet.PEOPLE else 2):
        return True
    return (
        synset.topic == wordnet.PEOPLE and sense.lemma.islower() and bool(_UNKIND.search(_statement(synset)))
    )


def _shorten(statement: str) -> str:
    """The first clause, and the next where that one says little."""
    statement = re.sub(r"^\(([^)]*)\) ?", lambda m: "" if len(m[1]) > 30 else m[0], statement)
    statement = re.sub(r" (of either|of both|regardless of) sex(es)?( or age)?", "", statement)
    # WordNet means "made of horn" by a word that is never shown.
    statement = re.sub(r"\bhorny\b", "hornlike", statement)
    first, *others = re.split(r";\s*(?![^(]*\))", statement)
    if len(first) < _SHORT_CLAUSE and others and is_clean(others[0]) and len(others[0]) < _LONG_GLOSS // 2:
        first += f"; {others[0]}"
    if len(first) > _LONG_GLOSS or first.count("(") != first.count(")"):
        first = re.sub(r"\s*\([^)]*(\)|$)", "", first).replace(")", "")
    return re.sub(r"\s+", " ", re.sub(r"`([^`']*)'", r"‘\1’", first).replace("`", "'")).strip(" ;:,")


@cache
def line(sense: wordnet.Sense) -> str | None:
    text = _shorten(_statement(sense.synset))
    if not text or _is_insult(sense) or not is_clean(text):
        return None
    is_name = sense.part == "n" and any(symbol == "@i" for symbol, _ in sense.synset.pointers)
    return f"{'name' if is_name and not sense.lemma.islower() else _LABELS[sense.part]}: {text}"
