"""What a seat is told in WordSnap: what has just happened, and what to do next."""

from lettergames.core.game import Reason
from lettergames.core.language import tr
from lettergames.core.wording import counted, listed
from lettergames.core.wordsnap.scoring import Score
from lettergames.core.wordsnap.state import Turn
from lettergames.models.wordsnap.draft import PlayDraft
from lettergames.models.wordsnap.view import SnapView


def words_played(score: Score) -> str:
    """Such as "ONE (also making NO and EH)"."""
    word, *others = (each.word for each in score.words)
    return tr("{word} (also making {others})", word=word, others=listed(others)) if others else word


def turn_news(name: str, turn: Turn) -> str:
    if turn.score:
        word, points = words_played(turn.score), turn.score.total
        return tr("{name} played {word} for {points}.", name=name, word=word, points=points)
    if turn.passed:
        return tr("{name} passed.", name=name)
    return tr("{name} swapped {tiles}.", name=name, tiles=counted(turn.exchanged, "tile", "tiles"))


def news(view: SnapView) -> list[str]:
    """A sentence for each turn since the player to move last had one."""
    return [turn_news(view.standings[turn.player].name, turn) for turn in view.recent]


def bag_text(view: SnapView) -> str:
    return tr("{count} in the bag", count=view.in_bag) if view.in_bag else tr("The bag is empty")


def last_chance(view: SnapView) -> str:
    return tr("Without a word this turn, the game ends.") if view.last_chance else ""


def instruction(view: SnapView) -> str:
    """For a seat whose turn it is."""
    draft, lesson = view.draft, view.lesson
    if draft is None:
        return ""
    if lesson and not draft.begun:
        return lesson.text
    if lesson and draft.preview.legal and not lesson.is_met_by(draft.preview.play):
        return lesson.refusal().message
    if draft.begun:
        return _about_the_tiles(draft)
    if view.table and draft.cursor is not None:
        return tr("Now type your word, or click your tiles. To turn it, click an arrow or press Space.")
    return " ".join(filter(None, (*news(view), _how_to_start(view, draft), last_chance(view))))


def _how_to_start(view: SnapView, draft: PlayDraft) -> str:
    if not view.table:
        return tr("Type the first word, or drag your tiles onto the table.")
    if draft.finds_places:
        return tr("Type a word to see where it fits, or drag your tiles over.")
    how = tr("Click where your word goes (or use the arrow keys) and type it, or drag your tiles over.")
    return f"{tr('You have just one play.')} {how}" if view.is_puzzle else how


def _about_the_tiles(draft: PlayDraft) -> str:
    preview = draft.preview
    if draft.unnamed_wild is not None:
        return tr("Which letter is the wild? Type it or click it.")
    if len(draft.typed) in draft.wilds:
        return tr("{typed}… Type the letter that the wild stands for.", typed=draft.typed)
    if draft.lifted is not None:
        return tr("Now click where the tile goes. The dots show free places.")
    if len(draft.found) > 1:
        return tr(
            "Place {choice} of {count}. Click a score or use the arrow keys, then press Play.",
            choice=draft.choice % len(draft.found) + 1,
            count=len(draft.found),
        )
    if preview.legal:
        return tr("That fits! Press Play or Enter.")
    if draft.needs_place:
        return _about_the_place(draft)
    if preview.error:
        return preview.error.message
    if preview.can_submit and preview.fault:
        return _about_the_unknown_word(draft, preview.fault.words[0])
    if preview.fault and preview.fault.reason == Reason.NOT_CONNECTED:
        return tr("Keep going. Your word has to reach a tile on the table.")
    return tr("Keep going.")


def _about_the_unknown_word(draft: PlayDraft, word: str) -> str:
    """A whole word that runs into other tiles needs another place, not more letters."""
    if len(draft.typed) > 2 and draft.judge.accepts(draft.typed) and word != draft.typed:
        return tr(
            "Here {typed} makes {word}. Try another place, or keep going.", typed=draft.typed, word=word
        )
    return tr("{word} is not a word yet. Keep going.", word=word)


def _about_the_place(draft: PlayDraft) -> str:
    if not draft.finds_places:
        return tr("{typed}… Where does it go? Click a tile, or use the arrow keys.", typed=draft.typed)
    if draft.judge.accepts(draft.typed) and draft.preview.fault and len(draft.typed) > 1:
        return draft.preview.fault.message
    return tr("{typed}… Keep typing. The places appear when it is a word.", typed=draft.typed)
