"""The app with a scripted player, which kills.py starts and kills.

It prints what it found on starting, and what it has seen done on the screen.
"""

import json
import os
import sys
from dataclasses import asdict, replace
from itertools import islice
from pathlib import Path
from random import Random
from string import ascii_uppercase

from PySide6.QtCore import QTimer

from lettergames.app import application, run
from lettergames.core.lexicon import Lexicon
from lettergames.core.records import fewest_turns
from lettergames.core.snake.actions import Done, Resign, Roll, Start, Step
from lettergames.core.snake.designer.design import Design
from lettergames.core.snake.moves import word_moves
from lettergames.core.word_judge import Agreement
from lettergames.core.wordsnap.bag import mixed_bag
from lettergames.core.wordsnap.moves import scored_plays
from lettergames.models.snake.input import Phase
from lettergames.screens.designer.designer_screen import DesignerScreen
from lettergames.screens.shell.opening import open_at_once
from lettergames.storage.campaign import campaign
from lettergames.storage.formats.game_file import new_game
from lettergames.storage.formats.game_options import Options
from lettergames.storage.formats.snake_codec import SNAKE_CODEC
from lettergames.storage.formats.wordsnap_codec import WORDSNAP_CODEC
from lettergames.storage.home.folder import home
from lettergames.storage.home.library import design_of, library_slots
from lettergames.storage.home.saves import open_game, unfinished_games
from lettergames.storage.words.dictionaries import dictionary
from tests.support.games import snake_action

STAGES = campaign()
WORDS = Lexicon(word for word in dictionary("everyday", False) if len(word) < 5)
_MOVES = (
    "start B2, roll 4, LAMP E2, roll 5, PLANS E6, roll 4, SWAN B6, roll 3, NIL D4, roll 4, LAWN G4, "
    "roll 2, move F5, roll 1, move G5, heart G6"
)
WINNING_GAME = [snake_action(move) for move in _MOVES.split(",")]  # on the campaign's first sheet


def tell(kind, **facts):
    os.write(1, json.dumps({"kind": kind, **facts}).encode() + b"\n")


def written(file, history):
    return [file.codec.write_action(action) for action in history.actions]


def saved_in(place):
    return (file := place.saved()) and design_of(file)


def statistics(window):
    results = window.results.all
    return {
        "results": [asdict(result) for result in results],
        "stars": {stage.key: fewest_turns(results, stage.key) for stage in STAGES},
    }


