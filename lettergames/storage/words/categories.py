"""The categories that a Letter Snake sheet can ask for."""

import json
import re
from functools import cache

from lettergames.core.snake.objectives import Category
from lettergames.storage.fields import unknown
from lettergames.storage.resources import resource


def category_names() -> list[str]:
    return sorted(path.stem for path in resource("words", "categories").glob("*.json"))


def find_category(written: str) -> Category:
    """The category, however its name is written: "Body parts", "body_parts", "colors"."""
    name = re.sub(r"[\s_]+", "-", written.strip().lower()).replace("colors", "colours")
    if name not in category_names():
        raise ValueError(unknown("category", name, category_names()))
    return _load(name)


@cache
def _load(name: str) -> Category:
    data = json.loads(resource("words", "categories", f"{name}.json").read_bytes())
    return Category(
        name, data["one"], data["many"], tuple(data["known"]), frozenset(data["known"] + data["others"])
    )
