"""What is drawn on the WordSnap table."""

from dataclasses import replace

from lettergames.controllers.wordsnap.text import live_faults
from lettergames.core.wordsnap.outlook import open_wilds
from lettergames.core.wordsnap.places import Place
from lettergames.core.wordsnap.state import SnapState
from lettergames.models.wordsnap.view import SnapView
from lettergames.render.table import Ghost, TableScene


def public_scene(shown: SnapState | SnapView) -> TableScene:
    """What anyone in the room may see."""
    wilds = () if shown.over else open_wilds(shown.table)
    return TableScene(shown.table, shown.values, last_play=shown.last_play, open_wilds=wilds)


def player_scene(view: SnapView) -> TableScene:
    scene, draft, feedback = public_scene(view), view.draft, view.feedback
    if draft is None:
        return scene
    laid, hint = draft.preview.laid, feedback.hint
    ghosts = [Ghost(tuple(play.laid), score.total, play == draft.preview.play) for play, score in draft.fits]
    if view.taught and view.taught == draft.preview.play:
        ghosts = []  # higher scores would lure a learner away from the lesson
    return replace(
        scene,
        laid=laid,
        faults=feedback.refusal.where if feedback.refusal else live_faults(draft),
        cursor=draft.cursor,
        direction=draft.direction,
        choices=[] if len(laid) > 1 or draft.typed else draft.directions,
        ghosts=ghosts,
        guide=tuple(view.taught.laid) if view.taught else (),
        hinted=hint.where if hint and isinstance(hint.where, Place) else None,
    )
