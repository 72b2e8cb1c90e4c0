"""What is loaded before the home screen's first frame. Each module costs about a millisecond of the start.

If this fails, import the new module inside the function that needs it, unless the first frame shows it.
"""

import subprocess
import sys

from tests.support.playing import click_square, open_snake, open_wordsnap

FIRST_FRAME = """
import sys
opened = []
sys.addaudithook(lambda event, details: event == "open" and opened.append(str(details[0])))
from lettergames.app.application import QApplication, Window
qt = QApplication()
Window().grab()
print(*sys.modules)
print(*opened)
"""
ALLOWED = """
app.application app.exception_hook app.single_instance app.warm_up
screens.players.who_is_playing screens.shell.commands screens.shell.continue_list screens.shell.home_screen
screens.shell.menus screens.shell.routes screens.shell.screen screens.shell.top_bar screens.shell.window
screens.shell.screen_change
widgets.common.card widgets.common.controls widgets.common.flow widgets.common.picture widgets.common.reflow
widgets.common.scrolling widgets.common.sizes widgets.common.style widgets.common.tab_order
widgets.players.player_buttons widgets.players.sound_controls
controllers.files controllers.players.roster controllers.preferences controllers.results
controllers.saving.game_save controllers.saving.save_queue controllers.saving.saved_games
controllers.saving.stored_document controllers.when
render.appearance render.captioned render.drawing render.icons render.players.colours
render.players.portraits render.scenery.colours render.theme
storage.documents storage.fields storage.files storage.formats.codec storage.formats.damaged_json
storage.formats.game_file storage.formats.game_options storage.formats.seats storage.formats.tile_set
storage.home.error_log storage.home.folder storage.home.results storage.home.saves storage.home.settings
storage.limits storage.resources storage.words.languages
registry
core.file_kinds core.game core.game_id core.history core.language core.lexicon core.modes core.profiles
core.progress
core.records core.spelling core.terms core.word_judge core.wording core.wordsnap.places core.wordsnap.tiles
"""
SLOW_LIBRARIES = "aiohttp asyncio chardet filelock miniaudio multiprocessing pypdf sqlite3 tomllib wordfreq"


def test_the_home_screen_loads_no_rules_no_words_and_no_other_screen(app):
    open_snake(app, "4")
    click_square(app, "A1")
    open_wordsnap(app, "V" * 12)
    done = subprocess.run([sys.executable, "-c", FIRST_FRAME], capture_output=True, text=True, check=True)
    modules, opened = done.stdout.splitlines()
    loaded = set(modules.split())
    own = {name.removeprefix("lettergames.") for name in loaded if name.startswith("lettergames.")}
    packages = {name.rpartition(".")[0] for name in own}
    assert own - packages - set(ALLOWED.split()) == set()
    assert loaded.isdisjoint(SLOW_LIBRARIES.split())
    assert opened.count(".lgame") == 2
    assert ".txt.gz" not in opened
