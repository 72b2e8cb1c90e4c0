"""Reads SCOWL, whose lists grow by size: 10 is the commonest words, 80 the rarest that we take."""

from functools import cache

from sources import SCOWL
from spelling import fold, is_playable

_SPELLINGS = (
    "english",
    "american",
    "british",
    "british_z",
    "variant_1",
    "variant_2",
    "british_variant_1",
    "british_variant_2",
)
# Size 95 holds numerals and abbreviations among its words.
_LARGEST = 80


@cache
def entries(kind: str, spellings: tuple[str, ...] = _SPELLINGS) -> dict[str, int]:
    """The entries of one kind (words, upper, proper-names...) as written, each with its smallest size."""
    sizes: dict[str, int] = {}
    for path in sorted(SCOWL.glob(f"*-{kind}.*")):
        size = int(path.suffix[1:])
        if path.stem.removesuffix(f"-{kind}") in spellings and size <= _LARGEST:
            for entry in path.read_text(encoding="utf-8").split():
                sizes[entry] = min(size, sizes.get(entry, size))
    return sizes


def _folded(sizes: dict[str, int]) -> dict[str, int]:
    result: dict[str, int] = {}
    for entry, size in sizes.items():
        if is_playable(word := fold(entry)):
            result[word] = min(size, result.get(word, size))
    return result


@cache
def words() -> dict[str, int]:
    return _folded({entry: size for entry, size in entries("words").items() if entry.islower()})


@cache
def spelled_in(spelling: str) -> dict[str, int]:
    """The words of one of SCOWL's lists. "english" holds those that are the same everywhere."""
    return _folded({entry: size for entry, size in entries("words", (spelling,)).items() if entry.islower()})


@cache
def names() -> dict[str, int]:
    both = entries("proper-names") | entries("upper")
    # Capitals at the end mark an abbreviation (NATO, PhD, DVDs); McDonald is a name.
    return _folded(
        {entry: size for entry, size in both.items() if entry[0].isupper() and entry[-2:].islower()}
    )
