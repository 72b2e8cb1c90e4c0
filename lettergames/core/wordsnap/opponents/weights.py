"""What level 5 takes each feature of a position to be worth, in points at the default letter values.

`tests/benchmarks/wordsnap_weights.py` fits them to the results of self-play.
"""

WEIGHTS: dict[str, float] = {
    "?": 22,
    "/": 16,
    "points kept": 0.6,
    "tiles kept": -1.2,
    "repeats": -1.5,
    "imbalance": -0.6,
    "S": 3,
    "Q": -5,
    "open wilds": -3,
    "any roomy wild": -4,
    "hook": -0.4,
}
