"""What a view of a game shows on the table."""

from collections.abc import Sequence
from dataclasses import replace

from lettergames.core.wordsnap.outlook import open_wilds
from lettergames.core.wordsnap.places import Place
from lettergames.models.wordsnap.view import SnapView
from lettergames.render.wordsnap.table_scene import FoundPlace, TableScene


def table_scene(view: SnapView, colours: Sequence[str]) -> TableScene:
    """`colours` has one for each seat. The view of no seat gives what the whole room may see."""
    scene = TableScene(
        view.table,
        view.values,
        recent={place: colours[turn.player] for turn in view.recent for place in turn.laid},
        open_wilds=() if view.over and not view.lesson else open_wilds(view.table),
    )
    draft, feedback = view.draft, view.feedback
    if draft is None or view.over:
        return scene
    preview, hint = draft.preview, feedback.hint
    fault = feedback.refusal or preview.error
    guide = view.suggested.laid if view.suggested and _is_following(view) else {}
    arrows = draft.directions if len(preview.laid) < 2 and not draft.typed else []
    if guide and view.suggested and draft.direction == view.suggested.direction:
        arrows = [way for way in arrows if way != draft.direction]  # it would hide a letter of the guide
    return replace(
        scene,
        laid=preview.laid,
        legal=preview.legal,
        faults=fault.where if fault else (),
        cursor=draft.cursor,
        direction=draft.shown_direction,
        arrows=arrows,
        found=[
            FoundPlace(tuple(play.laid), score.total, play == preview.play) for play, score in draft.found
        ],
        guide=guide,
        hinted=hint.where if hint and not hint.move and isinstance(hint.where, Place) else None,
        free=() if draft.lifted is None else draft.table.openings,
    )


def _is_following(view: SnapView) -> bool:
    """Whether a learner's tiles so far are those that the tutorial suggests."""
    laid = view.draft.preview.laid if view.draft else {}
    suggested = view.suggested.laid if view.suggested else {}
    return all(place in suggested and suggested[place].mark == tile.mark for place, tile in laid.items())
