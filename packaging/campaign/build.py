"""Letter the designs in this folder, and write the campaign and the starter sheets into resources/.

    python packaging/campaign/build.py [KEY...]

A design is a sheet file with a `picture` in place of its grid and things, and the `win_rate` to aim for.
In a picture, # is a wall, a capital is a letter that stays, and any other square is lettered here.
A small letter stands for a thing (see THINGS), or v for a square to visit.
"""

import json
import sys
import tomllib
from dataclasses import replace
from pathlib import Path
from random import Random

from lettergames.core.file_kinds import SHEET_SUFFIX
from lettergames.core.snake.generator.lettering import fill, welcome_members
from lettergames.core.snake.generator.walls import BLANK
from lettergames.core.snake.sheet import WALL, Sheet
from lettergames.core.snake.solver import YARDSTICK
from lettergames.core.snake.solver.measuring import Trial
from lettergames.core.snake.solver.strategy import Strategy
from lettergames.core.snake.squares import Square
from lettergames.core.snake.things import KNOWN_THINGS
from lettergames.storage.files import write_file
from lettergames.storage.formats.sheet_file import parse_sheet
from lettergames.storage.formats.sheet_writer import sheet_text
from lettergames.storage.resources import resource
from lettergames.storage.words.vocabulary import vocabulary

HERE = Path(__file__).parent
THINGS = {thing[0]: thing for thing in KNOWN_THINGS}
LETTERINGS = 8
EFFORT = 80
GAMES = 600
CLOSE_ENOUGH = 0.012
THREE_STARS, TWO_STARS = 0.4, 0.8  # the shares of the yardstick's wins that earn at least so many


def marks(design: dict) -> dict[Square, str]:
    rows = [line.split() for line in design["picture"].splitlines()]
    return {Square(column, row): mark for row, line in enumerate(rows) for column, mark in enumerate(line)}


def blank_rows(design: dict) -> list[str]:
    lines = design["picture"].splitlines()
    return ["".join(m if m.isupper() or m == WALL else BLANK for m in line.split()) for line in lines]


def unlettered(design: dict) -> Sheet:
    """The design as a sheet, checked by the ordinary reader."""

    def squares(wanted: str) -> list[str]:
        return [str(square) for square, mark in marks(design).items() if mark == wanted]

    def table(heading: str, pairs: dict) -> str:
        return "\n".join([heading, *(f"{k} = {json.dumps(v, ensure_ascii=False)}" for k, v in pairs.items())])

    grid = "\n".join(blank_rows(design)).replace(BLANK, "E")
    objectives = [{**o, "squares": squares("v")} if o["kind"] == "visit" else o for o in design["objectives"]]
    tables = [
        table("", {**{key: design[key] for key in ("title", "note", "scene")}, "grid": grid}),
        table("[house_rules]", design.get("house_rules", {})),
        table("[things]", {thing: squares(mark) for mark, thing in THINGS.items()}),
        *(table("[[objective]]", objective) for objective in objectives),
    ]
    return parse_sheet("\n".join(tables))


def lettered(design: dict) -> tuple[Sheet, Trial]:
    """Of a few letterings, the one whose win rate is nearest to the design's."""
    sheet, words = unlettered(design), vocabulary()
    welcome = [word for category in sheet.categories for word in welcome_members(category.well_known)]
    tried = []
    for seed in range(1, LETTERINGS + 1):
        lettering = fill(blank_rows(design), words, Random(seed), EFFORT, sheet.listed_words, welcome)
        if lettering.unplaced:
            continue
        candidate = replace(sheet, rows=lettering.rows)
        trial = Trial(Strategy(candidate, words, YARDSTICK), seed)
        miss = abs(trial.play_up_to(GAMES).win_rate - design["win_rate"])
        tried.append((miss, seed, candidate, trial))
        if miss <= CLOSE_ENOUGH:
            break
    return min(tried)[2:]


def build(key: str, design: dict, folder: str) -> dict:
    sheet, trial = lettered(design)
    write_file(resource(folder, key + SHEET_SUFFIX), sheet_text(sheet))
    measured, turns = trial.play_up_to(GAMES), sorted(game.turns for game in trial.outcomes if game.won)
    print(
        f"{key:20} {measured.win_rate:.0%} (aim: {design['win_rate']:.0%}) in {measured.median_turns} turns"
    )
    three = turns[int(len(turns) * THREE_STARS)]
    stage = {
        "key": key,
        "three_stars": three,
        "two_stars": max(three + 1, turns[int(len(turns) * TWO_STARS)]),
    }
    return {**stage, "tutorial": True} if design.get("tutorial") else stage


def main(keys: list[str]) -> None:
    starters, stages = (
        tomllib.loads((HERE / f"{n}.toml").read_text("utf-8")) for n in ("starters", "stages")
    )
    if strangers := set(keys) - {*starters, *stages}:
        sys.exit(f"There is no design called {', '.join(sorted(strangers))}.")
    for key, design in starters.items():
        if key in keys or not keys:
            build(key, design, "sheets")
    index = resource("campaign", "stages.json")
    kept = (
        {s["key"]: s for s in json.loads(index.read_bytes())["stages"] if s["key"] not in keys}
        if keys
        else {}
    )
    entries = [json.dumps(kept.get(key) or build(key, design, "campaign")) for key, design in stages.items()]
    write_file(index, '{"stages": [\n  ' + ",\n  ".join(entries) + "\n]}\n")


if __name__ == "__main__":
    main(sys.argv[1:])
