"""A game so far: doing, undoing, redoing and replaying, for any set of rules."""

from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Generic, Self

from lettergames.core.game import A, Impossible, Refusal, Rules, S
from lettergames.core.language import tr
from lettergames.core.lexicon import AnyWord


class RefusedAt(Exception):
    """A replay met an action that the rules refuse."""

    def __init__(self, index: int, refusal: Refusal) -> None:
        super().__init__(refusal.message)
        self.index = index
        self.refusal = refusal


def each_state(rules: Rules[S, A], state: S, actions: Iterable[A], words: Container[str]) -> Iterator[S]:
    """The state that is given, then the one after each action."""
    yield state
    for index, action in enumerate(actions):
        try:
            state = rules.apply(state, action, words)
        except Refusal as refusal:
            raise RefusedAt(index, refusal) from None
        except Impossible as error:
            raise Impossible(tr("action {number}: {mistake}", number=index, mistake=error)) from None
        yield state


@dataclass(frozen=True)
class History(Generic[S, A]):
    """Every state and action of a game so far, with undo and redo."""

    rules: Rules[S, A]
    states: tuple[S, ...]  # the opening state, then the one after each action
    actions: tuple[A, ...] = ()
    ahead: tuple[A, ...] = ()  # chance that was seen and then undone: it comes again, in this order
    undone: tuple[tuple[A, ...], ...] = ()  # what redo would do, the next step last

    @classmethod
    def replay(
        cls,
        rules: Rules[S, A],
        opening: S,
        actions: Iterable[A],
        words: Container[str],
        ahead: Iterable[A] = (),
    ) -> Self:
        done = tuple(actions)
        return cls(rules, tuple(each_state(rules, opening, done, words)), done, tuple(ahead))

    @property
    def state(self) -> S:
        return self.states[-1]

    def do(self, action: A, words: Container[str]) -> Self:
        """The game after an action. Chance that was undone takes the place of new chance."""
        return self.do_all([action], words)

    def do_all(self, actions: Iterable[A], words: Container[str]) -> Self:
        """As `do` for each, but a long game is copied only once."""
        ahead, state, states, done = self.ahead, self.state, [], []
        for action in actions:
            if ahead and self.rules.is_chance(action):
                action, ahead = ahead[0], ahead[1:]
            states.append(state := self.rules.apply(state, action, words))
            done.append(action)
        return replace(
            self,
            states=self.states + tuple(states),
            actions=self.actions + tuple(done),
            ahead=ahead,
            undone=() if done else self.undone,
        )

    @property
    def can_undo(self) -> bool:
        return any(map(self.rules.is_decision, self.actions))

    @property
    def can_redo(self) -> bool:
        return bool(self.undone)

    def undo(self) -> Self:
        """Back to just before the last decision."""
        if not self.can_undo:
            return self
        kept = max(index for index, action in enumerate(self.actions) if self.rules.is_decision(action))
        step = self.actions[kept:]
        return replace(
            self,
            states=self.states[: kept + 1],
            actions=self.actions[:kept],
            ahead=(*filter(self.rules.is_chance, step), *self.ahead),
            undone=(*self.undone, step),
        )

    def cut_to(self, kept: int) -> Self:
        """Drop the later actions, rolls included: for a real die that was entered wrongly."""
        return replace(self, states=self.states[: kept + 1], actions=self.actions[:kept], undone=())

    def redo(self) -> Self:
        if not self.can_redo:
            return self
        return replace(self.do_all(self.undone[-1], AnyWord()), undone=self.undone[:-1])
