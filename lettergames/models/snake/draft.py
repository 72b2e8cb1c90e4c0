"""A Letter Snake word in the making: what has been picked and typed, and where that lies on the sheet."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field, replace

from lettergames.core.game import Refusal
from lettergames.core.snake.moves import ends_for
from lettergames.core.snake.squares import Square, line_between
from lettergames.core.snake.state import SnakeState

BLANK = "_"


@dataclass(frozen=True)
class WordDraft:
    """What a player has typed and picked, before the word is inked."""

    typed: str = ""
    target: Square | None = None  # a square that was picked before the word was typed
    choice: int = 0  # among the places where a typed word fits


@dataclass(frozen=True)
class Reading:
    """Where a draft lies on the sheet, and what it spells there."""

    text: str = ""  # the word so far, with BLANK for each letter still to type
    ends: Sequence[Square] = ()  # the squares to mark
    fits: Sequence[Square] = ()  # where the whole word fits
    line: tuple[Square, ...] = ()
    letters: dict[Square, str] = field(default_factory=dict)

    @property
    def complete(self) -> bool:
        return bool(self.text) and BLANK not in self.text


def read(draft: WordDraft, state: SnakeState, seat: int, words: Container[str]) -> Reading:
    player = state.players[seat]
    lines = state.word_lines(player)
    if draft.target is not None:
        line = line_between(player.at, draft.target) or ()
        pattern = "".join(letter or BLANK for letter in state.pattern(player, line))
        text = _fill(pattern, draft.typed, words)
        return Reading(text, [line[-1] for line in lines], (), line, _along(line, text))
    draft = replace(draft, typed=_with_first_letter(draft.typed, state, seat, words))
    if fits := _fits(state, seat, draft.typed):
        line = line_between(player.at, fits[draft.choice % len(fits)]) or ()
        return Reading(draft.typed, fits, fits, line, _along(line, draft.typed))
    still_open = [line[-1] for line in lines if _overlay(state.pattern(player, line), draft.typed, 0)]
    return Reading(draft.typed, still_open or [line[-1] for line in lines])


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
        return ends_for(state, seat, word)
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
