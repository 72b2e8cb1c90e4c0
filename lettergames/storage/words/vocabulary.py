"""What the computer knows when it plays Letter Snake."""

from functools import cache

from lettergames.core.snake.solver import Vocabulary
from lettergames.storage.words.categories import category_names, find_category
from lettergames.storage.words.dictionaries import dictionary, family_refused, never_shown

# Familiar to everyone, and rich in short words.
_FOR_ANY_SHEET = ("animals", "body-parts", "clothes", "colours", "foods")


@cache
def vocabulary() -> Vocabulary:
    hidden = never_shown() | family_refused()
    words = tuple(word for word in dictionary("everyday", False) if word not in hidden)
    categories = tuple(find_category(name) for name in category_names() if name in _FOR_ANY_SHEET)
    return Vocabulary(words, hidden, categories)
