"""`lettergames sheet new` and `sheet check`."""

from argparse import Namespace
from random import randrange

from lettergames.cli.list_files import read_named_list, report_list
from lettergames.cli.output import FINE, NO, answer, complain
from lettergames.controllers.designer.sheet_tasks import make_requested, measure_sheet
from lettergames.core.progress import no_progress
from lettergames.core.snake.generator import BANDS, TURNS, Request
from lettergames.core.snake.solver import YARDSTICK, Measurement, Skill
from lettergames.core.snake.written import tidy_spelling
from lettergames.core.wording import counted
from lettergames.storage.files import FileProblem, write_file
from lettergames.storage.formats.sheet_file import read_sheet
from lettergames.storage.formats.sheet_writer import sheet_text
from lettergames.storage.lists.reading import ListKind


def chosen_seed(arguments: Namespace) -> int:
    seed: int | None = arguments.seed
    return randrange(1_000_000) if seed is None else seed


def new(arguments: Namespace) -> int:
    if not arguments.spelling and (arguments.signposts or arguments.leap_always):
        return complain("--signposts and --leap-always go with --spelling.")
    reading = read_named_list(arguments.spelling, ListKind.SPELLING, arguments)
    difficulty = arguments.difficulty or ("gentle" if reading else "easy")
    words = tuple(reading.texts) if reading else ()
    clues = {entry.text: entry.clue for entry in reading.taken if entry.clue} if reading else {}
    request = Request(
        difficulty,
        arguments.size,
        chosen_seed(arguments),
        arguments.category,
        words,
        clues,
        title=tidy_spelling(arguments.title),
        leap_always=arguments.leap_always,
        signposts=arguments.signposts,
        forwards_only=arguments.forwards_only,
        lower_case=not arguments.capitals,
    )
    try:
        made, typos = make_requested(request, no_progress)
    except ValueError as error:
        return complain(f"{arguments.spelling or arguments.output}: {error}.")
    write_file(arguments.output, sheet_text(made.sheet))

    sheet, band = made.sheet, BANDS[difficulty]
    heading = f"{arguments.output}: “{sheet.title}”, {sheet.width}×{sheet.height}, seed {request.seed}"
    lines = [heading, *(objective.describe() for objective in sheet.objectives)]
    lines += _figures(made.measurement, band.player)
    if not made.in_band:
        rate = f"{band.lowest:.0%} " + (f"to {band.highest:.0%}" if band.highest < 1 else "or more")
        length = "" if reading else f", in {TURNS[0]} to {TURNS[-1]} turns"
        lines.append(f"That is the closest found to {difficulty}: {rate}{length}.")
    print(*lines, sep="\n  ")
    if reading:
        left_out = [f"{word} is left out: {why}." for word, why in made.left_out.items()]
        report_list(arguments.spelling, reading, [*left_out, *typos, *filter(None, [sheet.two_square_note])])
    return FINE


def check(arguments: Namespace) -> int:
    try:
        sheet = read_sheet(arguments.file).sheet
    except FileProblem as problem:
        if arguments.json:
            answer(True, {"ok": False, "error": str(problem)}, "")
        return complain(problem)
    measured = measure_sheet(sheet, no_progress)
    data = {
        "ok": not measured.problems,
        "win_rate": measured.win_rate,
        "median_turns": measured.median_turns,
        "games": measured.games,
        "problems": measured.problems,
    }
    heading = f"{arguments.file}: “{sheet.title}”, {sheet.width}×{sheet.height}"
    answer(arguments.json, data, "\n  ".join([heading, *_figures(measured, YARDSTICK)]))
    return NO if measured.problems else FINE


def _figures(measured: Measurement, skill: Skill) -> list[str]:
    player = f"A player with {skill.words:,} words{'' if skill.tactics else ' and no tactics'}"
    length = (
        f", typically in {counted(measured.median_turns, 'turn', 'turns')}" if measured.median_turns else ""
    )
    return [f"{player} won {measured.win_rate:.1%} of {measured.games:,} games{length}.", *measured.problems]
