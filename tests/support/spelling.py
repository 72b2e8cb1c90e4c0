"""Spelling lists of several sorts, and what the child player makes of a sheet."""

from collections import Counter
from itertools import islice
from random import Random
from statistics import median

from lettergames.core.snake.actions import Word
from lettergames.core.snake.solver import CHILD
from lettergames.core.snake.solver.luck import rolls
from lettergames.core.snake.solver.playout import play_out
from lettergames.core.snake.solver.strategy import Strategy
from lettergames.storage.words.vocabulary import vocabulary

LONG = (
    "because believe separate necessary library February surprise different calendar ordinary question "
    "strength"
)
SHORT = "said they were there where could would people water again school house"
MORE = (
    "accident address bicycle breathe century complete continue decide describe early enough exercise famous "
    "grammar history imagine island knowledge"
)
LISTS = {
    name: tuple(words.split("," if "," in words else " "))
    for name, words in {
        "long": LONG,
        "short": SHORT,
        "five": "cat dog sun was saw",
        "thirty": f"{LONG} {MORE}",
        "phrases": "ice cream,don't,o'clock,New York,post office,well-known,thank you,high school,can't",
        "French": "école élève été forêt garçon cœur sœur Noël hôpital fenêtre goûter déjà",
        "Spanish": "año niño mañana árbol lápiz canción España pingüino también otoño música adiós",
    }.items()
}


def child_figures(sheet, games, turns=25):
    """The median of listed words inked, and the share of games for the rarest. A won game ends at once."""
    strategy, chance, counts, inked = Strategy(sheet, vocabulary(), CHILD), Random(1), [], Counter()
    for _ in range(games):
        actions = []
        play_out(strategy, islice(rolls(chance), turns), chance, actions)
        words = [each.word for each in actions if isinstance(each, Word) and each.word in sheet.as_listed]
        counts.append(len(words))
        inked.update(words)
    return median(counts), min(inked[word] for word in sheet.as_listed) / games
