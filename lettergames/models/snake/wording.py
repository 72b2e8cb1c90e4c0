"""What one seat is told, from its view alone. The laptop and the phones say the same."""

from collections.abc import Callable
from typing import NamedTuple

from lettergames.core.language import tr
from lettergames.core.snake.actions import Action, Heart, Start, Step
from lettergames.core.snake.die import MEANINGS
from lettergames.core.snake.squares import Square, line_between
from lettergames.core.snake.state import SnakeState
from lettergames.core.wording import counted, listed, verdict
from lettergames.models.snake.draft import BLANK
from lettergames.models.snake.input import Phase, SnakeInput
from lettergames.models.snake.objective_text import preview_text
from lettergames.models.snake.view import SnakeView

_MOST_PATTERNS, _MOST_NAMED = 3, 4
_NO_BREAK = "\N{NO-BREAK SPACE}"


class Choice(NamedTuple):
    """A button's caption, and its gesture. With no gesture the button has nothing to do."""

    caption: str
    gesture: Callable[[SnakeInput], Action | None] | None = None


def headline(view: SnakeView) -> str:
    """A few words beside the die."""
    player = view.player
    match view.phase:
        case Phase.START:
            return tr("Pick a letter to start on")
        case Phase.HEART:
            return tr("Take an extra step")
        case Phase.STEP if view.leap_words:
            return tr("Leap, or step!")
        case Phase.WORD if view.leap_words:
            return tr("Leap, or ink a word!")
        case Phase.STEP | Phase.WORD:
            return tr("Stuck!") if view.no_word_fits else MEANINGS[view.face]
        case Phase.BETWEEN | Phase.WATCHING if player.out:
            return tr("Out of this game")
        case Phase.BETWEEN if player.acted and player.words and player.words[-1].squares[-1] == player.at:
            return tr("You inked {word}!", word=_quoted(view, player.words[-1].text))
        case Phase.BETWEEN:
            return tr("Move made") if player.acted else tr("Ready to roll")
        case Phase.WATCHING:
            return tr("The computers play on")
    return tr("Game over") if view.over else tr("Next player")


def prompt(view: SnakeView, then: str = "") -> str:
    """What to do next. `then` is the sentence that says how the game goes on after this seat's turn."""
    if view.lesson:
        return view.lesson
    match view.phase:
        case Phase.START:
            return tr(
                "Click a letter to start on, or use the arrow keys. {note}", note=view.sheet.note
            ).strip()
        case Phase.HEART:
            return tr(
                "Click a square next to your snake’s head, or use the arrow keys. You can also stay put."
            )
        case Phase.STEP | Phase.WORD:
            if view.reading.text:
                return _about_the_draft(view)
            return f"{_last_turn_warning(view)} {_about_the_roll(view)}".strip()
        case Phase.BETWEEN if view.winning_steps:
            return tr(
                "Look! You can win right now. Click a yellow square to spend a heart, or use the arrow keys."
            )
        case Phase.BETWEEN if view.hearts_might_win:
            return tr(
                "A heart might win the game. Click a yellow square to spend one, or use the arrow keys."
            )
        case Phase.BETWEEN:
            return f"{_after_the_move(view)} {then or tr('Wait for the next roll.')}".strip()
        case Phase.WATCHING:
            return tr("The computers play on. Click a name to watch its snake.")
    return ""


