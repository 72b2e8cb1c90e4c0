"""The games of WordSnap that last one turn: the daily puzzle, and each step of the tutorial."""

from collections.abc import Container, Sequence
from datetime import date

from lettergames.core.modes import Mode
from lettergames.core.word_judge import Agreement
from lettergames.core.wordsnap.actions import Play
from lettergames.core.wordsnap.daily import Puzzle
from lettergames.models.wordsnap.tutorial import STEPS, table_for
from lettergames.storage.formats.game_file import AnyGameFile, new_game
from lettergames.storage.formats.game_options import Options
from lettergames.storage.formats.wordsnap_codec import WORDSNAP_CODEC, puzzle_plays

# The first release's tutorial was one game of five plays. These steps teach the same things.
_FIRST_RELEASE_STEPS = (1, 2, 3, 5, 7)


def daily_game(name: str, day: date, puzzle: Puzzle) -> AnyGameFile:
    return _one_turn(
        name, Options(mode=Mode.DAILY, stage=str(day)), puzzle.rack, puzzle.table, target=puzzle.target
    )


def tutorial_game(name: str, number: int = 1, table: Sequence[Play] = ()) -> AnyGameFile:
    return _one_turn(name, Options(mode=Mode.TUTORIAL, stage=str(number)), STEPS[number - 1].tiles, table)


def next_tutorial_step(file: AnyGameFile, words: Container[str]) -> AnyGameFile | None:
    number = int(file.options.stage) + 1
    return _step_after(file, number, words) if number <= len(STEPS) else None


def updated_tutorial(file: AnyGameFile, words: Container[str]) -> AnyGameFile:
    """An unfinished tutorial of the first release goes on at the step that it had reached."""
    if file.options.stage or file.turns >= len(_FIRST_RELEASE_STEPS):
        return file
    return _step_after(file, _FIRST_RELEASE_STEPS[file.turns], words)


def _step_after(file: AnyGameFile, number: int, words: Container[str]) -> AnyGameFile:
    built = [*puzzle_plays(file.setup), *(each for each in file.actions if isinstance(each, Play))]
    return tutorial_game(file.opening.names[0], number, table_for(number, built, words))


def _one_turn(name: str, options: Options, tiles: str, table: Sequence[Play], **more: int) -> AnyGameFile:
    plays = list(map(WORDSNAP_CODEC.write_action, table))
    return new_game(WORDSNAP_CODEC, [name], Agreement(), options, bag=tiles, puzzle=plays, **more)
