"""What the worker process does for WordSnap."""

from collections.abc import Callable, Sequence
from random import Random

from lettergames.controllers.hint import Hint, clue
from lettergames.controllers.table_words import TableWords
from lettergames.core.lexicon import Lexicon
from lettergames.core.wording import counted
from lettergames.core.wordsnap import review
from lettergames.core.wordsnap.actions import Action, Play
from lettergames.core.wordsnap.moves import scored_plays
from lettergames.core.wordsnap.opponents import Repertoire, action_for
from lettergames.core.wordsnap.scoring import Score
from lettergames.core.wordsnap.state import SnapState
from lettergames.storage.dictionaries import agreed_lexicon
from lettergames.storage.repertoire import repertoire

SOLO_RIVAL = 3


def _known(words: TableWords) -> Repertoire:
    return repertoire(words.agreement, words.house, words.banned)


def computer_move(state: SnapState, level: int, words: TableWords, seed: str) -> Action:
    return action_for(state, level, _known(words), Random(f"{seed} {len(state.turns)}"))


def hints(state: SnapState, words: TableWords) -> list[Hint]:
    best = review.best_everyday_play(state, _known(words))
    if best is None:
        return [Hint(f"No everyday word fits. You could {'exchange some tiles' if state.bag else 'pass'}.")]
    play, score = best
    near = (place for laid in play.laid for place in laid.neighbours())
    anchor = next((place for place in (*play.places, *near) if place in state.table), play.at)
    shape = f"{len(play.word)} letters going {play.direction.value}, starting with {play.word[0]}"
    meaning = clue(play.word)
    return [
        Hint(f"An everyday word at the ring scores {counted(score.total, 'point')}.", anchor),
        Hint(f"{shape}. Its meaning: “{meaning}”." if meaning else f"{shape}.", anchor),
        Hint(f"{score}. Press Enter to play it.", anchor, play),
    ]


def anyone_can_play(state: SnapState, words: TableWords) -> bool:
    lexicon = agreed_lexicon(words.agreement)
    if words.house or words.banned:
        lexicon = Lexicon(word for word in (*lexicon, *words.house) if word not in words.banned)
    return any(
        next(scored_plays(state.as_seen_by(seat), lexicon), None) for seat in range(len(state.players))
    )


def missed_plays(
    states: Sequence[SnapState], words: TableWords, progress: Callable[[float], None]
) -> list[tuple[Play, Score] | None]:
    return review.missed_plays(states, _known(words), progress)


def solo_score(opening: SnapState, words: TableWords, progress: Callable[[float], None]) -> int:
    return review.solo_score(opening, SOLO_RIVAL, _known(words), progress)
