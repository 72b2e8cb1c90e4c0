"""Random choices built on `Random.random()`, the one method that Python keeps the same in every version."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


def below(chance: Random, limit: int) -> int:
    return int(chance.random() * limit)


def pick(chance: Random, items: Sequence[T]) -> T:
    return items[below(chance, len(items))]


def shuffled(chance: Random, items: Iterable[T]) -> list[T]:
    return sorted(items, key=lambda _: chance.random())


def rolls(chance: Random) -> Iterator[int]:
    while True:
        yield 1 + int(chance.random() * 6)
