"""What one seat is being told."""

from dataclasses import dataclass

from lettergames.core.game import Refusal
from lettergames.models.hint import Hint


@dataclass(frozen=True)
class Feedback:
    """The answer to a seat's last gesture, and the hint that it has asked for."""

    refusal: Refusal | None = None
    evidence: str = ""  # what other dictionaries say of the refused words
    meant: str = ""  # the word that a refused one may be a misspelling of
    hint: Hint | None = None
    just_hinted: bool = False  # and nothing has been done since
