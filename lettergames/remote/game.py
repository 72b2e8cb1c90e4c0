"""What both games do alike on phones: refusing old gestures, hints, questions, the clock and the result."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from lettergames.controllers.game.clock import Clock
from lettergames.controllers.game.questions import Question
from lettergames.controllers.game.runner import AnyRunner
from lettergames.core.game import Refusal
from lettergames.core.language import tr
from lettergames.core.modes import Mode
from lettergames.core.profiles import Profile
from lettergames.core.wording import listed
from lettergames.models.ending import placings
from lettergames.models.events import Event, SeatEvent
from lettergames.models.praise import praise_for
from lettergames.remote.activity import Activity
from lettergames.remote.pictures import portrait
from lettergames.remote.touch import for_touch
from lettergames.storage.fields import Fields
from lettergames.storage.formats.codec import Json
from lettergames.storage.formats.game_file import AnyGameFile, with_more_players

Request = Callable[[int, Fields], object]  # takes the seat and its message
_STEPS = range(-1, 2)
_MOST_PLACINGS = 8


def button(label: str, do: str = "", *, enabled: bool = True, **more: object) -> Json:
    """A button on the page, which sends the request `do`."""
    return {"label": label, "send": {"do": do} if do and enabled else None, **more}


def another_place() -> Json:
    """The button that steps through the places where a word fits."""
    return {"label": tr("Another place"), "send": {"do": "arrow", "right": 1, "down": 0}}


def confirmation(title: str, text: str, yes: str) -> Json:
    """What a button asks before it sends its request."""
    return {"title": title, "text": text, "yes": yes, "no": tr("Keep playing")}


class PhoneGame(Activity):
    """A game in progress. A subclass says what a seat sees, and adds its own requests."""

    def __init__(self, game: AnyRunner, clock: Clock) -> None:
        super().__init__()
        self.game, self.model, self._clock = game, game.model, clock
        self._opening = secrets.token_hex(4)  # position numbers restart whenever a game is opened
        self._praise: dict[int, Json] = {}
        self._asked: dict[int, Refusal] = {}  # what each seat last asked to have overruled
        self._placings: tuple[object, list[Json]] = None, []
        self._saved_history = self.model.history
        game.happened.connect(self._note_praise)
        game.seat_changed.connect(self.seat_changed)
        game.questions.changed.connect(self.changed)
        clock.ticked.connect(self.changed)

    @property
    def saved_as(self) -> str:
        return self.game.slot.name

    @property
    def profiles(self) -> Sequence[Profile]:
        return self.model.profiles

    @property
    def spare_seats(self) -> int:
        return self.seats_before_play() if self.model.options.mode == Mode.FREE else 0

    def with_players(self, names: Sequence[str]) -> AnyGameFile:
        return with_more_players(self.model.file, names)

    def move_to_phones(self, seats: frozenset[int]) -> None:
        self.game.move_to_phones(seats)

    def save_moves(self) -> None:
        if self.model.history is not self._saved_history:
            self._saved_history = self.model.history
            self.game.save_if_behind()

    def seats_before_play(self) -> int:
        """How many seats the rules would allow to be added. None can be once play has begun."""
        raise NotImplementedError

    def game_parts(self, seat: int) -> Json:
        raise NotImplementedError

    def headline(self) -> tuple[str, str]:
        """Of a game that is over: who won, and why."""
        raise NotImplementedError

    def voters(self, question: Question) -> frozenset[int]:
        """The phones that are asked. The laptop always is, and a lone player answers their own question."""
        return self.model.on_phones - {question.seat} if self.model.has_company else self.model.on_phones

    def requests(self) -> Mapping[str, Request]:
        return {
            "type": lambda seat, message: self._type(seat, message.word("letter")[0]),
            "erase": self.gesture(lambda own: own.erase()),
            "cancel": self.gesture(lambda own: own.cancel()),
            "confirm": self.gesture(lambda own: own.confirm()),
            "arrow": self._arrow,
            "hint": lambda seat, _: self.game.hint(seat),
            "allow": self._ask_to_allow,
            "answer": self._answer,
        }

    def gesture(self, gesture: Callable[[Any], object]) -> Request:
        """The request for a gesture that takes no arguments."""
        return lambda seat, _: self.game.gesture(seat, gesture)

    def take(self, seat: int, message: Fields) -> None:
        requests = self.requests()
        if message.get("position", str) == self._position(seat) and not self.model.state.over:
            requests[message.choice("do", requests)](seat, message)
        self.after_gesture(seat)

    def after_gesture(self, seat: int) -> None:
        """What the laptop does next for the seat, if anything."""

    def parts_for(self, seat: int) -> Json:
        clock, parts = self._clock, self.game_parts(seat)
        if "prompt" in parts and self._was_turned_down(seat):
            parts["prompt"] = parts["prompt"] | {"text": tr("The answer was no. Try another word.")}
        return parts | {
            "position": self._position(seat),
            "clock": {"text": clock.text(), "low": clock.is_low} if clock.running else None,
            "question": self._question(seat),
            "praise": self._praise.get(seat),
            "result": self._result(seat) if self.model.state.over else None,
        }

    def prompt(self, seat: int, instruction: str) -> Json:
        feedback = self.model.feedback[seat]
        text = self.model.explanation(seat) or instruction
        is_unknown = feedback.refusal is not None and bool(feedback.refusal.words)
        return {
            "text": for_touch(text),
            "fault": feedback.refusal is not None,
            "offer": button(tr("Ask to allow it"), "allow") if is_unknown else None,
        }

    def _position(self, seat: int) -> str:
        return f"{self._opening} {seat} {self.model.positions[seat]}"

    def _type(self, seat: int, letter: str) -> None:
        self.game.gesture(seat, lambda own: own.type(letter))

    def _arrow(self, seat: int, message: Fields) -> None:
        right, down = message.number("right", _STEPS), message.number("down", _STEPS)
        self.game.gesture(seat, lambda own: own.move_cursor(right, down))

    def _note_praise(self, events: Sequence[Event]) -> None:
        for seat in {event.seat for event in events if isinstance(event, SeatEvent)}:
            if text := praise_for(e for e in events if isinstance(e, SeatEvent) and e.seat == seat):
                self._praise[seat] = {"text": text, "position": self._position(seat)}

    def _ask_to_allow(self, seat: int, message: Fields) -> None:
        feedback, questions = self.model.feedback[seat], self.game.questions
        if feedback.refusal and (words := feedback.refusal.words) and not questions.asked_by(seat):
            name = self.model.state.names[seat]
            title = tr("{name} asks: can we allow {words}?", name=name, words=listed(words))
            text = self.model.explanation(seat)
            allow, self._asked[seat] = partial(self._allow, seat, words), feedback.refusal
            questions.ask(Question(title, text, allow, seat, for_good=partial(allow, for_good=True)))

    def _was_turned_down(self, seat: int) -> bool:
        is_same = seat in self._asked and self._asked[seat] is self.model.feedback[seat].refusal
        return is_same and not self.game.questions.asked_by(seat)

    def _allow(self, seat: int, words: Sequence[str], *, for_good: bool = False) -> None:
        refusal = self.model.feedback[seat].refusal
        if for_good:
            self.game.preferences.allow(words)
        if not refusal or refusal.words != words:  # the player has gone on to something else
            self.model.allow(words)
        elif (action := self.game.overrule(seat, for_good=False)) is not None:
            self.game.act(seat, action)
            self.after_gesture(seat)

    def _question_for(self, seat: int) -> Question | None:
        questions = self.game.questions.open
        return next((each for each in questions if each.seat == seat or seat in self.voters(each)), None)

    def _question(self, seat: int) -> Json | None:
        if (question := self._question_for(seat)) is None:
            return None
        answer = {"do": "answer", "question": question.number}
        if seat not in self.voters(question) - question.agreed:
            buttons = [{"label": tr("Never mind"), "send": answer | {"yes": False}}]
            text = (
                tr("Waiting for the others…") if self.voters(question) else tr("Ask whoever has the laptop.")
            )
            return {"title": question.title, "text": text, "buttons": buttons}
        no: Json = {"label": tr("No"), "send": answer | {"yes": False}}
        yes: Json = {"label": tr("Yes"), "send": answer | {"yes": True}, "primary": True}
        return {"title": question.title, "text": question.text, "buttons": [no, yes]}

    def _answer(self, seat: int, message: Fields) -> None:
        """One no is enough. A yes takes every phone that was asked, and anybody at the laptop."""
        question, questions = self._question_for(seat), self.game.questions
        if question is None or question.number != message.get("question", int):
            return
        if not message.get("yes", bool):
            if question.seat == seat:  # they have changed their own mind
                self._asked.pop(seat, None)
            questions.close(question)
        elif seat in (voters := self.voters(question)):
            question.agreed.add(seat)
            laptop_agrees = question.seat not in self.model.on_phones or not self.model.people_here
            if laptop_agrees and voters <= question.agreed:
                questions.accept(question)

    def _result(self, seat: int) -> Json:
        if self._placings[0] is not self.model.state:
            lines = [
                {
                    "name": each.player.name,
                    "portrait": portrait(each.player),
                    "place": each.place,
                    "score": each.score,
                    "note": each.best_moment,
                }
                for each in placings(self.model)
            ]
            self._placings = self.model.state, lines
        (title, text), name = self.headline(), self.model.state.names[seat]
        lines = [
            each for n, each in enumerate(self._placings[1]) if n < _MOST_PLACINGS or each["name"] == name
        ]
        return {"title": title, "text": text, "placings": lines}
