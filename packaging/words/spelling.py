"""The one form in which the game keeps words: upper-case A to Z."""

import re
import unicodedata

LONGEST = 15
# Letters that Unicode does not split into a base letter and an accent.
_LIGATURES = str.maketrans({"Æ": "AE", "Œ": "OE", "Ø": "O", "Ł": "L", "Đ": "D", "Ð": "D", "Þ": "TH"})


def fold(text: str) -> str:
    """Upper-case, without accents."""
    parts = unicodedata.normalize("NFKD", text.upper().translate(_LIGATURES))
    return "".join(part for part in parts if not unicodedata.combining(part))


def squash(text: str) -> str:
    """A name or phrase as one run of letters: São Paulo is SAOPAULO."""
    return re.sub(r"[ _.,'‘’-]", "", fold(text))


def is_letters(word: str) -> bool:
    return re.fullmatch(r"[A-Z]{2,}", word) is not None


def is_playable(word: str) -> bool:
    return is_letters(word) and len(word) <= LONGEST
