"""Finding the words that fit, and the places where a word fits."""

from collections.abc import Iterator

from lettergames.core.game import Reason, Refusal
from lettergames.core.language import tr
from lettergames.core.lexicon import AnyWord, Lexicon
from lettergames.core.snake.actions import Word
from lettergames.core.snake.squares import Square
from lettergames.core.snake.state import SnakeState
from lettergames.core.snake.words import check_start_and_length, check_word
from lettergames.core.wording import listed


def word_moves(state: SnakeState, seat: int, lexicon: Lexicon) -> Iterator[Word]:
    """Every word that the player may ink now, hearts aside."""
    player = state.players[seat]
    if not state.word_is_due(player):
        return
    members = sorted(word for category in state.sheet.categories for word in category.members)
    others = (*state.sheet.listed_words, *sorted(state.agreed), *members)
    first = state.shows(player, player.at)
    extra = Lexicon(word for word in others if word[0] == first and word not in lexicon)
    for line in state.word_lines(player):
        pattern = state.pattern(player, line)
        for source in (lexicon, extra):
            yield from (
                Word(seat, word, line[-1]) for word in source.matching(pattern) if not player.has_inked(word)
            )


def ends_for(state: SnakeState, seat: int, word: str) -> list[Square]:
    """Where these letters could end, word or not. If nowhere, a refusal explains the nearest miss."""
    player = state.players[seat]
    check_start_and_length(state, player, word)
    tried = [line[-1] for line in state.word_lines(player) if len(line) == len(word)]
    if not tried:
        raise Refusal(
            Reason.BLOCKED,
            tr("There is no room for {count} letters from {at}.", count=len(word), at=player.at),
            [player.at],
        )
    ends, near_misses = [], []
    for end in tried:
        try:
            check_word(state, player, Word(seat, word, end), AnyWord())
            ends.append(end)
        except Refusal as refusal:
            if refusal.reason != Reason.WRONG_END:
                near_misses.append(refusal)
    if ends:
        return ends
    if near_misses:
        raise near_misses[0]
    letters = listed(sorted({state.shows(player, end) for end in tried}), "or")
    message = tr(
        "{word} ends on {last}, but from here a word of {count} letters has to end on {letters}.",
        word=word,
        last=word[-1],
        count=len(word),
        letters=letters,
    )
    raise Refusal(Reason.WRONG_END, message, tried)
