"""The closing screen of a WordSnap game."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QLabel

from lettergames.controllers.background.jobs import Job
from lettergames.controllers.game.runner import AnyRunner
from lettergames.controllers.game.scores import signed
from lettergames.controllers.wordsnap import tasks as wordsnap_tasks
from lettergames.controllers.wordsnap.ending import rematch
from lettergames.core.game_id import GameId
from lettergames.core.language import tr
from lettergames.core.modes import Mode
from lettergames.core.records import record_before
from lettergames.screens.shell.screen import Screen
from lettergames.screens.wordsnap.cards import closing_card
from lettergames.screens.wordsnap.review import SnapReview, save_picture
from lettergames.widgets.common.card import Card
from lettergames.widgets.common.controls import Button, label, row


class _ComputersScore(QObject):
    def __init__(self, line: QLabel, game: AnyRunner) -> None:
        super().__init__(line)
        self._line, self.job = line, Job(self)
        line.setText(tr("The computer is playing the same bag…"))
        self.job.finished.connect(self._show)
        self.job.failed.connect(line.setText)
        self.job.start(wordsnap_tasks.solo_score, game.model.file.opening, game.words, reports=True)

    def _show(self, score: int) -> None:
        self._line.setText(
            tr(
                "From the same bag, the computer at level {solo_rival} scores {score}.",
                solo_rival=wordsnap_tasks.SOLO_RIVAL,
                score=score,
            )
        )


def result_card(screen: Screen, game: AnyRunner) -> Card:
    shell, state, mode = screen.shell, game.state, game.model.options.mode
    card = closing_card(state)
    if mode == Mode.TUTORIAL:
        card.add(label(tr("That is all there is to it: elbows, both wilds and the eight-tile bonus.")))
        card.answer(tr("Home"), shell.go_home)
        card.answer(tr("Play a real game"), partial(shell.set_up, GameId.WORDSNAP), primary=True)
        return card
    if len(state.players) == 1 and game.model.people:
        _add_comparisons(card, game, record_before(shell.results.all, game.result))
    review = Button(
        tr("Review the game"), partial(card.close_and, lambda: shell.push(SnapReview(shell, game)))
    )
    picture = Button(tr("Save a picture…"), partial(save_picture, screen, state))
    review.setEnabled(bool(state.turns))
    picture.setEnabled(bool(state.table))
    card.add(
        row(
            review,
            picture,
            Button(tr("Statistics"), partial(card.close_and, partial(shell.run, "statistics"))),
            None,
        )
    )
    card.answer(tr("See the table"))
    card.answer(tr("Home"), shell.go_home)
    card.answer(tr("Rematch"), lambda: shell.play(rematch(game.model, shell.chance)), primary=True)
    return card


def _add_comparisons(card: Card, game: AnyRunner, record: int | None) -> None:
    score = game.state.score(game.state.players[0])
    if record is None:
        card.add(label(tr("That is your first score at this, and the one to beat."), "heading"))
    else:
        card.add(
            label(
                tr("A new record! The old one was {points}.", points=signed(record))
                if score > record
                else tr("Your record is {points}.", points=signed(record)),
                "heading",
            )
        )
    if game.model.options.mode != Mode.SPEED:
        line = label()
        card.add(line)
        card.closed.connect(_ComputersScore(line, game).job.cancel)
