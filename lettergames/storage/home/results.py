"""The results of finished games, from which statistics, stars and streaks are worked out."""

from lettergames.core.modes import Mode
from lettergames.core.records import PlayerResult, Result
from lettergames.storage.documents import Document
from lettergames.storage.fields import Fields
from lettergames.storage.formats.codec import Json


def _read_player(fields: Fields) -> PlayerResult:
    return PlayerResult(
        fields.get("name", str),
        fields.get("won", bool),
        fields.get("score", int),
        fields.get("best_word", str),
        fields.get("best_points", int),
    )


def _read_result(fields: Fields) -> Result:
    return Result(
        key=fields.get("key", str),
        game=fields.get("game", str),
        day=fields.get("day", int),
        mode=Mode(fields.get("mode", str)),
        stage=fields.get("stage", str),
        seats=fields.get("seats", int),
        turns=fields.get("turns", int),
        helped=fields.get("helped", bool),
        people=tuple(map(_read_player, fields.tables("people", "person"))),
        computers=tuple(map(_read_player, fields.tables("computers", "computer"))),
        help_counts=fields.get("help_counts", bool, False),
    )


def _result_json(result: Result) -> Json:
    players = {"people": list(map(vars, result.people)), "computers": list(map(vars, result.computers))}
    return {**vars(result), **players}


RESULTS: Document[list[Result]] = Document(
    "results",
    1,
    lambda fields: list(map(_read_result, fields.tables("results", "result"))),
    lambda results: {"results": list(map(_result_json, results))},
)
