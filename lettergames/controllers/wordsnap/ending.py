"""What is kept when a game of WordSnap ends, and the rematch."""

from datetime import date

from lettergames.controllers.wordsnap.turns import SnapTurns
from lettergames.core.records import Finish, Result
from lettergames.core.wordsnap.actions import Action
from lettergames.core.wordsnap.bag import mixed_bag
from lettergames.core.wordsnap.state import SnapState
from lettergames.storage.formats.game_file import GameFile, new_game
from lettergames.storage.formats.game_options import Options
from lettergames.storage.formats.wordsnap_codec import WORDSNAP_CODEC


def result_of(game: SnapTurns) -> Result:
    state, options, people = game.state, game.options, []
    for seat in game.people:
        plays = [
            (turn.score.total, turn.score.words[0].word)
            for turn in state.turns
            if turn.score and turn.player == seat
        ]
        points, word = max(plays, default=(0, ""))
        won = seat in state.winners and len(state.players) > 1
        people.append(Finish(state.names[seat], won, state.score(state.players[seat]), word, points))
    return Result(
        key=game.slot.name,
        game="wordsnap",
        day=date.today().toordinal(),
        mode=options.mode,
        stage=str(options.seconds) if options.mode == "speed" else "",
        seats=len(state.players),
        turns=len(state.turns),
        helped=options.helped,
        people=tuple(people),
    )


def rematch(game: SnapTurns) -> GameFile[SnapState, Action]:
    """The same table with the tiles mixed again. The next player starts."""
    setup, options = game.file.setup, Options(mode=game.options.mode, seconds=game.options.seconds)
    players, bag = [*setup["players"][1:], setup["players"][0]], mixed_bag(game.chance, setup["bag"])
    return new_game(
        WORDSNAP_CODEC, players, game.file.agreement, options, bag=bag, values=dict(game.state.values)
    )
