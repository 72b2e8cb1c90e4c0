"""Letter Snake's hints, which the worker process works out. They lead to a word whenever one fits."""

from dataclasses import replace

from lettergames.controllers.game.game_words import GameWords
from lettergames.controllers.snake.tasks import known_words
from lettergames.core.language import tr
from lettergames.core.lexicon import AnyWord, Lexicon
from lettergames.core.snake import solver
from lettergames.core.snake.actions import Heart, Start, Step, Word
from lettergames.core.snake.moves import leaps, word_moves
from lettergames.core.snake.rules import apply
from lettergames.core.snake.state import SnakeState
from lettergames.core.terms import term
from lettergames.models.hint import Hint, clue
from lettergames.storage.words.dictionaries import agreed_lexicon, not_for_children


def hints(state: SnakeState, seat: int, words: GameWords) -> list[Hint]:
    player, known = state.players[seat], known_words(words)
    best = move = solver.advise(state, seat, known)
    if player.started and not player.acted:
        if not isinstance(best, Word | Step):
            move = solver.advise(_without_hearts(state, seat), seat, known)
        move = move if isinstance(move, Word) else _any_word(state, seat, words) or move
    if isinstance(move, Word | Step) and _wins(state, move):
        best = move
    extra = _heart_tip(state, best) if isinstance(best, Heart) else ""
    if isinstance(move, Step) and isinstance(best, Heart) and best.to == move.to:
        extra = ""
    match move:
        case Start(at=square):
            return [Hint(tr("{square} is a good place to start.", square=square), square, move)]
        case Word():
            first, *later = _towards(move, state, extra)
            if isinstance(best, Heart) and _wins(state, best):  # too good to keep for the last hint
                first = replace(first, text=f"{extra} {first.text}")
            return [first, *later]
        case Step(to=square):
            return [Hint(f"{tr('Step to {square}.', square=square)} {extra}".strip(), square, move)]
    if isinstance(best, Heart):
        is_stuck = state.word_is_due(player)
        return [Hint(f"{tr('No word fits here.')} {extra}" if is_stuck else extra, best.to)]
    if state.word_is_due(player):
        return [Hint(tr("No word that I know fits here."))]
    return [Hint(tr("You have done all that you need to this turn."))]


def _wins(state: SnakeState, move: Word | Step | Heart) -> bool:
    return state.has_met_all(apply(state, move, AnyWord()).players[move.player])


def _without_hearts(state: SnakeState, seat: int) -> SnakeState:
    players, player = list(state.players), state.players[seat]
    players[seat] = replace(player, hearts_spent=player.hearts_spent + player.hearts, spent_a_heart=False)
    return replace(state, players=tuple(players))


def _any_word(state: SnakeState, seat: int, words: GameWords) -> Word | None:
    """A leap, or else a word that the computer would not choose. A rare one is better than none."""
    if leap := next((move for move in leaps(state, seat) if move.word not in words.banned), None):
        return leap
    unfit = not_for_children() | words.banned
    sources = (agreed_lexicon(words.agreement), Lexicon(words.house))
    moves = (move for source in sources for move in word_moves(state, seat, source))
    return next((move for move in moves if move.word not in unfit), None)


def _towards(move: Word, state: SnakeState, extra: str) -> list[Hint]:
    """Three hints: the place, then a clue, then the word."""
    sheet, word, end = state.sheet, move.word, move.to
    name = sheet.shown_word(word)
    last = Hint(f"{tr('Try “{word}”.', word=name)} {extra}".strip(), end, move)
    if state.is_leap(word):
        start = move.start or state.players[move.player].at
        return [
            Hint(tr("You can leap! Look for a place for “{word}”.", word=name)),
            Hint(tr("“{word}” can start on the circle, in {square}.", word=name, square=start), start),
            last,
        ]
    opening = tr("It starts with {letters}.", letters=name[: 2 if len(word) > 2 else 1])
    meaning = (
        tr("It means “{meaning}”.", meaning=sense) if (sense := sheet.clues.get(word) or clue(word)) else ""
    )
    return [
        Hint(tr("A word can end on the circle, in {square}. Press Hint again for a clue.", square=end), end),
        Hint(f"{opening} {meaning}".strip(), end),
        last,
    ]


def _heart_tip(state: SnakeState, heart: Heart) -> str:
    sheet, square = state.sheet, heart.to
    if square is None:
        return tr("A heart would let you skip this roll.")
    player = state.players[heart.player]
    if _wins(state, heart):
        return tr("Use a heart to step to {square}, and you win!", square=square)
    if square in sheet.things and square not in player.ink:
        reason = tr("to get the {thing}", thing=term(sheet.things[square]))
    elif square in sheet.to_visit and square not in player.ink:
        reason = tr("which you need to visit")
    elif player.acted:
        reason = tr("which is nearer to what you need")
    else:
        reason = tr("where you have a better chance")
    return tr("A heart could take you to {square}, {reason}.", square=square, reason=reason)
