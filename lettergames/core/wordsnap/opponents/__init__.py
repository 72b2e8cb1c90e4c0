"""The computer players of WordSnap."""

from lettergames.core.wordsnap.opponents.levels import LEVELS, action_for, choose, play_out
from lettergames.core.wordsnap.opponents.repertoire import Repertoire
from lettergames.core.wordsnap.opponents.view import View

__all__ = ["LEVELS", "Repertoire", "View", "action_for", "choose", "play_out"]
