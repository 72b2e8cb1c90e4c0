"""What the tiles that stay on the rack are worth to later turns."""

from collections.abc import Mapping

from lettergames.core.wordsnap.tiles import DEFAULT_VALUES, DIAGONAL_WILD, FULL_SET, WILD, value_of

Features = dict[str, float]

_VOWEL_SHARE = 0.42  # of the letters of long words
_FEW_TILES = 12  # with so few in the bag, it is too late to improve a rack or wait for a better play


def keeping_features(kept: str, values: Mapping[str, float], bag_size: int) -> Features:
    wilds = kept.count(WILD) + kept.count(DIAGONAL_WILD)
    letters, points = len(kept) - wilds, sum([values.get(mark, 0) for mark in kept])
    copies: Features = {mark: kept.count(mark) for mark in kept}
    vowels = sum(map(kept.count, "AEIOU"))
    late = max(0, 1 - bag_size / _FEW_TILES)
    return {
        **copies,
        "tiles kept": letters,
        "points kept": points,
        "repeats": letters - len(copies) + (WILD in kept) + (DIAGONAL_WILD in kept),
        "imbalance": (vowels - _VOWEL_SHARE * letters) ** 2,
        "points beside a wild": points - 2 * letters if wilds else 0,
        "Q with U": "Q" in kept and "U" in kept,
        "late tiles": late * letters,
        "late points": late * points,
        "late wilds": late * wilds,
    }


def point_size(values: Mapping[str, int]) -> float:
    """How many points at these letter values stand for one at the default values."""
    return value_of(FULL_SET, values) / value_of(FULL_SET, DEFAULT_VALUES)
