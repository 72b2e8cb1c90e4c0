"""Finding the legal plays of the player whose turn it is."""

from collections.abc import Iterator
from itertools import islice

from lettergames.core.lexicon import Lexicon
from lettergames.core.wordsnap.actions import Play
from lettergames.core.wordsnap.moves.search import ranked_plays
from lettergames.core.wordsnap.moves.sites import sites_of
from lettergames.core.wordsnap.scoring import Score
from lettergames.core.wordsnap.state import SnapState

__all__ = ["best_plays", "scored_plays"]


def best_plays(state: SnapState, lexicon: Lexicon, top: int | None = None) -> list[tuple[Play, Score]]:
    return list(islice(scored_plays(state, lexicon), top))


def scored_plays(state: SnapState, lexicon: Lexicon) -> Iterator[tuple[Play, Score]]:
    """Every legal play once, best first. Only as many are worked out as are asked for."""
    if state.over:
        return iter(())
    sites = sites_of(state.table, len(state.rack))
    return ranked_plays(sites, state.rack, state.values, lexicon.plus(state.agreed))
