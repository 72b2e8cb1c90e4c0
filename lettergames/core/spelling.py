"""From what people write to the letters A to Z that the games use."""

import unicodedata

_LEFT_OUT = " \u00a0-\u2010\u2011'’ʼ"  # noqa: RUF001
# Letters that Unicode does not take apart into a base and an accent.
_RESPELLED = {"Æ": "AE", "Œ": "OE", "Ø": "O", "Đ": "D", "Ð": "D", "Ł": "L", "Þ": "TH"}
_TABLE = str.maketrans({**dict.fromkeys(_LEFT_OUT, ""), **_RESPELLED})


def fold(text: str) -> str:
    """Upper case without accents, spaces, hyphens or apostrophes: café is CAFE, don't is DONT."""
    if text.isascii() and text.isalpha():
        return text.upper()
    parts = unicodedata.normalize("NFKD", text).upper().translate(_TABLE)
    return "".join(part for part in parts if not unicodedata.combining(part))


def is_spelled(text: str) -> bool:
    """Whether folded text is made of the letters A to Z alone."""
    return text.isascii() and text.isalpha()
