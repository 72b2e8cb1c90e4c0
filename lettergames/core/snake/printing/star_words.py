"""The tip that is printed for a star word. New sheets have signposts instead, but older files have stars."""

from lettergames.core.language import tr, tr_count
from lettergames.core.snake.arrangement import places_for
from lettergames.core.snake.die import FACES, allows_length, asks_for_word
from lettergames.core.snake.sheet import Layout
from lettergames.core.wording import listed


def star_tip(sheet: Layout, word: str) -> str:
    """Worked out from the letters as they are now, so that it stays true when a sheet is edited."""
    places = list(places_for(word, sheet.letters, sheet.house_rules.word_headings))
    if not places:
        return ""
    place = next((place for place in places if sheet.is_plain(place.start)), places[0])
    faces = [face for face in FACES if asks_for_word(face) and allows_length(face, len(word))]
    return tr_count(
        len(places),
        "{word} fits from {start} to {end}, with a roll of {faces}.",
        "{word} fits in {count} places, such as {start} to {end}, with a roll of {faces}.",
        word=sheet.spellings[word],
        start=place.start,
        end=place.end,
        faces=listed(faces, tr("or")),
    )
