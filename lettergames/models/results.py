"""What a game counts for: its result, and how much of that a copy of it keeps."""

from dataclasses import replace
from datetime import date

from lettergames.core.game import A, S
from lettergames.core.modes import Mode
from lettergames.core.profiles import COMPUTERS
from lettergames.core.records import Result
from lettergames.models.game import AnyModel
from lettergames.storage.formats.game_file import GameFile


def result_of(model: AnyModel, key: str, today: date) -> Result:
    state, options = model.state, model.options
    day = date.fromisoformat(options.stage) if options.mode == Mode.DAILY else today
    return Result(
        key=key,
        game=model.history.rules.game,
        day=day.toordinal(),
        mode=options.mode,
        stage=str(options.seconds) if options.mode == Mode.SPEED else options.stage,
        seats=len(model.levels),
        turns=model.logic.turns(state),
        helped=options.helped,
        people=tuple(model.logic.player_result(state, seat) for seat in model.people),
        computers=tuple(
            replace(model.logic.player_result(state, seat), name=COMPUTERS[level].name)
            for seat, level in enumerate(model.levels)
            if level
        ),
    )


def as_copy(file: GameFile[S, A]) -> GameFile[S, A]:
    """A copy is an ordinary game: it cannot earn the original's stars or change its streak."""
    if file.options.mode == Mode.SPEED:  # the clock needs the mode; `helped` rules out a record
        return replace(file, options=replace(file.options, helped=True))
    return replace(file, options=replace(file.options, mode=Mode.FREE, stage=""))
