"""Reading and writing `.lgame` files, for either game."""

import json
from collections.abc import Container, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Generic, Self

from lettergames.core.file_kinds import GAME_SUFFIX as GAME_SUFFIX
from lettergames.core.game import A, S
from lettergames.core.game_id import GameId
from lettergames.core.history import History, RefusedAt, each_state
from lettergames.core.language import tr
from lettergames.core.lexicon import AnyWord
from lettergames.core.progress import Stepwise, finished, gathering
from lettergames.core.word_judge import DICTIONARIES, Agreement
from lettergames.registry import GAMES
from lettergames.storage import limits
from lettergames.storage.fields import Fields, parse_json
from lettergames.storage.files import file_errors, read_own_text, read_text
from lettergames.storage.formats.codec import Codec, Json
from lettergames.storage.formats.game_options import Options, options_json, read_options
from lettergames.storage.formats.seats import read_level

GAME_FORMAT = 1
_json = json.JSONEncoder(ensure_ascii=False).encode
_READ, _REPLAYED = 0.2, 0.9  # how much of opening a game is done by then


class _Lines:
    """The actions as they were last written, so that a save spells out only the new ones."""

    def __init__(self) -> None:
        self._actions: tuple[Any, ...] = ()
        self._lines: list[str] = []

    def of(self, actions: tuple[A, ...], codec: Codec[S, A]) -> list[str]:
        return finished(self.spelling(actions, codec))

    def spelling(self, actions: tuple[A, ...], codec: Codec[S, A]) -> Stepwise[list[str]]:
        same = min(len(actions), len(self._actions))
        if actions[:same] != self._actions[:same]:
            same = 0
        lines = (f"\n  {_json(codec.write_action(action))}" for action in actions[same:])
        self._lines[same:] = yield from gathering(lines, len(actions) - same, _REPLAYED, 1)
        self._actions = actions
        return self._lines


@dataclass(frozen=True)
class GameFile(Generic[S, A]):
    """A game as it is saved: how it began, and every action since."""

    codec: Codec[S, A]
    setup: Json  # the other keys, as read, so that none is lost on saving
    agreement: Agreement
    opening: S
    actions: tuple[A, ...]
    ahead: tuple[A, ...]
    levels: tuple[int, ...]  # of each seat; 0 is a person
    options: Options
    _lines: _Lines = field(default_factory=_Lines, compare=False, repr=False)
    # The last replay, if any. `replace` shares the list, so a change of options does not repeat the work.
    _replays: list[History[S, A]] = field(default_factory=list, compare=False, repr=False)

    @property
    def turns(self) -> int:
        """A game with a die has one for each roll."""
        return sum(map(self.codec.rules.is_chance, self.actions)) if self.codec.has_die else len(self.actions)

    def referee(self, words: Container[str]) -> History[S, A]:
        return History.replay(self.codec.rules, self.opening, self.actions, words, self.ahead)

    def resume(self) -> History[S, A]:
        """The game so far, without judging its words again."""
        return finished(self._resuming())

    def getting_ready(self) -> Stepwise[None]:
        """Does ahead, in steps, the slow parts of `resume` and of the first save."""
        yield from self._resuming()
        yield from self._lines.spelling(self.actions, self.codec)

    def _resuming(self) -> Stepwise[History[S, A]]:
        for last in self._replays:
            if last.states[0] is self.opening and last.actions is self.actions and last.ahead is self.ahead:
                return last
        coming = each_state(self.codec.rules, self.opening, self.actions, AnyWord())
        try:
            states = yield from gathering(coming, len(self.actions) + 1, _READ, _REPLAYED)
        except RefusedAt as error:
            rule = str(error).rstrip(".")
            raise ValueError(
                tr("action {number} breaks the rules: {rule}", number=error.index, rule=rule)
            ) from None
        self._replays[:] = [History(self.codec.rules, tuple(states), self.actions, self.ahead)]
        return self._replays[0]

    def following(self, history: History[S, A]) -> Self:
        return replace(self, actions=history.actions, ahead=history.ahead)

    def text(self) -> str:
        """JSON with one action to a line."""
        entries = [f"{_json(key)}: {_json(value)}" for key, value in self.setup.items()]
        if options := options_json(self.options):
            entries.append(f'"options": {_json(options)}')
        if self.ahead:
            entries.append(f'"ahead": {_json([self.codec.write_action(action) for action in self.ahead])}')
        actions = ",".join(self._lines.of(self.actions, self.codec))
        return "{" + ",\n ".join([*entries, f'"actions": [{actions}]']) + "}\n"


AnyGameFile = GameFile[Any, Any]


