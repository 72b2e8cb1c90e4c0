"""What the worker process does for WordSnap."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from lettergames.controllers.game.game_words import GameWords
from lettergames.core.language import tr
from lettergames.core.lexicon import Lexicon
from lettergames.core.progress import Progress
from lettergames.core.terms import term
from lettergames.core.word_judge import Agreement
from lettergames.core.wording import counted
from lettergames.core.wordsnap import review
from lettergames.core.wordsnap.actions import Action, Play
from lettergames.core.wordsnap.daily import Puzzle, daily_puzzle
from lettergames.core.wordsnap.moves import scored_plays
from lettergames.core.wordsnap.opponents import Repertoire, action_for
from lettergames.core.wordsnap.places import Direction
from lettergames.core.wordsnap.scoring import Score
from lettergames.core.wordsnap.state import SnapState
from lettergames.core.wordsnap.tiles import DIAGONAL_WILD
from lettergames.models.hint import Hint, clue
from lettergames.storage.words.dictionaries import agreed_lexicon
from lettergames.storage.words.repertoire import repertoire

SOLO_RIVAL = 3
_GENTLE_LEVEL = 2  # the strongest computer that young children play


def _known(words: GameWords) -> Repertoire:
    return repertoire(words.agreement, words.house, words.banned, words.dialect)


def computer_moves(state: SnapState, levels: Mapping[int, int], words: GameWords, seed: str) -> list[Action]:
    level = levels[state.seat]
    action = action_for(state, level, _known(words), Random(f"{seed} {len(state.turns)}"))
    opens_gently = not state.table and level <= _GENTLE_LEVEL
    if isinstance(action, Play) and opens_gently and DIAGONAL_WILD not in action.tiles:
        action = replace(action, direction=Direction.ACROSS)  # it scores the same, and is easier to read
    return [action]


def hints(state: SnapState, _seat: int, words: GameWords) -> list[Hint]:
    best = review.best_everyday_play(state, _known(words))
    if best is None:
        way_out = tr("You could swap some tiles.") if state.bag else tr("You could pass.")
        return [Hint(tr("No everyday word fits. {way_out}", way_out=way_out))]
    play, score = best
    near = (place for laid in play.laid for place in laid.neighbours())
    anchor = next((place for place in (*play.places, *near) if place in state.table), play.at)
    shape = tr(
        "{count} letters going {direction}, starting with {letter}",
        count=len(play.word),
        direction=term(play.direction.value),
        letter=play.word[0],
    )
    meaning = clue(play.word)
    return [
        Hint(
            tr(
                "There is a word worth {points} at the blue ring. Press Hint again for a clue.",
                points=counted(score.total, "point", "points"),
            ),
            anchor,
        ),
        Hint(
            tr("{shape}. It means “{meaning}”.", shape=shape, meaning=meaning) if meaning else f"{shape}.",
            anchor,
        ),
        Hint(tr("{word} fits here. Press Play if you like it.", word=play.word), anchor, play),
    ]


def anyone_can_play(state: SnapState, words: GameWords) -> bool:
    lexicon = agreed_lexicon(words.agreement)
    if words.house or words.banned:
        lexicon = Lexicon(word for word in (*lexicon, *words.house) if word not in words.banned)
    return any(
        next(scored_plays(state.as_seen_by(seat), lexicon), None) for seat in range(len(state.players))
    )


def missed_plays(
    states: Sequence[SnapState], words: GameWords, progress: Progress
) -> list[tuple[Play, Score] | None]:
    return review.missed_plays(states, _known(words), progress)


def puzzle_of(day_number: int, progress: Progress) -> Puzzle:
    """Made without house words or bans, so that it is the same for everyone."""
    progress(0)
    return daily_puzzle(day_number, repertoire(Agreement(), frozenset(), frozenset()))


def solo_score(opening: SnapState, words: GameWords, progress: Progress) -> int:
    return review.solo_score(opening, SOLO_RIVAL, _known(words), progress)
