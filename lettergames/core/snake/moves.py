"""Finding the words that fit, and the places where a word fits."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import chain

from lettergames.core.game import Reason, Refusal
from lettergames.core.language import tr
from lettergames.core.lexicon import AnyWord, Lexicon
from lettergames.core.snake.actions import Word
from lettergames.core.snake.arrangement import WordPlace, places_for
from lettergames.core.snake.squares import Square
from lettergames.core.snake.state import SnakeState
from lettergames.core.snake.words import check_start_and_length, check_word
from lettergames.core.wording import listed


def word_moves(state: SnakeState, seat: int, lexicon: Lexicon) -> Iterator[Word]:
    """Every word that the player may ink now, leaps included and hearts aside."""
    yield from leaps(state, seat)
    yield from (move for move in _usual_moves(state, seat, lexicon) if not state.is_leap(move.word))


def leap_places(state: SnakeState, seat: int, word: str) -> list[WordPlace]:
    """Where this listed word can be inked now by a leap. The place in the sheet's arrangement comes first."""
    player, sheet = state.players[seat], state.sheet
    if not (state.may_leap(player) and state.is_leap(word)) or player.has_inked(word):
        return []
    places = places_for(word, {**sheet.letters, **player.ink}, sheet.house_rules.word_headings)
    fitting = (place for place in places if place.agrees_with(player.ink))
    return sorted(fitting, key=lambda place: place not in sheet.arrangement)


def words_that_can_leap(state: SnakeState, seat: int) -> Iterator[str]:
    """The listed words that have any place just now. For a long list this is far quicker than `leaps`."""
    player, sheet = state.players[seat], state.sheet
    if not state.may_leap(player):
        return
    # Each square is one bit, so that every start is tried at once. A spare column keeps the rows apart.
    stride, shows, blank = sheet.width + 1, defaultdict[str, int](int), 0
    for square, printed in sheet.letters.items():
        bit = 1 << square.row * stride + square.column
        shows[player.ink.get(square, printed)] |= bit
        blank |= 0 if square in player.ink else bit
    steps = [down * stride + right for right, down in sheet.house_rules.word_headings]

    def fits(word: str, step: int) -> bool:
        reached = shows[word[0]]
        for letter in word[1:]:
            reached = (reached << step if step > 0 else reached >> -step) & (blank | shows[letter])
        return len(word) > 1 and bool(reached & shows[word[-1]])

    inked = {word.text for word in player.words}
    yield from (word for word in sheet.as_listed if word not in inked and any(fits(word, n) for n in steps))


def leap_to(state: SnakeState, seat: int, place: WordPlace) -> Word:
    """The action that inks a word in this place."""
    return Word(
        seat, place.word, place.end, start=None if place.start == state.players[seat].at else place.start
    )


def leaps(state: SnakeState, seat: int) -> Iterator[Word]:
    """Every leap that the player may make now, in the order of the list."""
    for word in state.sheet.as_listed:
        yield from (leap_to(state, seat, place) for place in leap_places(state, seat, word))


def word_ends(state: SnakeState, seat: int, lexicon: Lexicon, allows: Callable[[str], bool]) -> list[Square]:
    """The squares on which some word from the player's own square can end."""
    return [end for end, words in _words_by_end(state, seat, lexicon) if any(map(allows, words))]


def _usual_moves(state: SnakeState, seat: int, lexicon: Lexicon) -> Iterator[Word]:
    return (Word(seat, word, end) for end, words in _words_by_end(state, seat, lexicon) for word in words)


def _words_by_end(state: SnakeState, seat: int, lexicon: Lexicon) -> Iterator[tuple[Square, Iterator[str]]]:
    player = state.players[seat]
    if not state.word_is_due(player):
        return
    members = sorted(word for category in state.sheet.categories for word in category.members)
    others = (*state.sheet.listed_words, *sorted(state.agreed), *members)
    first = state.shows(player, player.at)
    extra = Lexicon(word for word in others if word[0] == first and word not in lexicon)
    for line in state.word_lines(player):
        pattern = state.pattern(player, line)
        words = chain(lexicon.matching(pattern), extra.matching(pattern))
        yield line[-1], (word for word in words if not player.has_inked(word))


def ends_for(state: SnakeState, seat: int, word: str) -> list[Square]:
    """Where these letters could end, word or not. If nowhere, a refusal explains the nearest miss."""
    player = state.players[seat]
    check_start_and_length(state, player, word, player.at)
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
    letters = listed(sorted({state.shows(player, end) for end in tried}), tr("or"))
    message = tr(
        "{word} ends on {last}, but from here a word of {count} letters has to end on {letters}.",
        word=state.sheet.spellings.get(word, word),
        last=word[-1],
        count=len(word),
        letters=letters,
    )
    raise Refusal(Reason.WRONG_END, message, tried)
