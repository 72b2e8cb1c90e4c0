"""The tutorial of Letter Snake: an ordinary game with helpful rolls, and advice on each new thing."""

from collections import Counter

from lettergames.core.history import History
from lettergames.core.language import tr
from lettergames.core.snake.actions import Action, Roll
from lettergames.core.snake.die import FACES, asks_for_word
from lettergames.core.snake.moves import word_ends, word_moves
from lettergames.core.snake.rules import apply
from lettergames.core.snake.squares import Square, line_between, steps_between
from lettergames.core.snake.state import SnakeState
from lettergames.core.word_judge import Judge
from lettergames.models.snake.input import Phase, SnakeInput
from lettergames.storage.words.dictionaries import dictionary

_History = History[SnakeState, Action]
_FIRST_ROLLS = (3, 4, 1, 6, 2)
_ENOUGH_WORDS = 4
_EARLIEST_STUCK = 2  # rounds that come before the die looks for a roll with no word
_FIRST_TIME = {
    1: tr("A 1 needs no word. Just step left, right, up or down: click a yellow square."),
    2: tr("A 2 is a diagonal step. Click a yellow square."),
    6: tr("A 6 is the best roll: your word can be any length! Go far, and grab some coins on the way."),
}
_EXAMPLES = {
    3: tr("C\u00a0_\u00a0T could be CAT or CUT"),
    4: tr("B\u00a0_\u00a0_\u00a0D could be BIRD or BAND"),
    5: tr("H\u00a0_\u00a0_\u00a0_\u00a0E could be HORSE or HOUSE"),
}
_FIRST_WORDS = (
    tr(
        "Think of any word of {face} letters that starts on your {first} and ends on a yellow square. "
        "You choose the letters in between: {example}."
    ),
    tr("A new word starts where the last one ended, and can run any way, even backwards. Head for a coin!"),
)


def lesson_for(history: _History, own: SnakeInput) -> str:
    """What to teach just now, or nothing if the usual prompt will do."""
    state, player, faces = history.state, own.player, _faces(history)
    if own.phase == Phase.START:
        return tr(
            "Grow a snake of words, and eat all the coins! To start, click a letter with no coin or heart."
        )
    if own.hearts_might_win:
        return ""
    if own.phase == Phase.BETWEEN and not state.round:
        return tr("That is your snake. The die says what it does next, so roll it!")
    if own.phase == Phase.BETWEEN and player.spent_a_heart:
        return tr("The heart kept you safe. Pick up more when you can. Roll again!")
    if own.phase == Phase.BETWEEN and _just_found_a_heart(history):
        return tr("You found a heart! It buys an extra step, or saves you when no word fits. Roll again!")
    if own.drafting or own.phase not in (Phase.STEP, Phase.WORD):
        return ""
    if player.spent_a_heart:
        return tr("Saved! After a heart you can still play the roll from here, or you can skip it.")
    if own.no_word_fits and player.hearts:
        return tr("You are stuck: no word fits! That would put you out, but a heart saves you. Use one now.")
    if state.face in _FIRST_TIME and faces.count(state.face) == 1:
        return _FIRST_TIME[state.face]
    if own.phase == Phase.STEP:
        return ""
    if len(player.words) < len(_FIRST_WORDS) and state.face != 6:
        return _FIRST_WORDS[len(player.words)].format(
            face=state.face, first=player.ink[player.at], example=_EXAMPLES[state.face]
        )
    if player.hearts and not player.hearts_spent:
        return tr("Can’t think of a word? Then you are stuck. Press Hint, or use a heart to step away.")
    return tr("Ink stays for good, so a word that crosses your snake has to use the letter that is there.")


def tutorial_roll(history: _History, judge: Judge) -> int:
    """Each face in turn, and one roll with no word. It never leaves a player stuck without a heart."""
    state, seen = history.state, _faces(history)
    player = state.players[0]
    rolled = {face: apply(state, Roll(face), judge) for face in FACES}
    if player.hearts and not player.hearts_spent and len(seen) >= _EARLIEST_STUCK:
        for face in filter(asks_for_word, FACES):
            if face != 6 and not word_ends(rolled[face], 0, judge.lexicon, lambda w: not judge.forbids(w)):
                return face
    moves = {face: moves for face in FACES if (moves := _easy_moves(rolled[face]))}
    new = (face for face in _FIRST_ROLLS if face in moves and face not in seen)
    helpful = sorted(
        moves, key=lambda face: (min(_gap(state, each) for each in moves[face]), seen.count(face))
    )
    return next(new, helpful[0] if helpful else 1)


def _just_found_a_heart(history: _History) -> bool:
    before, now = (state.players[0] for state in history.states[-2:])
    return now.hearts > before.hearts


def _faces(history: _History) -> list[int]:
    return [action.face for action in history.actions if isinstance(action, Roll)]


def _easy_moves(state: SnakeState) -> list[tuple[Square, ...]]:
    """The squares of each step or everyday word. A roll with very few words is not easy."""
    player = state.players[0]
    if not asks_for_word(state.face):
        return [(square,) for square in state.steps(player)]
    ends = Counter(move.to for move in word_moves(state, 0, dictionary("everyday", False)))
    return [line_between(player.at, end) or () for end, count in ends.items() if count >= _ENOUGH_WORDS]


def _gap(state: SnakeState, squares: tuple[Square, ...]) -> int:
    """0 if the move collects a thing, or else how far it ends from the nearest."""
    left = [square for square in state.sheet.things if square not in state.players[0].ink]
    if not set(left).isdisjoint(squares):
        return 0
    return min((steps_between(squares[-1], square) for square in left), default=0)
