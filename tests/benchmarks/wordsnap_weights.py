"""Fits the weights of level 5 to self-play, and prints them for opponents/weights.py.

python -m tests.benchmarks.wordsnap_weights [--rounds N] [--games N]

A turn's features should foretell how the lead changes over the next round, plus what that round leaves
behind. Each round of games is played with the weights so far, jostled so that other choices are tried.
"""

import argparse
from random import Random
from typing import NamedTuple

from lettergames.core.word_judge import Agreement
from lettergames.core.wordsnap.opponents import View
from lettergames.core.wordsnap.opponents.expert import Appraiser, weighed
from lettergames.core.wordsnap.opponents.levels import action_of
from lettergames.core.wordsnap.opponents.weights import WEIGHTS
from lettergames.core.wordsnap.rules import apply
from lettergames.core.wordsnap.tiles import DEFAULT_VALUES
from lettergames.storage.words.repertoire import repertoire
from tests.benchmarks.wordsnap import opening, top_score

GREATEST_SURPRISE = 70  # points: a freak play wins one game, however much it scores
STAGE = "stage "  # features that account for the effect of the bag's size alone


class Record(NamedTuple):
    """The features of one turn, and what followed from it."""

    gain: int  # in the player's lead
    keeping: dict
    exposure: dict
    bag_size: int


def self_play(seed, words, weights):
    state, chance, records = opening(seed), Random(seed), []
    while not state.over:
        jostled = {name: weight * chance.gauss(1, 0.2) for name, weight in weights.items()}
        option = Appraiser(View.of(state), words, jostled).best() if state.bag else None
        after = apply(state, action_of(option.choice, state) if option else top_score(state, words), words)
        features = (option.keeping, option.exposure) if option else ({}, {})
        records.append(Record(lead(after, state.seat) - lead(state, state.seat), *features, len(state.bag)))
        state = after
    return records


def lead(state, seat):
    return state.score(state.players[seat]) - state.score(state.players[1 - seat])


def outcome(records, turn, weights):
    """What followed a turn, less the luck of what the rival had kept before it."""
    later = records[turn + 1 :]
    rival_kept = weighed(records[turn - 1].keeping, weights) if turn else 0
    if len(later) < 2 or not later[1].bag_size:
        return rival_kept + sum(r.gain for r in later[1::2]) - sum(r.gain for r in later[::2])
    reply, own = later[:2]
    left_behind = weighed(own.keeping | own.exposure, weights) - weighed(reply.keeping, weights)
    return rival_kept + own.gain - reply.gain + left_behind


def fit(games, weights):
    turns = [(records, turn) for records in games for turn, record in enumerate(records) if record.keeping]
    rows = [features_of(records[turn]) for records, turn in turns]
    names = sorted({name for row in rows for name in row})
    products = {one: dict.fromkeys(names, 0) | {one: shrinkage(one)} for one in names}
    for row in rows:
        for one, amount in row.items():
            for other, other_amount in row.items():
                products[one][other] += amount * other_amount
    for _ in range(10):  # the outcomes depend on the weights
        sums = dict.fromkeys(names, 0)
        for row, (records, turn) in zip(rows, turns, strict=True):
            foretold = weighed(row, weights)
            surprise = outcome(records, turn, weights) - foretold
            followed = foretold + max(-GREATEST_SURPRISE, min(surprise, GREATEST_SURPRISE))
            for name, amount in row.items():
                sums[name] += amount * followed
        weights = dict(zip(names, solve([[*products[n].values(), sums[n]] for n in names]), strict=True))
    return {name: round(weight, 2) for name, weight in weights.items() if not name.startswith(STAGE)}


def shrinkage(name):
    """Pulls a weight towards nothing. Single letters are the rarest features, so they need it most."""
    return 150 if name in DEFAULT_VALUES else 5


def features_of(record):
    features = record.keeping | record.exposure | {f"{STAGE}{min(record.bag_size, 20) // 2}": 1}
    return {name: amount for name, amount in features.items() if amount}


def solve(equations):
    """Gauss-Jordan elimination. Normal equations need no pivoting."""
    for index in range(len(equations)):
        pivot = [number / equations[index][index] for number in equations[index]]
        equations = [[a - row[index] * b for a, b in zip(row, pivot, strict=True)] for row in equations]
        equations[index] = pivot
    return [row[-1] for row in equations]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--rounds", type=int, default=4)
    parser.add_argument("--games", type=int, default=400, help="in each round")
    arguments = parser.parse_args()
    words, weights, games = repertoire(Agreement(), frozenset(), frozenset()).words, WEIGHTS, []
    for _ in range(arguments.rounds):
        games += [self_play(len(games) + number, words, weights) for number in range(arguments.games)]
        weights = fit(games, weights)
        print(f"After {len(games)} games: {weights}", flush=True)


if __name__ == "__main__":
    main()
