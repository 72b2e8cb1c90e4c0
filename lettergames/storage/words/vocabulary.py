"""What the computer knows when it plays Letter Snake."""

from functools import cache

from lettergames.core.snake.solver import Vocabulary
from lettergames.storage.words.categories import category_names, find_category
from lettergames.storage.words.dialects import NEUTRAL, foreign_spellings
from lettergames.storage.words.dictionaries import dictionary, never_shown, never_spelled, not_for_children

# Familiar to everyone, and rich in short words.
_FOR_ANY_SHEET = ("animals", "body-parts", "clothes", "colours", "foods")


@cache
def vocabulary(dialect: str = NEUTRAL) -> Vocabulary:
    """Fit for children, since any sheet may end up in a classroom.

    Sheets are made and measured with the neutral one, so a seed gives everyone the same sheet.
    """
    avoided = not_for_children() | foreign_spellings(dialect)
    words = tuple(word for word in dictionary("everyday", False) if word not in avoided)
    categories = tuple(find_category(name) for name in category_names() if name in _FOR_ANY_SHEET)
    return Vocabulary(words, never_shown(), categories, avoided, never_spelled())
