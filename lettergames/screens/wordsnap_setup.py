"""Setting up WordSnap, and drawing for the first player."""

from collections.abc import Sequence
from functools import partial

from lettergames.core.house import Agreement
from lettergames.core.wordsnap.bag import draw_for_first, mixed_bag
from lettergames.core.wordsnap.state import PLAYER_COUNTS
from lettergames.render.examples import EXAMPLES
from lettergames.render.theme import MEDIUM
from lettergames.screens.screen import Shell
from lettergames.screens.setup_screen import SetupScreen
from lettergames.screens.wordsnap_cards import first_player_card
from lettergames.storage.game_file import new_game
from lettergames.storage.wordsnap_codec import WORDSNAP_CODEC
from lettergames.widgets.controls import column, label
from lettergames.widgets.picture import Picture


class SnapSetup(SetupScreen):
    title = "New WordSnap game"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, "wordsnap", 2, PLAYER_COUNTS[-1])
        about = (
            "List the players in the order that they sit. Everyone draws a tile to see who starts, and a "
            "cover hides the tiles while the game is passed on."
        )
        picture = Picture(EXAMPLES["wordsnap"], "Tiles that spell WORDS, SNAP and OWL")
        self.arrange(column(picture, label(about), gap=MEDIUM))

    def start(self, names: Sequence[str], agreement: Agreement) -> None:
        chance = self.shell.chance
        first, drawn = draw_for_first(len(names), chance)
        file = new_game(WORDSNAP_CODEC, [*names[first:], *names[:first]], agreement, bag=mixed_bag(chance))
        if len(names) == 1:
            self.shell.play(file)
        else:
            self.shell.show_card(first_player_card(names, first, drawn, partial(self.shell.play, file)))
