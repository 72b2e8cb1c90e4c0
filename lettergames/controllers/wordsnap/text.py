"""What the WordSnap screen says: the next thing to do, and the rows of its lists."""

from lettergames.controllers.game.scores import signed as signed
from lettergames.controllers.rows import Row
from lettergames.controllers.wordsnap.controller import SnapController
from lettergames.core.language import tr
from lettergames.core.terms import term
from lettergames.core.wording import counted, verdict
from lettergames.core.wordsnap.state import SnapState, Turn
from lettergames.models.lesson import Lesson
from lettergames.models.wordsnap.draft import PlayDraft
from lettergames.models.wordsnap.view import SnapView


def prompt(controller: SnapController, view: SnapView) -> str:
    name = view.standings[view.to_move].name
    late = tr("Time ran out, so that was a pass.") + " " if controller.ran_out_of_time else ""
    if view.over:
        return f"{headline(controller.model.state)} {view.ending}"
    if controller.paused:
        return tr("The clock runs when you are ready.")
    if controller.computer_is_thinking:
        return late + tr("{name} is thinking…", name=name)
    if view.draft is None:
        return late + tr("Pass the game to {name}. Only {name} should see the tiles.", name=name)
    stuck = controller.nobody_can_play
    warning = "" if view.draft.begun or view.lesson or stuck else last_chance(view)
    return f"{late}{_about_the_draft(view.draft, view.lesson, stuck)} {warning}".rstrip()


def last_chance(view: SnapView) -> str:
    return tr("Without a word this turn, the game ends.") if view.last_chance else ""


def headline(state: SnapState) -> str:
    return (
        verdict(state)
        if len(state.players) > 1
        else tr("{points} points!", points=signed(state.score(state.players[0])))
    )


def bag_text(view: SnapView) -> str:
    return tr("{count} in the bag", count=view.in_bag) if view.in_bag else tr("The bag is empty")


def _about_the_draft(draft: PlayDraft, lesson: Lesson | None, nobody_can_play: bool) -> str:
    preview = draft.preview
    if draft.unnamed_wild is not None:
        return tr("Which letter is the wild? Type it or click it.")
    if len(draft.typed) in draft.wilds:
        return tr("{typed}…  Type the letter that the wild stands for.", typed=draft.typed)
    if lesson and not (preview.play and lesson.is_met_by(preview.play)):
        return f"{draft.typed}… {lesson.text}" if draft.roaming else lesson.text
    if draft.roaming and not draft.fits and draft.typed not in draft.judge:
        return tr(
            "{typed}…  Keep typing: the places where it fits appear when it is a word.", typed=draft.typed
        )
    if preview.fault:
        return (
            tr("Keep going: a word has at least two letters.")
            if _just_begun(draft)
            else preview.fault.message
        )
    if len(draft.fits) > 1 and not lesson:
        place = tr(
            "Place {choice} of {count}", choice=draft.choice % len(draft.fits) + 1, count=len(draft.fits)
        )
        return tr(
            "{score}. {place}: click another score or use the arrows, then press Enter.",
            score=preview.score,
            place=place,
        )
    if preview.score:
        return tr("{score}. Press Enter to play it.", score=preview.score)
    if nobody_can_play:
        return tr("The bag is empty and nobody can make a word.")
    if not draft.state.table:
        return tr("Type the first word, or drag tiles to the table. Space changes the direction.")
    if draft.cursor is None:
        return tr("Type a word to see where it fits, drag tiles to the table, or click a tile to build on.")
    return tr(
        "Type a word going {direction}. Click an arrow or press Space for another direction.",
        direction=term(draft.direction.value),
    )


def live_faults(draft: PlayDraft) -> tuple[object, ...]:
    """The tiles to mark before the play is confirmed."""
    fault = draft.preview.fault
    return fault.where if fault and draft.unnamed_wild is None and not _just_begun(draft) else ()


def _just_begun(draft: PlayDraft) -> bool:
    play = draft.preview.play
    return play is not None and len(play.word) == 1 and play.tiles in draft.state.rack


def place_rows(draft: PlayDraft) -> list[Row]:
    return [
        Row(
            term(play.direction.value).capitalize(),
            str(score),
            str(score.total),
            current=play == draft.preview.play,
            key=index,
        )
        for index, (play, score) in enumerate(draft.fits)
    ]


def turn_rows(view: SnapView) -> list[Row]:
    return [turn_row(view.standings[turn.player].name, turn) for turn in reversed(view.turns)]


def turn_row(name: str, turn: Turn) -> Row:
    if turn.score is None:
        return Row(
            tr("Passed")
            if turn.passed
            else tr("Exchanged {tiles}", tiles=counted(turn.exchanged, "tile", "tiles")),
            name,
        )
    words = tuple(word.word for word in turn.score.words)
    return Row(words[0], f"{name}: {turn.score}", str(turn.score.total), key=words)