class Player:
    """Uses the app at random, and reports what should have been saved."""

    def __init__(self, window, seed, last_game):
        self.window, self.chance = window, Random(seed)
        paths = {*unfinished_games(), *home("finished").glob(last_game)}
        files = {path.name: open_game(path) for path in paths}
        tell(
            "found",
            games={name: written(file, file.resume()) for name, file in files.items()},
            over=[name for name, file in files.items() if file.resume().state.over],
            words=sorted(window.preferences.settings.house_words),
            designs={place.key: (place.draft() or saved_in(place)).rows for place in library_slots()},
            problems=[card.title.text() for card in window.cards],
            **statistics(window),
        )
        sys.stdin.read()  # until the home folder has been looked over
        self._steps = self._play_for_ever()
        self._timer = QTimer(window, timeout=lambda: next(self._steps))
        self._timer.start()

    def _play_for_ever(self):
        while True:
            for card in self.window.cards[::-1]:
                card.dismiss()
            self.window.go_home()
            pastimes = [self._campaign, self._snake, self._wordsnap, self._house_words, self._design]
            yield from self.chance.choice(pastimes + [self._continue] * min(len(unfinished_games()), 4))()

    def _campaign(self):
        """The tutorial's moves win at once, so they stand in for every stage."""
        stage, options = STAGES[0], Options(mode="campaign", stage=self.chance.choice(STAGES).key)
        file = new_game(SNAKE_CODEC, ["Zoë"], Agreement(), options, sheet=stage.file.text)
        self.window.play(replace(file, ahead=tuple(a for a in WINNING_GAME if isinstance(a, Roll))))
        return self._game()

    def _snake(self):
        players = ["A&B", "李雷", {"name": "Robot", "level": 1}][: self.chance.choice([2, 2, 3])]
        sheet = self.chance.choice(STAGES).file.text
        self.window.play(new_game(SNAKE_CODEC, players, Agreement(), Options(cover=False), sheet=sheet))
        return self._game()

    def _wordsnap(self):
        bag = mixed_bag(self.chance)[:30]
        self.window.play(new_game(WORDSNAP_CODEC, ["../x", "<b>Zoë</b>"], Agreement(), bag=bag))
        return self._game()

    def _continue(self):
        open_at_once(self.window, self.chance.choice(unfinished_games()))
        return self._game()

    def _game(self):
        controller = self.window.front.controller
        game, model = controller.game, controller.model
        for _ in range(self.chance.randint(5, 25)):
            tell(
                "game", name=game.slot.name, actions=written(model.file, model.history), over=game.state.over
            )
            if game.state.over:
                tell("statistics", **statistics(self.window))
                return
            yield
            if model.can_undo and not game.state.over and self.chance.random() < 0.05:
                tell("undoing")
                game.undo()
            elif not game.state.over:
                (self._snake_move if model.history.rules.game == "snake" else self._wordsnap_move)(controller)
        tell("game", name=game.slot.name, actions=written(model.file, model.history), over=game.state.over)

    def _snake_move(self, controller):
        model, seat = controller.model, controller.seat
        state, in_campaign = model.state, model.options.mode == "campaign"
        done = sum(not isinstance(action, Done) for action in model.history.actions)
        scripted = WINNING_GAME[done : done + 1] if in_campaign else ()
        has_a_move = any(not isinstance(action, Roll) for action in scripted)
        if controller.covered:
            controller.uncover()
            return
        if controller.phase in (Phase.BETWEEN, Phase.WATCHING) and not has_a_move:
            controller.go_on()
            return
        if in_campaign:
            moves = scripted
        elif controller.phase == Phase.START:
            moves = [Start(seat, square) for square in state.sheet.squares() if state.sheet.is_plain(square)]
        else:
            steps = (Step(seat, to) for to in state.steps(state.players[seat]))
            moves = [*steps, *word_moves(state, seat, WORDS)]
        controller.game.act(seat, self.chance.choice(moves) if moves and state.round < 12 else Resign(seat))

    def _wordsnap_move(self, controller):
        controller.hide_new_tiles()
        controller.uncover()
        plays = [play for play, _ in islice(scored_plays(controller.model.state, WORDS), 10)]
        controller.gesture(lambda seat: self.chance.choice(plays) if plays else seat.pass_turn())

    def _house_words(self):
        for _ in range(4):
            word = "".join(self.chance.choices(ascii_uppercase, k=8))
            tell("adding", word=word)
            self.window.preferences.allow([word])
            tell("added", word=word)
            yield

    def _design(self):
        if place := self.chance.choice([None, *library_slots()[:3]]):
            screen = DesignerScreen(self.window, place.draft() or saved_in(place), saved_in(place), place.key)
        else:
            screen = DesignerScreen(self.window, Design.of(STAGES[1].file.sheet), None)
        self.window.push(screen)
        for _ in range(self.chance.randint(5, 25)):
            screen.grid.typed.emit(self.chance.choice(ascii_uppercase))
            tell("design", key=screen.session.slot.key, rows=screen.session.design.rows)
            yield
        if self.chance.random() < 0.3:
            screen.session.save()
        self.window.go_home()
        tell("design", key=screen.session.slot.key, rows=screen.session.design.rows)


def tell_of_writes(event, details):
    if event == "open" and str(details[0]).endswith(".part"):
        tell("writing", folder=Path(details[0]).parent.name)


def main(seed, last_game):
    install_exception_hook, players = application.install_exception_hook, []

    def sit_down(window):
        install_exception_hook(window)
        QTimer.singleShot(0, lambda: players.append(Player(window, int(seed), last_game)))

    application.install_exception_hook = sit_down
    sys.addaudithook(tell_of_writes)
    run(None)


if __name__ == "__main__":
    main(*sys.argv[1:])
