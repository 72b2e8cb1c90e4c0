"""The referee of Letter Snake: one action in, a new state or a refusal out."""

from collections.abc import Container, Mapping
from dataclasses import replace

from lettergames.core.game import Impossible, Reason, Refusal, Rules, refuse_if_over
from lettergames.core.game_id import GameId
from lettergames.core.language import tr
from lettergames.core.snake.actions import Action, Done, Heart, Resign, Roll, Start, Step, Word
from lettergames.core.snake.die import FACES, STEP_HEADINGS, asks_for_word, instruction
from lettergames.core.snake.player import InkedWord, Player
from lettergames.core.snake.squares import HEADINGS, Heading, Square, heading_from
from lettergames.core.snake.state import SnakeState
from lettergames.core.snake.words import check_no_leap, check_open, check_word
from lettergames.core.terms import term, with_article
from lettergames.core.wording import listed


def apply(state: SnakeState, action: Action, words: Container[str]) -> SnakeState:
    if isinstance(action, Roll):
        return _roll(state, action.face)
    if action.player not in range(len(state.players)):
        raise Impossible(tr("there is no player {player}", player=action.player))
    refuse_if_over(state)
    player = state.players[action.player]
    if not isinstance(action, Start):
        _check_turn(player)
    match action:
        case Start(at=square):
            player = _start(state, player, square)
        case Step(to=square):
            _check_not_acted(player)
            _check_kind(state, word=False)
            rule = tr("A {face} means: {instruction}.", face=state.face, instruction=instruction(state.face))
            player = replace(_step(state, player, square, STEP_HEADINGS[state.face], rule), acted=True)
        case Word():
            _check_not_acted(player)
            if not state.is_leap(action.word):
                check_no_leap(state, player, action)
                _check_kind(state, word=True)
            if action.agreed:
                state = replace(state, agreed=state.agreed.plus(action.agreed))
            player = _ink_word(state, player, check_word(state, player, action, words))
        case Heart(to=target):
            player = _spend_heart(state, player, target)
        case Done():
            if not state.may_finish(player):
                raise Refusal(Reason.MUST_ACT, tr("First {instruction}.", instruction=_choices(state)))
            player = replace(player, turn_open=False)
        case Resign():
            player = replace(player, turn_open=False, out=not state.sheet.house_rules.nobody_is_out)
    players = list(state.players)
    players[action.player] = player
    state = replace(state, players=tuple(players))
    # Seats usually finish in order, so looking from the last one finds an open turn soonest.
    is_open = player.turn_open or any(other.turn_open for other in reversed(players))
    return _judge_round(state) if state.round and not is_open else state


def _roll(state: SnakeState, face: int) -> SnakeState:
    if face not in FACES:
        raise Impossible(tr("a die has no face {face}", face=face))
    refuse_if_over(state)
    if state.waiting_for:
        names = listed(state.names[seat] for seat in state.waiting_for)
        raise Refusal(Reason.OUT_OF_TURN, tr("The die has to wait for {names}.", names=names))
    players = (replace(p, turn_open=not p.out, acted=False, spent_a_heart=False) for p in state.players)
    return replace(state, players=tuple(players), face=face, round=state.round + 1)


def _check_turn(player: Player) -> None:
    if player.out:
        raise Refusal(Reason.OUT_OF_TURN, tr("{name} is out.", name=player.name))
    if not player.turn_open:
        raise Refusal(Reason.OUT_OF_TURN, tr("{name} has to wait for the next roll.", name=player.name))


def _check_not_acted(player: Player) -> None:
    if player.acted:
        raise Refusal(Reason.ALREADY_ACTED, tr("You have already played this roll."))


def _check_kind(state: SnakeState, *, word: bool) -> None:
    if word != asks_for_word(state.face):
        message = tr("A {face} means: {instruction}.", face=state.face, instruction=_choices(state))
        raise Refusal(Reason.WRONG_ACTION, message)


def _choices(state: SnakeState) -> str:
    usual = instruction(state.face)
    if state.face in state.sheet.house_rules.leap_on and state.sheet.listed_words:
        return tr("{instruction}, or leap to a word from the list", instruction=usual)
    return usual


def _start(state: SnakeState, player: Player, square: Square) -> Player:
    sheet = state.sheet
    if player.started:
        raise Refusal(Reason.OUT_OF_TURN, tr("{name} has already started.", name=player.name))
    if not sheet.is_plain(square):
        if square in sheet.things:
            fault = tr("has {thing}", thing=with_article(term(sheet.things[square])))
        elif square in sheet.to_visit:
            fault = tr("is a square to visit")
        else:
            fault = tr("is a wall") if sheet.contains(square) else tr("is off the sheet")
        raise Refusal(
            Reason.NOT_PLAIN,
            tr("{square} {fault}. Start on a plain square.", square=square, fault=fault),
            [square],
        )
    return _move(state, player, {square: sheet.printed(square)}, square)


def _step(state: SnakeState, player: Player, to: Square, headings: tuple[Heading, ...], rule: str) -> Player:
    if heading_from(player.at, to) not in headings:
        raise Refusal(
            Reason.BAD_STEP,
            tr("You cannot step from {at} to {to}. {rule}", at=player.at, to=to, rule=rule),
            [to],
        )
    check_open(state.sheet, [to])
    return _move(state, player, {to: state.shows(player, to)}, to)


def _spend_heart(state: SnakeState, player: Player, to: Square | None) -> Player:
    if not player.hearts:
        raise Refusal(Reason.NO_HEART, tr("You have no heart to spend."))
    if to is not None:
        player = _step(
            state, player, to, HEADINGS, tr("A heart takes you to one of the squares next to you.")
        )
    return replace(player, hearts_spent=player.hearts_spent + 1, spent_a_heart=True)


def _ink_word(state: SnakeState, player: Player, word: InkedWord) -> Player:
    if word.squares[0] != player.at:
        player = replace(
            player, trail=(*player.trail, word.squares[0]), leaps=(*player.leaps, len(player.trail))
        )
    player = _move(state, player, dict(zip(word.squares, word.text, strict=True)), word.squares[-1])
    return replace(player, words=(*player.words, word), acted=True)


def _move(state: SnakeState, player: Player, ink: Mapping[Square, str], to: Square) -> Player:
    things = state.sheet.things
    found = [things[square] for square in ink if square in things and square not in player.ink]
    inked = player.ink if ink.items() <= player.ink.items() else {**player.ink, **ink}
    return replace(player, ink=inked, things=player.things + tuple(found), trail=(*player.trail, to))


def _judge_round(state: SnakeState) -> SnakeState:
    still_in = tuple(seat for seat, player in enumerate(state.players) if not player.out)
    winners = tuple(seat for seat in still_in if state.has_met_all(state.players[seat]))
    if winners or not still_in:
        return replace(state, over=True, winners=winners)
    if len(still_in) == 1 < len(state.players):
        return replace(state, over=True, winners=still_in)
    return state


SNAKE = Rules[SnakeState, Action](
    game=GameId.SNAKE,
    apply=apply,
    is_decision=lambda action: not isinstance(action, Roll | Done),
    is_chance=lambda action: isinstance(action, Roll),
)
