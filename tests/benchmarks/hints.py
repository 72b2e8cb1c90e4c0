"""How a child who follows Letter Snake's hints does against Pip, and which words the hints offer.

python -m tests.benchmarks.hints [GAMES_A_SHEET]
"""

import sys
from collections import Counter
from random import Random
from statistics import median
from time import process_time

from lettergames.controllers.game.game_words import GameWords
from lettergames.controllers.snake.hints import hints
from lettergames.controllers.snake.tasks import rival_turns
from lettergames.core.lexicon import AnyWord
from lettergames.core.snake.actions import Done, Heart, Resign, Roll, Word
from lettergames.core.snake.rules import apply
from lettergames.core.snake.state import SnakeState
from lettergames.core.word_judge import Agreement
from lettergames.storage.formats.sheet_file import built_in_sheets
from lettergames.storage.words.dialects import BRITISH
from lettergames.storage.words.dictionaries import familiar, unpleasant

WORDS = GameWords(Agreement(), frozenset(), frozenset(), BRITISH)


class Child:
    """Makes one of the moves that the hints lay out: the first, or the last."""

    def __init__(self, choice):
        self.choice, self.words, self.times = choice, Counter(), []

    def action(self, state):
        player, began = state.players[0], process_time()
        moves = [hint.move for hint in hints(state, 0, WORDS) if hint.move]
        self.times.append(process_time() - began)
        if not moves:
            return Done(0) if state.may_finish(player) else Heart(0) if player.hearts else Resign(0)
        move = moves[self.choice]
        if isinstance(move, Word) and not any(move.word in each.members for each in state.sheet.categories):
            self.words[move.word] += 1
        return move


def beats_pip(child, sheet, seed):
    """A shared win counts."""
    state, die = SnakeState.opening(sheet, ["Child", "Pip"]), Random(seed)
    while not state.over:
        if not state.waiting_for:
            actions = [Roll(die.randint(1, 6))]
        elif state.waiting_for[0]:
            actions = rival_turns(state, {1: 1}, WORDS, str(seed))
        else:
            actions = [child.action(state)]
        for action in actions:
            state = apply(state, action, AnyWord())
    return 0 in state.winners


def main(games=500):
    for name, child in {"every hint": Child(-1), "never the better move with a heart": Child(0)}.items():
        print(name)
        for file in built_in_sheets():
            won = sum(beats_pip(child, file.sheet, seed) for seed in range(games))
            print(f"  {file.sheet.title}: won {won / games:.0%} of {games}", flush=True)
        for kind, words in (("familiar", familiar()), ("unpleasant", unpleasant())):
            share = sum(child.words[word] for word in words) / child.words.total()
            print(f"  {kind} words, categories aside: {share:.1%}")
        print(f"  a hint: median {median(child.times) * 1e3:.1f} ms, most {max(child.times) * 1e3:.0f}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