def main_button(view: SnakeView) -> Choice:
    """The obvious thing to do during the seat's turn."""
    if (
        (hint := view.feedback.hint)
        and isinstance(hint.move, Start | Step | Heart)
        and view.cursor == hint.where
    ):
        caption = tr("Start on {square}") if view.phase == Phase.START else tr("Step to {square}")
        return Choice(caption.format(square=view.cursor), SnakeInput.confirm)
    if steps := len(view.winning_steps):
        caption = tr("Use a heart to win!") if steps == 1 else tr("Use {count} hearts to win!", count=steps)
        return Choice(caption, SnakeInput.step_to_win)
    if view.phase == Phase.HEART:
        return Choice(tr("Stay put"), SnakeInput.stay_put)
    if view.reading.text or (view.phase == Phase.WORD and not view.no_word_fits):
        return Choice(tr("Leap!") if view.reading.is_leap else tr("Ink the word"), SnakeInput.ink)
    if not view.no_word_fits:
        is_between = view.phase == Phase.BETWEEN and view.player.turn_open
        return Choice(tr("Done"), SnakeInput.end_turn) if is_between else Choice(_waiting_caption(view))
    if view.can_skip:
        return Choice(tr("No word fits: skip this roll"), SnakeInput.end_turn)
    if view.sheet.house_rules.nobody_is_out:
        return Choice(tr("No word fits: skip this roll"), SnakeInput.give_up)
    if view.can_spend_heart:
        return Choice(tr("No word fits: use a heart"), SnakeInput.toggle_heart)
    return Choice(tr("No word fits: end my game"), SnakeInput.give_up)


def way_out(view: SnakeView) -> Choice:
    """For a player who cannot think of a word."""
    if view.phase == Phase.BETWEEN and view.winning_steps:
        return Choice(tr("Keep my heart"), SnakeInput.end_turn)
    if view.phase not in (Phase.STEP, Phase.WORD):
        return Choice(tr("I’m stuck"))
    if view.can_skip:
        return Choice(tr("Skip this roll"), SnakeInput.end_turn)
    is_safe = view.sheet.house_rules.nobody_is_out
    return Choice(tr("Skip this roll") if is_safe else tr("I’m stuck"), SnakeInput.give_up)


def shown_draft(view: SnakeView) -> tuple[str, ...]:
    """The drafted word as it is drawn, with the sheet's case and accents. A letter still to type is empty."""
    text = view.reading.text
    if text in view.sheet.as_listed:
        return view.sheet.shown_letters(text)
    return tuple(view.sheet.cased(letter).replace(BLANK, "") for letter in text)


def draft_letters(view: SnakeView) -> dict[Square, str]:
    """The same letters, by square."""
    return dict(zip(view.reading.letters, shown_draft(view), strict=False))


def outcome(state: SnakeState) -> tuple[str, str]:
    """A headline, and the reason for it."""
    turns = counted(state.round, "turn", "turns")
    if not state.winners:
        title = tr("Your snake got stuck!") if len(state.players) == 1 else tr("Every snake got stuck!")
        return title, tr("Good try. The game lasted {turns}.", turns=turns)
    if len(state.winners) > _MOST_NAMED:
        title = tr("{count} players share the win!", count=len(state.winners))
        return title, tr("Every goal done in {turns}.", turns=turns)
    if state.has_met_all(state.players[state.winners[0]]):
        return verdict(state), tr("Every goal done in {turns}.", turns=turns)
    return verdict(state), tr("Everyone else was out after {turns}.", turns=turns)


def _waiting_caption(view: SnakeView) -> str:
    if view.leap_words:
        return tr("Pick a word or a square")
    return tr("Pick a square") if view.phase in (Phase.START, Phase.STEP) else tr("Waiting…")


def _after_the_move(view: SnakeView) -> str:
    player = view.player
    if player.out:
        return tr("You are out this time. Well tried!")
    if all(goal.met(player) for goal in view.sheet.objectives):
        return tr("You have done every goal! The others get to finish this turn.")
    return tr("There is nowhere to step.") if player.turn_open and not player.acted else ""


def _last_turn_warning(view: SnakeView) -> str:
    everything = tuple(goal.count for goal in view.sheet.objectives)
    finished = (
        each.name for each in view.standings if each.progress == everything and each.seat != view.seat
    )
    name = next(finished, None)
    return tr("Last turn! {name} has done every goal.", name=name) if name else ""


def _quoted(view: SnakeView, word: str) -> str:
    """A word in lower case needs quotation marks to stand out from its sentence."""
    name = view.sheet.shown_word(word)
    return f"“{name}”" if view.sheet.young_readers else name


