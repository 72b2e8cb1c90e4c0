"""Hints, and what a finished game is measured against."""

from collections.abc import Sequence
from random import Random

from lettergames.core.language import tr
from lettergames.core.progress import Progress
from lettergames.core.wordsnap.actions import Play
from lettergames.core.wordsnap.moves.search import ranked_plays
from lettergames.core.wordsnap.moves.sites import sites_of
from lettergames.core.wordsnap.opponents import Repertoire, play_out
from lettergames.core.wordsnap.scoring import Score
from lettergames.core.wordsnap.state import SnapState


def best_everyday_play(state: SnapState, repertoire: Repertoire) -> tuple[Play, Score] | None:
    """The top score of the player whose turn it is, making everyday words only."""
    if state.over:
        return None
    return next(ranked_plays(sites_of(state.table), state.rack, state.values, repertoire.everyday), None)


def missed_plays(
    states: Sequence[SnapState], repertoire: Repertoire, progress: Progress
) -> list[tuple[Play, Score] | None]:
    """The best everyday play of each state, whether or not it was made."""
    found = []
    for done, state in enumerate(states):
        progress(done / len(states))
        found.append(best_everyday_play(state, repertoire))
    return found


def solo_score(opening: SnapState, level: int, repertoire: Repertoire, progress: Progress) -> int:
    """What the computer scores alone from the tiles of an opening, drawn in the same order."""
    bag = "".join(player.rack for player in opening.players) + opening.bag
    start = end = SnapState.opening([tr("Computer")], bag, opening.values)
    progress(0)
    for _, end in play_out(start, [level], repertoire, Random(bag)):
        progress(len(end.table) / len(bag))
    return end.score(end.players[0])
