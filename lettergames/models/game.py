"""A game in progress, of either kind. A seat's action goes in, and events come out."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from difflib import get_close_matches
from typing import Any, Generic

from lettergames.core.game import A, Reason, Refusal, S
from lettergames.core.history import History
from lettergames.core.language import tr
from lettergames.core.lexicon import AnyWord
from lettergames.core.modes import Mode
from lettergames.core.profiles import Profile, seat_profiles
from lettergames.core.word_judge import Judge
from lettergames.models.events import Event, GameEnded, Rewound
from lettergames.models.feedback import Feedback
from lettergames.models.lesson import Lesson
from lettergames.models.logic import D, GameLogic, V
from lettergames.models.standings import Standing
from lettergames.storage.fields import Fields
from lettergames.storage.formats.game_file import GameFile
from lettergames.storage.words.evidence import unknown_word


class GameModel(Generic[S, A, D, V]):
    """The history of a game, the words that count in it, and each seat's draft."""

    def __init__(self, logic: GameLogic[S, A, D, V], file: GameFile[S, A], judge: Judge) -> None:
        self.logic, self.household_judge = logic, judge
        self.history, self.options, self.levels = file.resume(), file.options, file.levels
        self.profiles = seat_profiles(self.state.names, self.levels)
        self.people = tuple(seat for seat, level in enumerate(self.levels) if not level)
        self.on_phones: frozenset[int] = frozenset()  # the people who are not playing at the laptop
        self.lessons = logic.lessons() if self.options.mode == Mode.TUTORIAL else ()
        self._file = file
        self._allowed: frozenset[str] = frozenset()  # words that the players allowed; undo keeps them
        self._standings: tuple[S | None, tuple[Standing, ...]] = None, ()
        self.positions = [0] * len(self.levels)  # counts each change that outdates a seat's draft
        self.feedback = [Feedback() for _ in self.levels]
        self.inputs = [logic.new_input(self, seat) for seat in range(len(self.levels))]
        for seat_input, draft in zip(self.inputs, self.options.drafts, strict=False):
            with suppress(ValueError):  # a damaged draft must not keep the game from opening
                seat_input.restore(Fields(draft))

    @property
    def state(self) -> S:
        return self.history.state

    @property
    def file(self) -> GameFile[S, A]:
        """The game as it would be saved now."""
        drafts = tuple(seat_input.saved() for seat_input in self.inputs)
        racks = tuple(self.logic.rack_orders(self))
        options = replace(self.options, racks=racks, drafts=drafts if any(drafts) else ())
        return replace(self._file.following(self.history), options=options)

    @property
    def judge(self) -> Judge:
        judge = self.household_judge
        return replace(judge, house_words=judge.house_words.union(self._allowed, self.state.agreed))

    @property
    def has_company(self) -> bool:
        """Whether more than one person is playing."""
        return len(self.people) > 1

    @property
    def people_here(self) -> tuple[int, ...]:
        """Those who are playing at the laptop."""
        return tuple(seat for seat in self.people if seat not in self.on_phones)

    @property
    def waiting_for(self) -> tuple[int, ...]:
        return () if self.state.over else tuple(self.logic.waiting_for(self.state))

    @property
    def standings(self) -> tuple[Standing, ...]:
        """In seating order."""
        if self._standings[0] is not self.state:
            standings = self.logic.standings(self, self.state)
            self._standings = self.state, tuple(replace(s, profile=self.profiles[s.seat]) for s in standings)
        return self._standings[1]

    @property
    def lesson(self) -> Lesson | None:
        """What a tutorial asks for next."""
        if not self.lessons:
            return None
        done = sum(map(self.history.rules.is_decision, self.history.actions))
        return self.lessons[done] if done < len(self.lessons) else None

    @property
    def last_to_decide(self) -> int | None:
        """The person whose move an undo would take back."""
        history = self.history
        for state, action in zip(reversed(history.states[:-1]), reversed(history.actions), strict=True):
            if history.rules.is_decision(action) and self._by_a_person(state, action):
                seat = self.logic.actor(state, action)
                return next(iter(self.people), None) if seat is None else seat
        return None

    @property
    def is_untouched(self) -> bool:
        """Whether no person has moved, begun a move or had help, so that there is nothing to come back to."""
        history = self.history
        has_moved = any(map(self._by_a_person, history.states, history.actions))
        has_begun = has_moved or self.options.helped or any(each.is_touched for each in self.inputs)
        return bool(self.people) and not has_begun

    @property
    def can_undo(self) -> bool:
        return self.logic.allows_undo(self.state) and self.last_to_decide is not None

    def recognise(self, known: Sequence[Profile]) -> None:
        """Give the stored players among the seats their own colours and portraits."""
        self.profiles, self._standings = seat_profiles(self.state.names, self.levels, known), (None, ())

    def view(self, seat: int | None) -> V:
        """All that a seat may see. The view of no seat is for the whole room."""
        return self.logic.view(self, seat)

    def gesture(self, seat: int, gesture: Callable[..., A | None], *arguments: Any) -> A | None:
        """Pass a click or key to a seat's input. It may return an action, which is not yet made."""
        self.tell(seat)
        return gesture(self.inputs[seat], *arguments)

    def tell(self, seat: int, refusal: Refusal | None = None) -> None:
        self.feedback[seat] = Feedback(refusal, hint=self.feedback[seat].hint)

    def word_meant(self, typed: str, guesses: Iterable[str]) -> str:
        """The first guess that counts in this game, unless it would help with a word of the sheet's list."""
        meant = next(filter(self.judge.accepts, guesses), "")
        listed = self.logic.words_to_spell(self.state)
        gives_away = any(get_close_matches(word, listed, 1) for word in (typed, meant))
        return "" if gives_away else meant

    def explanation(self, seat: int) -> str:
        """The refusal or the hint that a seat is to be shown in place of its usual prompt, if any."""
        feedback = self.feedback[seat]
        refusal, hint = feedback.refusal, feedback.hint
        if refusal:
            if feedback.evidence in map(unknown_word, refusal.words) and not self.judge.agreement.word_list:
                guess = tr("Did you mean {word}?", word=feedback.meant) if feedback.meant else ""
                return f"{feedback.evidence} {guess}".strip()  # the ruling would only say the same again
            why = self.judge.ruling(refusal.words[0]) if len(refusal.words) == 1 else refusal.message
            return f"{why} {feedback.evidence}".strip()
        if hint and (feedback.just_hinted or not (self.inputs[seat].drafting or hint.move)):
            return tr("Hint: {hint}", hint=hint.text)
        return ""

    def check(self, seat: int | None, action: A) -> S:
        """The state that an action would lead to. It raises a Refusal, and changes nothing."""
        state, judge, rules = self.state, self.judge, self.history.rules
        if self.logic.actor(state, action) not in (None, seat):
            raise Refusal(Reason.OUT_OF_TURN, tr("It is not your turn."))
        judge.check_allowed(self.logic.words_made(state, action))
        after = rules.apply(state, self.logic.to_record(state, action, judge), judge)
        if (lesson := self.lesson) and rules.is_decision(action) and not lesson.is_met_by(action):
            raise lesson.refusal()
        return after

    def act(self, seat: int | None, action: A) -> list[Event]:
        """Make a person's action, or with no seat the die's or the clock's. It may raise a Refusal."""
        self.check(seat, action)
        if not self.has_company and any(map(self._is_house_word, self.logic.words_made(self.state, action))):
            self.set_options(helped=True)
        events = self.act_unjudged([action])
        return events + self.act_unjudged(self.logic.follow_up(self.state, action))

    def act_unjudged(self, actions: Iterable[A]) -> list[Event]:
        """Make actions whose words need no judging, such as the computers'."""
        history, judge, events = self.history, self.judge, list[Event]()
        recorded = [self.logic.to_record(history.state, action, judge) for action in actions]
        self.history = history.do_all(recorded, AnyWord())
        states, unsettled = self.history.states, set[int]()
        for index in range(len(history.actions), len(self.history.actions)):
            action = self.history.actions[index]  # a roll that was undone takes the place of a new one
            events += self.logic.events(states[index], action, states[index + 1])
            unsettled.update(self.logic.unsettled_by(states[index], action))
        self._restart(unsettled)
        return events + self._ending() if recorded else events

    def undo(self) -> list[Event]:
        """Back to the last decision of a person."""
        history = self.history.undo()
        while history.can_undo and not self._by_a_person(history.state, history.undone[-1][0]):
            history = history.undo()
        self.set_options(helped=True)
        return self.rewind(history)

    def redo(self) -> list[Event]:
        history = self.history.redo()
        while history.can_redo and not self._by_a_person(history.state, history.undone[-1][0]):
            history = history.redo()
        return self.rewind(history)

    def rewind(self, history: History[S, A]) -> list[Event]:
        self.history = history
        self._restart(range(len(self.levels)))
        return [Rewound(), *self._ending()]

    def allow(self, words: Iterable[str]) -> None:
        """The players accept words that the dictionary lacks, for this game."""
        self._allowed = self._allowed.union(words)

    def set_options(self, **changes: Any) -> None:
        self.options = replace(self.options, **changes)

    def _restart(self, seats: Iterable[int]) -> None:
        for seat in seats:
            self.positions[seat] += 1
            self.feedback[seat] = Feedback()
            self.inputs[seat].restart()

    def _ending(self) -> list[Event]:
        return [GameEnded(self.standings)] if self.state.over else []

    def _is_house_word(self, word: str) -> bool:
        judge = self.judge
        return word in judge.house_words and word not in judge.lexicon

    def _by_a_person(self, state: S, action: A) -> bool:
        seat = self.logic.actor(state, action)
        return seat is None or not self.levels[seat]


AnyModel = GameModel[Any, Any, Any, Any]