def _about_the_roll(view: SnakeView) -> str:
    if view.leap_words:
        otherwise = tr("Or make a word of your own.") if view.phase == Phase.WORD else ""
        if view.phase == Phase.STEP and view.reachable:
            otherwise = tr("Or step to a yellow square.")
        leap = tr("You can leap! Spell a word from the list, and ink it wherever it fits.")
        return f"{leap} {otherwise}".strip()
    if view.phase == Phase.STEP:
        return tr("Click a yellow square to step there, or use the arrow keys.")
    if view.no_word_fits:
        if view.can_skip or view.sheet.house_rules.nobody_is_out:
            return tr("No word in the dictionary fits here. You can skip this roll, and stay in the game.")
        if view.can_spend_heart:
            return tr("No word in the dictionary fits here. A heart will save you!")
        return tr("No word in the dictionary fits here, and you have no heart. Do you know a word that does?")
    return _about_the_word(view)


def _about_the_word(view: SnakeView) -> str:
    """On a spelling sheet, it also says why the list cannot be used on this roll, and what can."""
    rules, first = view.sheet.house_rules, view.sheet.cased(view.first_letter)
    patterns = list(dict.fromkeys(_pattern(view, end) for end in view.reachable))
    like = listed(patterns, tr("or")) if view.face < 6 and len(patterns) <= _MOST_PATTERNS else ""
    if rules.leap_on and view.face not in rules.leap_on:
        why = tr("List words leap on a {faces}.", faces=listed(rules.leap_on, tr("or")))
        if like:
            what = tr("Now type any word like {patterns}.", patterns=like)
        else:
            what = tr("Now type any word from your {first} to a yellow square.", first=first)
        skip = tr("Or skip this roll.") if view.can_skip or rules.nobody_is_out else ""
        return f"{why} {what} {skip}".strip()
    if like:
        return tr("Think of a word like {patterns}, and type it.", patterns=like)
    return tr("Think of a word that starts on your {first} and ends on a yellow square.", first=first)


def _pattern(view: SnakeView, end: Square) -> str:
    """Such as L _ _ P."""
    ink, line = view.player.ink, line_between(view.player.at, end) or ()
    letters = [*(ink.get(square, BLANK) for square in line[:-1]), ink.get(end) or view.sheet.printed(end)]
    return view.sheet.cased(_NO_BREAK.join(letters))


def _about_the_draft(view: SnakeView) -> str:
    reading, sheet = view.reading, view.sheet
    wanted, word = view.draft.to_spell, _quoted(view, reading.text)
    if wanted and reading.text != wanted:
        if wanted.startswith(view.draft.typed):
            return tr("Now spell {word}. Type every letter.", word=_quoted(view, wanted))
        return tr("Oops! Look at {word} again, and rub out the wrong letter.", word=_quoted(view, wanted))
    if view.forbidden:
        return view.forbidden
    effect = preview_text(sheet, view.player, view.preview) if view.preview else ""
    if (count := len(reading.places)) > 1:
        how = tr("Click one to ink it, or use the arrows and Enter.")
        return " ".join(
            filter(None, (tr("{word} fits in {count} places.", word=word, count=count), effect, how))
        )
    if reading.line and reading.complete:
        return f"{tr('Press Enter to ink {word}.', word=word)} {effect}".strip()
    if reading.line:
        return tr("Type the missing letters.")
    if any(each.startswith(reading.text) for each in view.leap_words):
        return tr("Keep going!")
    if view.leap_words and reading.text in sheet.as_listed:
        if view.player.has_inked(reading.text):
            return tr("You have already inked {word}.", word=word)
        return tr("There is no room left for {word}. Try another.", word=word)
    if view.phase == Phase.STEP or (view.leap_words and not reading.text.startswith(view.first_letter)):
        return tr("No word that can leap starts like that. Check your spelling.")
    if not reading.text.startswith(view.first_letter):
        first = sheet.cased(view.first_letter)
        return tr("Your word has to start with {first}, where your snake’s head is.", first=first)
    if view.face < 6 and len(reading.text) >= view.face:
        return tr(
            "{word} does not fit. It needs {face} letters, and has to end on a yellow square.",
            word=word,
            face=view.face,
        )
    return tr("Keep going! Your word has to end on a yellow square.")
