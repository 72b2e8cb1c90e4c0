"""The games' sentences speak of a mouse and a keyboard. This rewords them for a finger."""

import re

from lettergames.core.language import tr

_PHRASES = {
    tr("Click one to ink it, or use the arrows and Enter."): tr("Tap one to ink it."),
    tr("Press Enter to ink"): tr("Tap the green button to ink"),
    tr("Press Play or Enter."): tr("Tap Play."),
    tr("Type the first word, or drag your tiles onto the table."): tr(
        "Tap your tiles to spell the first word."
    ),
    tr("Click where your word goes (or use the arrow keys) and type it, or drag your tiles over."): tr(
        "Tap where your word goes, then tap your tiles. Or drag them over."
    ),
    tr("Now type your word, or click your tiles. To turn it, click an arrow or press Space."): tr(
        "Now tap your tiles. An arrow turns the word."
    ),
    tr("Type it or click it."): tr("Tap it."),
    tr(", or use the arrow keys"): "",
    tr("Click a score or use the arrow keys, then press Play."): tr("Tap Play, or try another place."),
    tr("Click"): tr("Tap"),
    tr("click"): tr("tap"),
}
_ANY_PHRASE = re.compile("|".join(map(re.escape, _PHRASES)))


def for_touch(text: str) -> str:
    return _ANY_PHRASE.sub(lambda found: _PHRASES[found[0]], text)
