"""A Letter Snake word in the making: what has been picked and typed, and where that lies on the sheet."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field

from lettergames.core.game import Refusal
from lettergames.core.snake.moves import ends_for, leap_places
from lettergames.core.snake.squares import Square, line_between
from lettergames.core.snake.state import SnakeState

BLANK = "_"
Line = tuple[Square, ...]


@dataclass(frozen=True)
class WordDraft:
    """What a player has typed and picked, before the word is inked."""

    typed: str = ""
    target: Square | None = None  # a square that was picked before the word was typed
    choice: int = 0  # among the places where a typed word fits
    to_spell: str = ""  # a listed word that was clicked: its place is shown, but it has to be typed


@dataclass(frozen=True)
class DraftReading:
    """Where a draft lies on the sheet, and what it spells there."""

    text: str = ""  # the word so far, with BLANK for each letter still to type
    ends: Sequence[Square] = ()  # the squares to mark
    places: Sequence[Line] = ()  # where the whole word fits
    line: Line = ()  # the place that is chosen, or the line to the square that was picked
    letters: dict[Square, str] = field(default_factory=dict)
    is_leap: bool = False

    @property
    def complete(self) -> bool:
        return bool(self.text) and BLANK not in self.text

    def place_at(self, square: Square) -> Line | None:
        """The place that a click on this square means. A leap can be clicked anywhere along it."""
        places = sorted(self.places, key=lambda line: (line != self.line, square not in (line[0], line[-1])))
        return next((line for line in places if square in (line if self.is_leap else line[-1:])), None)


def read(
    draft: WordDraft, state: SnakeState, seat: int, words: Container[str], ends: Sequence[Square]
) -> DraftReading:
    """`ends` are the squares that some word can reach."""
    player, typed = state.players[seat], draft.typed
    if draft.to_spell:
        whole = read(WordDraft(draft.to_spell, choice=draft.choice), state, seat, words, ends)
        text = typed.ljust(len(draft.to_spell), BLANK)
        if text == whole.text:
            return whole
        line = whole.line  # the other places would only distract until the word is spelt
        return DraftReading(text, (*line[:1], *line[-1:]), (line,), line, _along(line, text), whole.is_leap)
    if draft.target is not None:
        line = line_between(player.at, draft.target) or ()
        pattern = "".join(letter or BLANK for letter in state.pattern(player, line))
        text = _fill(pattern, typed, words)
        return DraftReading(text, ends, (), line, _along(line, text))
    if places := [place.squares for place in leap_places(state, seat, typed)]:
        line = places[draft.choice % len(places)]
        tips = [square for place in places for square in (place[0], place[-1])]
        return DraftReading(typed, tips, places, line, _along(line, typed), is_leap=True)
    if not state.word_is_due(player):
        return DraftReading(typed)
    if not typed:
        return DraftReading(ends=ends)
    if not (state.may_leap(player) and any(word.startswith(typed) for word in state.sheet.listed_words)):
        typed = _with_first_letter(typed, state, seat, words)
    if fits := _fits(state, seat, typed):
        places = [line_between(player.at, end) or () for end in fits]
        line = places[draft.choice % len(places)]
        return DraftReading(typed, fits, places, line, _along(line, typed))
    lines = (line for line in state.word_lines(player) if line[-1] in ends)
    still_open = [line[-1] for line in lines if _overlay(state.pattern(player, line), typed, 0)]
    return DraftReading(typed, still_open or ends)


def _with_first_letter(typed: str, state: SnakeState, seat: int, words: Container[str]) -> str:
    """The first box shows its letter already, so some people fill in only the others."""
    player = state.players[seat]
    first = state.shows(player, player.at)
    if not typed or typed.startswith(first):
        return typed
    has_room = first + typed in words if state.face == 6 else len(typed) < state.face
    return first + typed if has_room else typed


def _fits(state: SnakeState, seat: int, word: str) -> list[Square]:
    try:
        return ends_for(state, seat, word) if word else []
    except Refusal:
        return []


def _along(line: Sequence[Square], text: str) -> dict[Square, str]:
    return {square: letter.replace(BLANK, "") for square, letter in zip(line[:-1], text, strict=False)}


def _fill(pattern: str, typed: str, words: Container[str]) -> str:
    """People type just the missing letters, the whole word, or all but its first letter. Accept each."""
    readings = list(_readings(pattern, typed))
    return next(
        (text for text in readings if text in words), readings[0] if readings else _misfit(pattern, typed)
    )


def _readings(pattern: str, typed: str) -> Iterator[str]:
    letters = [None if letter == BLANK else letter for letter in pattern]
    if whole := _overlay(letters, typed, 0):
        yield whole
    if len(typed) <= pattern.count(BLANK):
        rest = iter(typed)
        yield "".join(letter or next(rest, BLANK) for letter in letters)
    if after_first := _overlay(letters, typed, 1):
        yield after_first


def _misfit(pattern: str, typed: str) -> str:
    """What the player seems to mean, for the rules to say what is wrong with it."""
    return typed if typed[0] == pattern[0] or len(typed) >= len(pattern) else pattern[0] + typed


def _overlay(pattern: Sequence[str | None], typed: str, start: int) -> str | None:
    if start + len(typed) > len(pattern):
        return None
    letters = list(pattern)
    for index, letter in enumerate(typed, start):
        if letters[index] not in (None, letter):
            return None
        letters[index] = letter
    return "".join(letter or BLANK for letter in letters)
