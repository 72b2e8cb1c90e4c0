"""Chance in WordSnap: who goes first, and how the bag is mixed."""

from random import Random

from lettergames.core.wordsnap.actions import Exchange
from lettergames.core.wordsnap.tiles import FULL_SET, WILDS


def mixed_bag(chance: Random, tiles: str = FULL_SET) -> str:
    return "".join(chance.sample(tiles, len(tiles)))


def draw_for_first(players: int, chance: Random) -> tuple[int, list[str]]:
    """The first player, and the tiles that each player drew in finding that out."""
    bag, drawn = iter(""), [""] * players
    contenders = list(range(players))
    while len(contenders) > 1:
        for seat in contenders:
            mark = WILDS
            while mark in WILDS:
                if not (mark := next(bag, "")):
                    bag = iter(mixed_bag(chance))
                drawn[seat] += mark
        closest_to_z = max(drawn[seat][-1] for seat in contenders)
        contenders = [seat for seat in contenders if drawn[seat][-1] == closest_to_z]
    return contenders[0], drawn


def exchange_of(tiles: str, bag: str) -> Exchange:
    """An exchange that mixes the old tiles in.

    The hidden order of the bag is the only source of chance and the rest keep their order, so an
    exchange that is undone and made again leads to the same bag.
    """
    chance, rest = Random(bag), list(bag[len(tiles) :])
    for mark in sorted(tiles):
        rest.insert(int(chance.random() * (len(rest) + 1)), mark)
    return Exchange(tiles, "".join(rest))
