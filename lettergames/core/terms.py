"""What players call the things that files name by a key."""

from lettergames.core.language import tr
from lettergames.core.wording import counted

_TERMS = {
    "gentle": tr("gentle"),
    "easy": tr("easy"),
    "medium": tr("medium"),
    "hard": tr("hard"),
    "very-hard": tr("very hard"),
    "everyday": tr("everyday"),
    "standard": tr("standard"),
    "extended": tr("extended"),
    "across": tr("across"),
    "down": tr("down"),
    "down-right": tr("down-right"),
    "up-right": tr("up-right"),
    "animals": tr("animals"),
    "body-parts": tr("body parts"),
    "cities": tr("cities"),
    "clothes": tr("clothes"),
    "colours": tr("colours"),
    "countries": tr("countries"),
    "first-names": tr("first names"),
    "foods": tr("foods"),
    "jobs": tr("jobs"),
    "sports": tr("sports"),
    "heart": tr("heart"),
    "coin": tr("coin"),
    "star": tr("star"),
    "gem": tr("gem"),
    "key": tr("key"),
    "flag": tr("flag"),
    "moon": tr("moon"),
    "apple": tr("apple"),
}


def term(key: str) -> str:
    """A key that a sheet has made up stays as it is."""
    return _TERMS.get(key, key)


def with_article(noun: str) -> str:
    """Such as "a coin" or "an apple"."""
    is_vowel = noun.lower().startswith(tuple("aeiou"))
    return tr("an {thing}", thing=noun) if is_vowel else tr("a {thing}", thing=noun)


def counted_things(count: int, thing: str) -> str:
    known = {
        "heart": counted(count, "heart", "hearts"),
        "coin": counted(count, "coin", "coins"),
        "star": counted(count, "star", "stars"),
        "gem": counted(count, "gem", "gems"),
        "key": counted(count, "key", "keys"),
        "flag": counted(count, "flag", "flags"),
        "moon": counted(count, "moon", "moons"),
        "apple": counted(count, "apple", "apples"),
    }
    return known.get(thing) or f"{count:,} {thing}{'' if count == 1 or thing.endswith('s') else 's'}"
