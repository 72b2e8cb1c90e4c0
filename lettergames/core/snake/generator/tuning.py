"""Adjusting a candidate's hearts and counts until it is safely inside a band."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random

from lettergames.core.snake.generator.candidate import Candidate
from lettergames.core.snake.generator.request import TURNS, Band
from lettergames.core.snake.solver import Measurement, Vocabulary
from lettergames.core.snake.solver.batches import Runner
from lettergames.core.snake.solver.luck import below
from lettergames.core.snake.solver.measuring import SoloGames

# Games played so far, and how far inside the band the win rate and the median must then be to go on.
# A bad candidate is dropped after a few games, and the last margin is about two standard errors.
_STAGES = ((50, -0.05, -1), (150, 0.01, 0), (400, 0.035, 1), (800, 0.045, 1))
# So far inside the band, fewer games are enough.
_SURE_AFTER = {150: (0.1, 2), 400: (0.065, 2)}
_MOST_TURNS = 300_000  # played in one search
_MOST_ADJUSTMENTS = 8
_RATE_A_TURN = 0.02  # makes the two kinds of miss comparable
_ROOM_IN_TURNS = 7
_ROOM_IN_RATE = 0.05
_LARGE_GAP = 0.15


@dataclass(frozen=True)
class Verdict:
    """How far a candidate is from where it should be: above 0 is too easy, or too long."""

    rate_gap: float
    turn_gap: int
    turns: int
    spare: float  # how far the win rate could fall

    @property
    def fits(self) -> bool:
        return not self.rate_gap and not self.turn_gap

    @property
    def miss(self) -> float:
        return abs(self.rate_gap) + _RATE_A_TURN * abs(self.turn_gap)


class Tuner:
    """Plays games on candidates, and remembers the one that came closest to the band."""

    def __init__(
        self, band: Band, vocabulary: Vocabulary, chance: Random, keep_alive: Callable[[], None], run: Runner
    ) -> None:
        self._band, self._vocabulary, self._chance, self._keep_alive = band, vocabulary, chance, keep_alive
        self._run = run
        self._turns_played = 0
        self._closest: tuple[float, SoloGames] | None = None

    @property
    def is_spent(self) -> bool:
        return self._turns_played >= _MOST_TURNS

    @property
    def closest(self) -> SoloGames:
        assert self._closest
        return self._closest[1]

    def tune(self, candidate: Candidate) -> Verdict:
        seen = []
        while True:
            verdict = self._try(candidate)
            seen.append(candidate)
            untried = [other for other in _remedies(candidate, verdict) if other not in seen]
            if verdict.fits or not untried or self.is_spent or len(seen) > _MOST_ADJUSTMENTS:
                return verdict
            candidate = untried[0]

    def _try(self, candidate: Candidate) -> Verdict:
        solo = SoloGames(candidate.sheet(), self._band.player)
        solo.expect_measure(self._run)  # other cores start on it, in case this candidate is the one
        trial = solo.trial(self._vocabulary, 1 + below(self._chance, 1 << 30))
        for games, rate_margin, turn_margin in _STAGES:
            measured = trial.play_up_to(games, lambda _: self._keep_alive())
            if not self._judge(measured, rate_margin, turn_margin).fits:
                break
            if games in _SURE_AFTER and self._judge(measured, *_SURE_AFTER[games]).fits:
                break
        verdict = self._judge(measured, *_STAGES[-1][1:])
        self._turns_played += trial.turns
        # A result from few games is less certain, so it counts as a larger miss.
        miss = verdict.miss + (0 if verdict.fits else 2 / measured.games)
        if not self._closest or miss < self._closest[0]:
            self._closest = miss, solo
        return verdict

    def _judge(self, measured: Measurement, rate_margin: float, turn_margin: int) -> Verdict:
        band, rate = self._band, measured.win_rate
        lowest = band.lowest + rate_margin
        highest = band.highest - rate_margin if band.highest < 1 else 1
        # A candidate that is never won asks too much.
        turns = measured.median_turns or TURNS[-1] + 1
        shortest, longest = TURNS[0] + turn_margin, TURNS[-1] - 2 * turn_margin
        rate_gap = rate - max(lowest, min(highest, rate))
        return Verdict(rate_gap, turns - max(shortest, min(longest, turns)), turns, rate - lowest)


def _remedies(candidate: Candidate, verdict: Verdict) -> list[Candidate]:
    """What to try next, the most promising first."""
    too_easy, too_hard = verdict.rate_gap > 0, verdict.rate_gap < 0
    hearts = (1 + int(abs(verdict.rate_gap) * (3 + candidate.hearts))) * (too_hard - too_easy)
    asked = sum(candidate.counts)
    work = 1 + asked * abs(verdict.turn_gap) // (2 * verdict.turns)
    if verdict.turn_gap > 0:
        shorter = replace(candidate, any_words=0).with_counts(-work)
        return [shorter.with_hearts(hearts if too_easy else 0)]
    if verdict.turn_gap < 0:
        padded = candidate.lengthened_to(TURNS[0] + 2).with_hearts(hearts)
        if too_hard:
            return [padded.with_counts(-1) if verdict.rate_gap < -_LARGE_GAP else padded]
        return (
            [candidate.with_counts(work), padded] if too_easy or verdict.spare > _ROOM_IN_RATE else [padded]
        )
    work = 1 + int(abs(verdict.rate_gap) * asked / 2)
    if too_easy:
        remedies = [candidate.with_hearts(hearts), candidate.with_counts(work)]
        return (
            remedies[::-1] if candidate.hearts <= 2 and verdict.turns + _ROOM_IN_TURNS in TURNS else remedies
        )
    remedies = [candidate.with_hearts(hearts), candidate.with_counts(-work)]
    has_time = verdict.turns - _ROOM_IN_TURNS in TURNS
    return remedies[::-1] if has_time or verdict.rate_gap < -_LARGE_GAP else remedies