def new_game(
    codec: Codec[S, A],
    players: Sequence[str | Json],
    agreement: Agreement,
    options: Options | None = None,
    **setup: object,
) -> GameFile[S, A]:
    data = {
        "format": GAME_FORMAT,
        "game": codec.rules.game,
        "players": [{"name": player} if isinstance(player, str) else player for player in players],
        **agreement_json(agreement),
        **setup,
    }
    file = finished(_game(codec, Fields(data)))
    return replace(file, options=options or Options())


def fresh_start(file: GameFile[S, A], options: Options) -> GameFile[S, A]:
    return replace(file, actions=(), ahead=(), options=options)


def with_more_players(file: GameFile[S, A], names: Sequence[str]) -> GameFile[S, A]:
    """They sit after the others. The rules must still accept the actions so far."""
    players = [*file.setup["players"], *({"name": name} for name in names)]
    wider = finished(_game(file.codec, Fields({**file.setup, "players": players, "actions": []})))
    return replace(wider, actions=file.actions, ahead=file.ahead, options=file.options)


def read_game(path: Path) -> GameFile[Any, Any]:
    return finished(reading_game(path))


def reading_game(path: Path, *, own: bool = False) -> Stepwise[GameFile[Any, Any]]:
    with file_errors(path):
        return (yield from _parsing((read_own_text if own else read_text)(path, limits.GAME_BYTES)))


def parse_game(text: str) -> GameFile[Any, Any]:
    return finished(_parsing(text))


def _parsing(text: str) -> Stepwise[GameFile[Any, Any]]:
    fields = Fields(parse_json(text))
    codec = codec_for(fields)
    yield 0
    limits.check_nesting(fields.data)
    yield 0
    return (yield from _game(codec, fields))


def game_named_in(fields: Fields) -> GameId:
    fields.check_format(GAME_FORMAT)
    return GameId(fields.choice("game", GAMES))


def player_names(fields: Fields) -> list[str]:
    limits.PLAYERS.check(len(fields.get("players", list, [])))
    players = enumerate(fields.tables("players", "player"), 1)
    names = [player.get("name", str, tr("Player {seat}", seat=seat)) for seat, player in players]
    limits.NAME_LENGTH.check(max(map(len, names), default=0))
    return names


def codec_for(fields: Fields) -> Codec[Any, Any]:
    """Also refuses a game that is too new or too long, before any work is spent on it."""
    codec: Codec[Any, Any] = GAMES[game_named_in(fields)].codec.load()
    for actions in (fields.get("actions", list), fields.get("ahead", list, [])):
        limits.ACTIONS.check(len(actions))
        limits.TURNS.check(codec.count_turns(actions))
        limits.AGREED_WORDS.check(len(_agreed_in(actions)))
    return codec


def _agreed_in(actions: list[Any]) -> set[str]:
    """In the actions as a file has them, unchecked."""
    lists = (action.get("agreed") for action in actions if type(action) is dict)
    return {word for words in lists if type(words) is list for word in words if type(word) is str}


def before_any_action(fields: Fields) -> GameFile[Any, Any]:
    return finished(_game(codec_for(fields), Fields({**fields.data, "actions": []})))


def read_agreement(fields: Fields) -> Agreement:
    return Agreement(
        fields.choice("dictionary", DICTIONARIES, "standard"),
        fields.get("proper_names", bool, False),
        fields.get("word_list", str, "") or None,
    )


def agreement_json(agreement: Agreement) -> Json:
    own = {"word_list": agreement.word_list} if agreement.word_list else {}
    return {"dictionary": agreement.dictionary, "proper_names": agreement.proper_names, **own}


def _game(codec: Codec[S, A], fields: Fields) -> Stepwise[GameFile[S, A]]:
    opening = codec.read_opening(fields, player_names(fields))
    tables = fields.tables("actions", "action")
    coming = (codec.read_action(action, opening) for action in tables)
    actions = tuple((yield from gathering(coming, len(tables), 0, _READ)))
    ahead = tuple(codec.read_action(action, opening) for action in fields.tables("ahead", "ahead"))
    if not all(map(codec.rules.is_chance, ahead)):
        raise ValueError(tr('"ahead" can hold only rolls of the die'))
    setup = {key: value for key, value in fields.data.items() if key not in ("actions", "ahead", "options")}
    options = read_options(Fields(fields.get("options", dict, {}), "options"))
    return GameFile(
        codec,
        setup,
        read_agreement(fields),
        opening,
        actions,
        ahead,
        tuple(map(read_level, fields.tables("players", "player"))),
        options,
    )
