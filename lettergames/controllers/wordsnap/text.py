"""What the laptop says in WordSnap: its prompt, and the rows of its lists."""

from collections.abc import Sequence

from lettergames.controllers.rows import Row
from lettergames.controllers.wordsnap.controller import SnapController
from lettergames.core.language import tr
from lettergames.core.profiles import Profile
from lettergames.core.wording import counted, shortened, signed, verdict
from lettergames.core.wordsnap.state import SnapState, Turn
from lettergames.models.wordsnap.view import SnapView
from lettergames.models.wordsnap.wording import instruction, news


def prompt(controller: SnapController, view: SnapView) -> str:
    late = [tr("Time ran out.")] if controller.ran_out_of_time and not view.over else []
    if controller.in_turn and view.draft and (view.draft.begun or not controller.nobody_can_play):
        return " ".join([*late, instruction(view)])
    return " ".join([*late, *([] if view.lesson else news(view)), _between_turns(controller, view)])


def _between_turns(controller: SnapController, view: SnapView) -> str:
    name = view.standings[view.to_move].name
    if view.over:
        return view.lesson.step.praise if view.lesson else f"{view.ending} {headline(controller.model.state)}"
    if controller.paused:
        return tr("The clock starts when you are ready.")
    if controller.seeing_new_tiles is not None:
        owner = view.standings[controller.seeing_new_tiles].name
        return tr("Here are your new tiles, {name}. Have a look, then hide them.", name=owner)
    if controller.typed_ahead:
        typed = controller.typed_ahead
        return tr("{name} is thinking… Your letters are kept for your turn: {typed}", name=name, typed=typed)
    if controller.is_played_elsewhere:
        return tr("{name} is thinking…", name=name)
    if controller.in_turn:
        return tr("The bag is empty, and nobody can make a word.")
    return tr("Pass the game to {name}.", name=name)


def headline(state: SnapState) -> str:
    if len(state.players) > 1:
        return verdict(state)
    score = state.score(state.players[0])
    return tr("1 point!") if score == 1 else tr("{points} points!", points=signed(score))


def turn_rows(turns: Sequence[Turn], players: Sequence[Profile], shown: int | None = None) -> list[Row]:
    """The latest first. The key of a play is its turn's index."""
    return [
        Row(
            tr("{name}: {turn}", name=shortened(players[turn.player].name, 12), turn=turn_title(turn)),
            value=str(turn.score.total) if turn.score else "",
            current=index == shown,
            key=index if turn.score else None,
            player=players[turn.player],
        )
        for index, turn in reversed(list(enumerate(turns)))
    ]


def turn_title(turn: Turn) -> str:
    if turn.score:
        return " + ".join(each.word for each in turn.score.words)
    if turn.passed:
        return tr("Passed")
    return tr("Swapped {tiles}", tiles=counted(turn.exchanged, "tile", "tiles"))
