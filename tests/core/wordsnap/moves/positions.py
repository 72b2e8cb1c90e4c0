"""Crowded tables from seeded games with a small dictionary and many wilds."""

from dataclasses import replace
from functools import cache
from random import Random

from lettergames.core.lexicon import Lexicon
from lettergames.core.wordsnap.actions import Pass
from lettergames.core.wordsnap.moves import best_plays
from lettergames.core.wordsnap.rules import apply
from lettergames.core.wordsnap.state import SnapState
from lettergames.core.wordsnap.tiles import WILDS
from tests.core.wordsnap.moves.plain_finder import PlainFinder

SMALL = Lexicon(
    """AN AS AT IN IS IT NO ON SO TO ANT ATE EAT ITS NET NOT SEA SEE SET SIT SON TAN TEA TEN TOO ZOO
    ANTS EATS NEST NOON NOSE NOTE SEAT SIZE TEST ZONE ZOOS NOTES ONION STATE ZONES NATION SEASON
    STATION NATIONS STATIONS SENSATION""".split()  # noqa: SIM905
)
TILES = "AAAEEEIINNNNOOOOSSSSTTTTZ?//"
ORACLE = PlainFinder(SMALL)
SEEDS = range(6)


@cache
def game(seed):
    """Each state of a game of random plays, at letter values of its own."""
    chance = Random(seed)
    values = {letter: chance.randrange(6) for letter in "AENST"} if seed % 2 else None
    states = [SnapState.opening(["Ann", "Bo"], "".join(chance.choices(TILES, k=45)), values)]
    while not states[-1].over:
        plays = [play for play, _ in best_plays(states[-1], SMALL, 300)]
        states.append(apply(states[-1], chance.choice(plays) if plays else Pass(), SMALL))
    return states[:-1]


@cache
def judged(seed):
    """Some states of that game, each with every play that the referee accepts."""
    # Several wilds on a full rack make too many plays for the oracle to be quick.
    states = [
        holding(state, "".join(sorted(state.rack))[:4]) if sum(map(state.rack.count, WILDS)) > 1 else state
        for state in game(seed)[seed % 4 :: 4]
    ]
    return [(state, ORACLE.plays(state)) for state in states]


def holding(state, rack):
    players = list(state.players)
    players[state.seat] = replace(players[state.seat], rack=rack)
    return replace(state, players=tuple(players))
