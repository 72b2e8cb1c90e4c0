"""Whether a word may be inked along a line."""

from collections.abc import Container, Iterable, Sequence

from lettergames.core.game import Reason, Refusal
from lettergames.core.language import tr
from lettergames.core.snake.actions import Word
from lettergames.core.snake.die import allows_length
from lettergames.core.snake.player import InkedWord, Player
from lettergames.core.snake.sheet import Sheet
from lettergames.core.snake.squares import Square, heading_from, line_between
from lettergames.core.snake.state import SnakeState
from lettergames.core.spelling import fold
from lettergames.core.wording import counted, listed, not_in_dictionary


def check_word(state: SnakeState, player: Player, action: Word, words: Container[str]) -> InkedWord:
    word, sheet = action.word, state.sheet
    name = sheet.spellings.get(word, word)
    start = player.at if action.start is None else action.start
    line = line_between(start, action.to)
    if line is None:
        message = tr(
            "A word runs in a straight line from {at}, and none ends in {to}.", at=start, to=action.to
        )
        raise Refusal(Reason.BAD_LINE, message, [action.to])
    check_open(sheet, line)
    if heading_from(line[0], line[1]) not in sheet.house_rules.word_headings:
        message = tr("On this sheet, words run forwards: right, down, or diagonally right.")
        raise Refusal(Reason.BACKWARDS, message, line)
    check_start_and_length(state, player, word, start)
    if len(line) != len(word):
        size = tr("{at} to {to} is {count} squares", at=start, to=action.to, count=len(line))
        raise Refusal(
            Reason.BAD_LINE,
            tr("{word} has {count} letters, but {size}.", word=name, count=len(word), size=size),
            line,
        )
    _check_letters(state, player, word, line)
    if player.has_inked(word):
        raise Refusal(
            Reason.REPEATED_WORD, tr("You have already inked {word}. Each word counts once.", word=name), line
        )
    categories = sheet.categories_of(word) if action.categories is None else action.categories
    if not (word in words or word in state.agreed or word in sheet.listed_words or categories):
        raise Refusal(Reason.NOT_A_WORD, not_in_dictionary((word,)), line, [word])
    return InkedWord(word, line, categories)


def check_no_leap(state: SnakeState, player: Player, action: Word) -> None:
    """For a word that may not leap: it has to start on the player's own square."""
    if action.start is None or action.start == player.at:
        return
    faces = state.sheet.house_rules.leap_on
    if not faces:
        message = tr("This sheet has no leaps. Start your word on {at}.", at=player.at)
    elif state.face not in faces:
        message = tr("You can only leap on a {faces}.", faces=listed(faces, tr("or")))
    else:
        message = tr("Only a word from the list can leap, and {word} is not on it.", word=action.word)
    raise Refusal(Reason.NO_LEAP, message, [action.start])


def check_open(sheet: Sheet, squares: Iterable[Square]) -> None:
    for square in squares:
        if not sheet.contains(square):
            raise Refusal(Reason.BLOCKED, tr("That goes off the edge of the sheet."), [square])
        if not sheet.is_open(square):
            raise Refusal(Reason.BLOCKED, tr("The wall in {square} is in the way.", square=square), [square])


def check_start_and_length(state: SnakeState, player: Player, word: str, start: Square) -> None:
    """The rules that hold whichever way the word runs."""
    first, name = state.shows(player, start), state.sheet.spellings.get(word, word)
    if not word.startswith(first):
        message = (
            tr(
                "{word} has to start on {letter}, but {at} shows {first}.",
                word=name,
                letter=word[0],
                at=start,
                first=first,
            )
            if state.is_leap(word)
            else tr("{word} has to start on your {first} in {at}.", word=name, first=first, at=start)
        )
        raise Refusal(Reason.WRONG_START, message, [start])
    if not (state.is_leap(word) or allows_length(state.face, len(word))):
        wanted = tr("at least 2") if state.face == 6 else tr("exactly {face}", face=state.face)
        message = tr(
            "{word} has {letters}, but a {face} asks for {wanted}.",
            word=name,
            letters=counted(len(word), "letter", "letters"),
            face=state.face,
            wanted=wanted,
        )
        raise Refusal(Reason.WRONG_LENGTH, message)


def _check_letters(state: SnakeState, player: Player, word: str, line: Sequence[Square]) -> None:
    pattern, name = state.pattern(player, line), state.sheet.spellings.get(word, word)
    if word[-1] != pattern[-1]:
        raise Refusal(
            Reason.WRONG_END,
            tr(
                "{word} has to end on the {pattern} in {line}.", word=name, pattern=pattern[-1], line=line[-1]
            ),
            line[-1:],
        )
    for square, letter, inked in zip(line, state.sheet.shown_letters(word), pattern, strict=True):
        if inked not in (None, fold(letter)):
            message = tr(
                "{word} needs {letter} in {square}, but {inked} is already inked there.",
                word=name,
                letter=letter.upper(),
                square=square,
                inked=inked,
            )
            raise Refusal(Reason.INK_CONFLICT, message, [square])
