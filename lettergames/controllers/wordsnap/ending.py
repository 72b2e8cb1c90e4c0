"""The rematch after a game of WordSnap."""

from random import Random

from lettergames.core.wordsnap.actions import Action
from lettergames.core.wordsnap.bag import mixed_bag
from lettergames.core.wordsnap.state import SnapState
from lettergames.models.wordsnap.logic import SnapModel
from lettergames.storage.formats.game_file import GameFile, new_game
from lettergames.storage.formats.game_options import Options
from lettergames.storage.formats.wordsnap_codec import WORDSNAP_CODEC


def rematch(game: SnapModel, chance: Random) -> GameFile[SnapState, Action]:
    """The same table with the tiles mixed again. The next player starts."""
    setup, options = game.file.setup, Options(mode=game.options.mode, seconds=game.options.seconds)
    players, bag = [*setup["players"][1:], setup["players"][0]], mixed_bag(chance, setup["bag"])
    return new_game(
        WORDSNAP_CODEC, players, game.file.agreement, options, bag=bag, values=dict(game.state.values)
    )
