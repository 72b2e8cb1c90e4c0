"""Files of any size, for trying the limits."""

import io
import json
from itertools import islice, product
from string import ascii_uppercase

from tests.support.games import sheet_text


def made_up_words(count):
    return list(map("".join, islice(product(ascii_uppercase, repeat=5), count)))


def listing_sheet(words):
    return sheet_text(f'kind = "list"\nwords = {json.dumps(made_up_words(words))}')


def snake_game(players, turns):
    """Everyone steps to and fro between A1 and B1."""
    seats = range(players)
    actions = [{"type": "start", "player": seat, "at": "A1"} for seat in seats]
    for turn in range(turns):
        actions.append({"type": "roll", "face": 1})
        for seat in seats:
            actions.append({"type": "move", "player": seat, "to": "A1" if turn % 2 else "B1"})
            actions.append({"type": "done", "player": seat})
    return _game("snake", players, actions, sheet=sheet_text(), options={"cover": False})


def wordy_game(players, turns):
    """Everyone inks new agreed words, to and fro along the rows of a sheet of the letter A."""
    seats, words = range(players), iter(made_up_words(players * turns))
    actions = [{"type": "start", "player": seat, "at": "A1"} for seat in seats]
    for turn in range(turns):
        row, step = divmod(turn, 5)
        column = 6 * min(step + 1, 4)
        end = f"{ascii_uppercase[24 - column if row % 2 else column]}{row + 1 + (step == 4)}"
        actions.append({"type": "roll", "face": 1 if step == 4 else 6})
        for seat in seats:
            word = f"A{next(words)}A"
            move = {"type": "move"} if step == 4 else {"type": "word", "word": word, "agreed": [word]}
            actions += [{**move, "player": seat, "to": end}, {"type": "done", "player": seat}]
    sheet = sheet_text('kind = "words"\ncount = 999', grid="\n".join(["A" * 26] * 26))
    return _game("snake", players, actions, sheet=sheet, options={"cover": False})


def wordsnap_game(tiles):
    """A staircase of the letter A."""
    actions = [{"type": "play", "at": [0, 0, 0, 0], "direction": "across", "word": "AAAA", "tiles": "AAAA"}]
    for number in range(1, (tiles - 20) // 3):
        at = [3 * ((number + 1) // 2), 0, 3 * (number // 2), 0]
        direction = "down" if number % 2 else "across"
        actions.append({"type": "play", "at": at, "direction": direction, "word": "AAAA", "tiles": ".AAA"})
    return _game("wordsnap", 2, actions, bag="A" * tiles)


def _game(game, players, actions, **setup):
    names = [{"name": f"Player {number}"} for number in range(players)]
    return json.dumps({"format": 1, "game": game, "players": names, **setup, "actions": actions})


def results(count):
    person = {"name": "Zoë", "won": True, "score": 9, "best_word": "TIGER", "best_points": 5}
    result = {
        "game": "snake",
        "day": 740_000,
        "mode": "",
        "stage": "",
        "seats": 1,
        "turns": 9,
        "helped": False,
    }
    return json.dumps({"results": [{"key": f"game-{n}", **result, "people": [person]} for n in range(count)]})


def pdf_carrying(sheets, text=None):
    from pypdf import PdfWriter

    writer, file = PdfWriter(), io.BytesIO()
    writer.add_blank_page(100, 100)
    for number in range(sheets):
        writer.add_attachment(f"{number}.snake", (text or sheet_text()).encode())
    writer.write(file)
    return file.getvalue()
