"""Which letters a sheet has. Where they go is decided later."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from lettergames.core.snake.solver.luck import shuffled

# In a thousand squares: the look of English, leaning towards letters that both begin and end words.
_NATURAL = {
    "A": 65, "B": 14, "C": 18, "D": 72, "E": 115, "F": 16, "G": 32, "H": 38, "I": 20, "J": 1, "K": 14,
    "L": 62, "M": 34, "N": 56, "O": 38, "P": 48, "R": 72, "S": 115, "T": 102, "U": 10, "V": 2, "W": 30,
    "X": 2, "Y": 23, "Z": 1,
}  # fmt: skip
_WHOLE = 1000
_CEILING = 140
_MOST_ADDED = 60
_FOR_NAMED_WORDS = 600


def letter_mix(count: int, present: Sequence[str], named: Sequence[str], chance: Random) -> list[str]:
    """Letters for `count` blanks, shuffled. With those `present`, they suit the named words."""
    shares = _shares(named)
    have = Counter(present)
    total, whole = count + len(present), sum(shares.values())
    # Chance rounds each share up or down, so that a rare letter turns up now and then.
    wanted = {letter: share * total / whole + chance.random() for letter, share in shares.items()}
    letters = []
    for _ in range(count):
        letter = max(wanted, key=lambda each: wanted[each] - have[each])
        have[letter] += 1
        letters.append(letter)
    return shuffled(chance, letters)


def _shares(named: Sequence[str]) -> dict[str, int]:
    ends: Counter[str] = Counter()
    for word in named:
        for letter in (word[0], word[-1]):
            ends[letter] += 3 if len(word) <= 5 else 1  # a longer word needs a 6
    if not ends:
        return _NATURAL
    part = min(_FOR_NAMED_WORDS, 50 * len(named))
    shares = {}
    for letter, natural in _NATURAL.items():
        share = natural * (_WHOLE - part) // _WHOLE + part * ends[letter] // ends.total()
        least = natural * 3 // 4 if letter in "AEIOU" else 0
        shares[letter] = max(least, min(share, _CEILING, natural + _MOST_ADDED))
    return shares
