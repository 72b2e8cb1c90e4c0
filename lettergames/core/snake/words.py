"""Whether a word may be inked along a line."""

from collections.abc import Container, Iterable, Sequence

from lettergames.core.game import Reason, Refusal
from lettergames.core.snake.actions import Word
from lettergames.core.snake.die import allows_length
from lettergames.core.snake.player import InkedWord, Player
from lettergames.core.snake.sheet import Sheet
from lettergames.core.snake.squares import Square, line_between
from lettergames.core.snake.state import SnakeState
from lettergames.core.wording import counted, not_in_dictionary


def check_word(state: SnakeState, player: Player, action: Word, words: Container[str]) -> InkedWord:
    word, sheet = action.word, state.sheet
    line = line_between(player.at, action.to)
    if line is None:
        message = f"A word runs in a straight line from {player.at}, and none ends in {action.to}."
        raise Refusal(Reason.BAD_LINE, message, [action.to])
    check_open(sheet, line)
    check_start_and_length(state, player, word)
    if len(line) != len(word):
        size = f"{player.at} to {action.to} is {len(line)} squares"
        raise Refusal(Reason.BAD_LINE, f"{word} has {len(word)} letters, but {size}.", line)
    _check_letters(state, player, word, line)
    if player.has_inked(word):
        raise Refusal(Reason.REPEATED_WORD, f"You have already inked {word}. Each word counts once.", line)
    categories = sheet.categories_of(word) if action.categories is None else action.categories
    if not (word in words or word in state.agreed or word in sheet.listed_words or categories):
        raise Refusal(Reason.NOT_A_WORD, not_in_dictionary((word,)), line, [word])
    return InkedWord(word, line, categories)


def check_open(sheet: Sheet, squares: Iterable[Square]) -> None:
    for square in squares:
        if not sheet.contains(square):
            raise Refusal(Reason.BLOCKED, "That goes off the edge of the sheet.", [square])
        if not sheet.is_open(square):
            raise Refusal(Reason.BLOCKED, f"The wall in {square} is in the way.", [square])


def check_start_and_length(state: SnakeState, player: Player, word: str) -> None:
    """The rules that hold wherever the word is to go."""
    first = state.shows(player, player.at)
    if not word.startswith(first):
        raise Refusal(Reason.WRONG_START, f"{word} has to start on your {first} in {player.at}.", [player.at])
    if not allows_length(state.face, len(word)):
        wanted = "at least 2" if state.face == 6 else f"exactly {state.face}"
        message = f"{word} has {counted(len(word), 'letter')}, but a {state.face} asks for {wanted}."
        raise Refusal(Reason.WRONG_LENGTH, message)


def _check_letters(state: SnakeState, player: Player, word: str, line: Sequence[Square]) -> None:
    pattern = state.pattern(player, line)
    if word[-1] != pattern[-1]:
        raise Refusal(Reason.WRONG_END, f"{word} has to end on the {pattern[-1]} in {line[-1]}.", line[-1:])
    for square, letter, inked in zip(line, word, pattern, strict=True):
        if inked not in (None, letter):
            message = f"{word} needs {letter} in {square}, but {inked} is already inked there."
            raise Refusal(Reason.INK_CONFLICT, message, [square])
