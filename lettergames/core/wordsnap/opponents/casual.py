"""Players who know some of the words, look at some of the table, and make the best play that they see."""

from dataclasses import dataclass, replace
from itertools import islice
from random import Random

from lettergames.core.lexicon import Lexicon
from lettergames.core.wordsnap.actions import Play
from lettergames.core.wordsnap.moves.laying import plain_tiles
from lettergames.core.wordsnap.moves.search import ranked_plays
from lettergames.core.wordsnap.moves.sites import sites_of
from lettergames.core.wordsnap.opponents.repertoire import Repertoire
from lettergames.core.wordsnap.opponents.table_height import height_test
from lettergames.core.wordsnap.opponents.view import View
from lettergames.core.wordsnap.tiles import ON_TABLE, RACK_SIZE

_MOST_OTHERS = 200  # plays looked at in place of one that makes the table too tall


@dataclass(frozen=True)
class Habits:
    """How much a casual player knows and notices."""

    vocabulary: int  # how many of the commonest words come to mind
    everyday: bool  # whether only everyday words do
    most_tiles: int  # in one play
    glance: int  # how many sites are looked at before settling for a play


def casual_choice(view: View, habits: Habits, repertoire: Repertoire, chance: Random) -> Play | str:
    known = repertoire.commonest(habits.vocabulary, everyday=habits.everyday)
    if play := _noticed(view, habits, known, chance):
        return play
    # With no play found, try a larger vocabulary and the whole rack before exchanging.
    recalled = repertoire.everyday if habits.everyday else repertoire.words
    return _noticed(view, replace(habits, most_tiles=RACK_SIZE), recalled, chance) or tiles_to_exchange(view)


def tiles_to_exchange(view: View) -> str:
    """What to exchange when nothing can be played: all but the wilds, as far as the bag allows."""
    highest_first = sorted(plain_tiles(view.rack) or view.rack, key=lambda mark: -view.values.get(mark, 0))
    return "".join(highest_first[: view.bag_size])


def _noticed(view: View, habits: Habits, words: Lexicon, chance: Random) -> Play | None:
    sites, single_tile = list(sites_of(view.table)), None
    chance.shuffle(sites)
    is_low_enough = height_test(view.table)
    for start in range(0, len(sites), habits.glance):
        seen = sites[start : start + habits.glance]
        plays = ranked_plays(seen, view.rack, view.values, words, most_tiles=habits.most_tiles)
        if (best := next(plays, None)) and not is_low_enough(best[0]):
            best = next((other for other in islice(plays, _MOST_OTHERS) if is_low_enough(other[0])), best)
        if best is None:
            continue
        play, score = best
        if len(play.tiles) - play.tiles.count(ON_TABLE) > 1:
            return play if single_tile is None or score.total >= single_tile[1].total else single_tile[0]
        # Before settling for a play of one tile, look at more sites for a longer one.
        if single_tile is None or score.total > single_tile[1].total:
            single_tile = best
    return single_tile[0] if single_tile else None
