"""Letter Snake's hints, which the worker process works out. They lead to a word whenever one fits."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from lettergames.controllers.game.game_words import GameWords
from lettergames.controllers.snake.tasks import known_words
from lettergames.core.language import tr
from lettergames.core.lexicon import AnyWord, Lexicon
from lettergames.core.snake import solver
from lettergames.core.snake.actions import Action, Done, Heart, Resign, Start, Step, Word
from lettergames.core.snake.moves import leaps, word_moves
from lettergames.core.snake.rules import apply
from lettergames.core.snake.state import SnakeState
from lettergames.core.terms import term
from lettergames.models.hint import Hint, clue
from lettergames.storage.words.dictionaries import (
    agreed_lexicon,
    familiar,
    never_spelled,
    not_for_children,
    unpleasant,
)


class _Plan(NamedTuple):
    """The rest of a turn, and how much the objectives would still ask for after it."""

    moves: list[Action]
    left: int


def hints(state: SnakeState, seat: int, words: GameWords) -> list[Hint]:
    player, easy = state.players[seat], _familiar_words(words)
    first = solver.advise(state, seat, easy)
    if isinstance(first, Start):
        return [Hint(tr("{square} is a good place to start.", square=first.at), first.at, first)]
    best = _plan(state, seat, first, easy)
    may_stay = player.acted or (isinstance(first, Done) and not state.word_is_due(player))
    if not may_stay and (move := _move_for_the_roll(state, seat, words)):
        return _towards_a_move(state, move, _plan(state, seat, move, easy), best)
    if isinstance(first, Heart):
        heart = _heart_hint(state, first, best)
        return [_after(tr("No word fits here."), heart) if state.word_is_due(player) else heart]
    if state.word_is_due(player):
        return [Hint(tr("No word that I know fits here."))]
    return [Hint(tr("You have done all that you need to this turn."))]


@lru_cache(maxsize=1)
def _familiar_words(words: GameWords) -> solver.Vocabulary:
    """A word that is inked leftwards or upwards must not read as a rude one."""
    known, easy, rude = known_words(words), familiar(), never_spelled()
    return replace(known, words=tuple(w for w in known.words if w in easy and w[::-1] not in rude))


def _plan(state: SnakeState, seat: int, move: Action, vocabulary: solver.Vocabulary) -> _Plan:
    moves: list[Action] = []
    while not isinstance(move, Done | Resign):
        moves.append(move)
        state = apply(state, move, AnyWord())
        move = solver.advise(state, seat, vocabulary)
    player = state.players[seat]
    return _Plan(moves, sum(max(0, goal.count - goal.progress(player)) for goal in state.sheet.objectives))


def _move_for_the_roll(state: SnakeState, seat: int, words: GameWords) -> Action | None:
    """A step, or a word that a child knows. Failing that, a rare word is better than none."""
    if move := solver.advise_without_heart(state, seat, _familiar_words(words)):
        return move
    move = solver.advise_without_heart(state, seat, known_words(words))
    if isinstance(move, Word) and move.word not in unpleasant():
        return move
    if leap := next((move for move in leaps(state, seat) if move.word not in words.banned), None):
        return leap
    unfit = not_for_children() | words.banned
    sources = (agreed_lexicon(words.agreement), Lexicon(words.house))
    moves = (move for source in sources for move in word_moves(state, seat, source) if move.word not in unfit)
    return min(moves, key=lambda move: move.word in unpleasant(), default=None)


def _towards_a_move(state: SnakeState, move: Action, plain: _Plan, best: _Plan) -> list[Hint]:
    """The hints for the roll's own move. One more follows if spending a heart first would do better."""
    steps = _towards(move, state) if isinstance(move, Word) else []
    if isinstance(move, Step):
        steps = [Hint(tr("Step to {square}.", square=move.to), move.to, move)]
    heart = next(iter(best.moves), None)
    if isinstance(heart, Heart) and best.left < plain.left:
        steps[-1] = _before(steps[-1], tr("Or press Hint again for a better move, with a heart."))
        if not best.left and len(steps) > 1:  # too good to keep for the last hint
            steps[0] = _after(tr("You can win this turn, with a heart!"), steps[0])
        return [*steps, _heart_hint(state, heart, best)]
    if plain.moves[1:] and isinstance(heart := plain.moves[1], Heart):
        after, rest = apply(state, move, AnyWord()), _Plan(plain.moves[1:], plain.left)
        then = _heart_hint(after, heart, rest, is_next=True)
        steps[-1] = replace(_before(steps[-1], then.text), has_sequel=True)
    return steps


def _before(hint: Hint, text: str) -> Hint:
    return replace(hint, text=f"{hint.text} {text}")


def _after(text: str, hint: Hint) -> Hint:
    return replace(hint, text=f"{text} {hint.text}")


def _towards(move: Word, state: SnakeState) -> list[Hint]:
    """Three hints: the place, then a clue, then the word."""
    sheet, word, end = state.sheet, move.word, move.to
    name = sheet.shown_word(word)
    last = Hint(tr("Try “{word}”.", word=name), end, move)
    if state.is_leap(word):
        start = move.start or state.players[move.player].at
        return [
            Hint(tr("You can leap! Look for a place for “{word}”.", word=name)),
            Hint(tr("“{word}” can start on the blue ring, in {square}.", word=name, square=start), start),
            last,
        ]
    meaning = (
        tr("It means “{meaning}”.", meaning=sense) if (sense := sheet.clues.get(word) or clue(word)) else ""
    )
    # The last letter is on the sheet, so two more would give a word of three letters away.
    given = 1 if len(word) <= (3 if meaning else 2) else 2
    opening = tr("It starts with {letters}.", letters=name[:given])
    return [
        Hint(
            tr("A word can end on the blue ring, in {square}. Press Hint again for a clue.", square=end), end
        ),
        Hint(f"{opening} {meaning}".strip(), end),
        last,
    ]


def _heart_hint(state: SnakeState, heart: Heart, plan: _Plan, *, is_next: bool = False) -> Hint:
    """The heart with which a plan begins, and the reason for it. If `is_next`, it follows another hint."""
    sheet, square, player = state.sheet, heart.to, state.players[heart.player]
    if square is None:
        return Hint(tr("A heart would let you skip this roll."))
    use = tr("Then use a heart to step to {square}") if is_next else tr("Use a heart to step to {square}")
    use, is_new = use.format(square=square), square not in player.ink
    if not plan.left and len(plan.moves) == 1:
        text = tr("{use}, and you win!", use=use)
    elif not plan.left:
        text = tr("{use}. From there you can win this turn!", use=use)
    elif is_new and square in sheet.things:
        text = tr("{use}, and get the {thing}.", use=use, thing=term(sheet.things[square]))
    elif is_new and square in sheet.to_visit:
        text = tr("{use}, which you need to visit.", use=use)
    elif any(isinstance(move, Word) for move in plan.moves):
        text = tr("{use}. A good word starts there.", use=use)
    else:
        text = tr("{use}, where you have a better chance.", use=use)
    return Hint(text, square, heart)
