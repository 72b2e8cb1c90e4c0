"""What is drawn on the WordSnap table."""

from dataclasses import replace

from lettergames.controllers.wordsnap.controller import SnapGame
from lettergames.controllers.wordsnap.text import live_faults
from lettergames.core.wordsnap.outlook import open_wilds
from lettergames.core.wordsnap.places import Place
from lettergames.core.wordsnap.state import SnapState
from lettergames.render.table import Ghost, TableScene


def public_scene(state: SnapState) -> TableScene:
    """What anyone in the room may see."""
    wilds = () if state.over else open_wilds(state.table)
    return TableScene(state.table, state.values, last_play=state.last_play, open_wilds=wilds)


def player_scene(game: SnapGame) -> TableScene:
    scene, draft = public_scene(game.state), game.draft
    if not game.in_turn:
        return scene
    laid, hint = draft.preview.laid, game.hints.shown
    ghosts = [Ghost(tuple(play.laid), score.total, play == draft.preview.play) for play, score in draft.fits]
    if game.taught and game.taught == draft.preview.play:
        ghosts = []  # higher scores would lure a learner away from the lesson
    return replace(
        scene,
        laid=laid,
        faults=game.refusal.where if game.refusal else live_faults(game),
        cursor=draft.cursor,
        direction=draft.direction,
        choices=[] if len(laid) > 1 or draft.typed else draft.directions,
        ghosts=ghosts,
        guide=tuple(game.taught.laid) if game.taught else (),
        hinted=hint.where if hint and isinstance(hint.where, Place) else None,
    )
