"""How fast WordSnap's plays are found, and how strong its opponents are. Times are process CPU time.

python -m tests.benchmarks.wordsnap finder [--games N] [--plain N]
python -m tests.benchmarks.wordsnap matches [--games N] [--pair 5:top]... [--write]
"""

import argparse
import json
from collections import defaultdict
from dataclasses import replace
from math import sqrt
from random import Random
from statistics import mean, median
from time import process_time

from lettergames.core.lexicon import AnyWord
from lettergames.core.word_judge import Agreement
from lettergames.core.wordsnap.bag import mixed_bag
from lettergames.core.wordsnap.moves import best_plays
from lettergames.core.wordsnap.moves.sites import forget_sites
from lettergames.core.wordsnap.opponents import LEVELS, View, action_for
from lettergames.core.wordsnap.opponents.casual import tiles_to_exchange
from lettergames.core.wordsnap.opponents.levels import action_of
from lettergames.core.wordsnap.placements import placements
from lettergames.core.wordsnap.rules import apply
from lettergames.core.wordsnap.state import SnapState
from lettergames.core.wordsnap.tiles import FULL_SET, WILDS, without
from lettergames.storage.words.dictionaries import dictionary
from lettergames.storage.words.repertoire import AVERAGES_FILE, repertoire
from tests.core.wordsnap.moves.plain_finder import PlainFinder

TOP_SCORE = "top"
PAIRS = ["2:1", "3:2", "4:3", "5:4", f"5:{TOP_SCORE}"]
FIRST_SEED = 1_000_000  # tuning keeps to the seeds below this one
FULL_TABLE = 75


def opening(seed):
    return SnapState.opening(["Ann", "Bo"], mixed_bag(Random(seed)))


def top_score(state, lexicon):
    best = best_plays(state, lexicon, 1)
    return best[0][0] if best else action_of(tiles_to_exchange(View.of(state)), state)


def timed(times, task, *arguments):
    start = process_time()
    result = task(*arguments)
    times.append(process_time() - start)
    return result


def report(name, times):
    spread = f"median {median(times) * 1e3:8.1f} ms, worst {max(times) * 1e3:8.1f} ms"
    print(f"{name:44}{len(times):6} runs, {spread}")


def positions(seeds, lexicon):
    for seed in seeds:
        state = opening(seed)
        while not state.over:
            yield state
            state = apply(state, top_score(state, lexicon), lexicon)


def with_rack(state, rack):
    alone = state.as_seen_by(state.seat)
    return replace(alone, players=(replace(alone.players[0], rack=rack),), bag=FULL_SET)


def finder(arguments):
    lexicon, times, chance = dictionary("standard", False), defaultdict(list), Random(arguments.seed)

    def ten_best(name, state):
        forget_sites()
        return timed(times[name], best_plays, state, lexicon, 10)

    ten_best("ten best, building the index", opening(arguments.seed))
    states = list(positions(range(arguments.seed, arguments.seed + arguments.games), lexicon))
    for state in states:
        best = ten_best("ten best" if len(state.rack) == 8 else "ten best, fewer than eight tiles", state)
        if len(state.table) < FULL_TABLE:
            continue
        for wilds in ("??", "?/", "//", "??//"):
            letters = chance.sample(without(FULL_SET, WILDS * 2), 8 - len(wilds))
            ten_best(f"ten best, full table, {len(wilds)} wilds", with_rack(state, "".join(letters) + wilds))
        for word in [play.word for play, _ in best[:1]]:
            forget_sites()
            timed(times["placements, full table, first key"], placements, state, word[:2], AnyWord())
            for length in range(2, len(word) + 1):
                for name, words in (("dictionary", lexicon), ("any word", AnyWord())):
                    timed(times[f"placements, full table, {name}"], placements, state, word[:length], words)

    # With several wilds the plain generator can take minutes.
    plain, sample = PlainFinder(lexicon), [s for s in states if sum(map(s.rack.count, WILDS)) < 2]
    for state in Random(arguments.seed).sample(sample, min(arguments.plain, len(sample))):
        fast = ten_best("beside the plain generator: ten best", state)
        every = timed(times["beside the plain generator: every play"], best_plays, state, lexicon)
        slow = timed(times["the plain generator"], plain.plays, state)
        assert fast == every[:10] and all(slow[play] == score for play, score in every)
        assert {frozenset(play.laid.items()) for play in slow} == {
            frozenset(p.laid.items()) for p, _ in every
        }
    for name in sorted(times):
        report(name, times[name])


def game(seed, players, words, times):
    state, chance = opening(seed), Random(f"{seed} {players}")
    while not state.over:
        player = players[state.seat]
        forget_sites()
        if player == TOP_SCORE:
            action = timed(times[player], top_score, state, words.words)
        else:
            action = timed(times[player], action_for, state, int(player), words, chance)
        state = apply(state, action, words.words)
    return state


def matches(arguments):
    words = repertoire(Agreement(), frozenset(), frozenset())
    scores, turns, times = defaultdict(list), defaultdict(list), defaultdict(list)
    for pair in arguments.pair or PAIRS:
        stronger, weaker = pair.split(":")
        leads = []
        for number in range(arguments.games):
            # Each bag is played twice, with the seats swapped.
            players = [weaker, stronger] if number % 2 else [stronger, weaker]
            end = game(arguments.seed + number // 2, players, words, times)
            for seat, player in enumerate(players):
                scores[player].append(end.score(end.players[seat]))
                turns[player] += [turn for turn in end.turns if turn.player == seat]
            leads.append(scores[stronger][-1] - scores[weaker][-1])
        won = sum(lead > 0 for lead in leads) / len(leads)
        margin = 1.96 * sqrt(won * (1 - won) / len(leads))
        outcome = f"won {won:.1%} ± {margin:.1%}, tied {leads.count(0)}, mean lead {mean(leads):.1f}"
        print(f"{stronger} against {weaker}: {len(leads)} games, {outcome}", flush=True)
    for player in sorted(scores):
        exchanged = mean(bool(turn.exchanged) for turn in turns[player])
        passed = mean(turn.passed for turn in turns[player])
        habits = f"exchanges {exchanged:.1%}, passes {passed:.1%}"
        report(f"{player}: {mean(scores[player]):.0f} points, {habits}", times[player])
    if arguments.write:
        averages = {level: round(mean(scores[str(level)])) for level in LEVELS}
        measured = {"games_a_pair": arguments.games, "first_seed": arguments.seed, "average_scores": averages}
        AVERAGES_FILE.write_text(json.dumps(measured, indent=1) + "\n", encoding="utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    commands = parser.add_subparsers(required=True)
    speed, strength = commands.add_parser("finder"), commands.add_parser("matches")
    for command, run, games in ((speed, finder, 20), (strength, matches, 200)):
        command.add_argument("--games", type=int, default=games)
        command.add_argument("--seed", type=int, default=FIRST_SEED, help="of the first game")
        command.set_defaults(run=run)
    speed.add_argument("--plain", type=int, default=11, help="positions to give to the plain generator too")
    choice = strength.add_mutually_exclusive_group()
    choice.add_argument("--pair", action="append", help="two levels, or a level and top, such as 5:top")
    choice.add_argument("--write", action="store_true", help=f"save the averages in {AVERAGES_FILE.name}")
    arguments = parser.parse_args()
    arguments.run(arguments)


if __name__ == "__main__":
    main()
