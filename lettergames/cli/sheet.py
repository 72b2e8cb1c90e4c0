"""`lettergames sheet pdf`."""

import sys
from argparse import Namespace

from lettergames.cli.list_files import read_named_list, report_list
from lettergames.cli.output import FINE, NO, complain
from lettergames.cli.sheet_making import chosen_seed
from lettergames.controllers.designer.sheet_tasks import make_class_set, print_warning, solve_all
from lettergames.core.progress import no_progress
from lettergames.core.school import first_names
from lettergames.core.snake.printing.class_set import MOST_SHEETS, usual_difficulty
from lettergames.core.snake.printing.print_options import age_band
from lettergames.storage.campaign import campaign
from lettergames.storage.files import write_file
from lettergames.storage.formats.sheet_file import SheetFile, read_sheets
from lettergames.storage.lists.reading import ListKind


def pdf(arguments: Namespace) -> int:
    if mistake := _mistake_in(arguments):
        return complain(f"{mistake}.")
    try:
        return _print(arguments)
    except ValueError as error:
        return complain(f"{error}.")


def _mistake_in(arguments: Namespace) -> str:
    if bool(arguments.files) == arguments.campaign:
        return "name the sheets to print, or use --campaign in their place"
    if arguments.different and len(arguments.files) != 1:
        return "--different needs one sheet, for the others to resemble"
    if not arguments.different and (arguments.difficulty or arguments.seed is not None):
        return "--difficulty and --seed go with --different"
    if arguments.first_names and not arguments.names:
        return "--first-names goes with --names"
    return ""


def _print(arguments: Namespace) -> int:
    stages = campaign() if arguments.campaign else []
    files = [stage.file for stage in stages] + [
        file for path in arguments.files for file in read_sheets(path)
    ]
    pupils = read_named_list(arguments.names, ListKind.NAMES, arguments)
    names = pupils.texts if pupils else []
    if pupils and arguments.first_names:
        names = first_names(names, [entry.forename for entry in pupils.taken])
    if arguments.different:
        files = _different(files[0], max(arguments.different, len(names)), arguments)
    # Qt is imported late, so that the other commands start without it.
    from lettergames.render.paper.look import Look, local_paper
    from lettergames.render.paper.order import Order
    from lettergames.render.paper.printout import Printout
    from lettergames.render.pdf import pdf_of, png_of, start_without_screen

    start_without_screen()
    look = Look(
        arguments.paper or local_paper(),
        arguments.per_page,
        arguments.large_print,
        arguments.ink_saver,
        word_list=arguments.word_list,
        capitals=arguments.capitals,
        age=age_band(arguments.age),
        rules=arguments.rules,
        key=arguments.key,
        sample_game=arguments.solution,
    )
    order = Order(files, look, arguments.copies, names, bool(arguments.different), stages)
    unsolved = [file for file in files if order.needs_solution(file)]
    found = solve_all([file.sheet for file in unsolved], no_progress) if unsolved else []
    order = order.with_solutions({file.text: each for file, each in zip(unsolved, found, strict=True)})
    printout = Printout(order)
    is_picture = arguments.output.suffix.lower() == ".png"
    if is_picture and len(printout.pages) > 1:
        _note(f"A PNG holds one page: this is the first of {len(printout.pages)}.")
    write_file(arguments.output, png_of(printout.pages[0], look) if is_picture else pdf_of(printout))
    if pupils:
        report_list(arguments.names, pupils)
    about_sheets = filter(None, (print_warning(file.sheet) for file in files[len(stages) :]))
    for warning in (*about_sheets, *order.warnings()):
        _note(warning)
    return FINE if all(found) else NO


def _different(model: SheetFile, count: int, arguments: Namespace) -> list[SheetFile]:
    if count > MOST_SHEETS:
        raise ValueError(f"there are {count} names, and a set has at most {MOST_SHEETS} different sheets")
    difficulty = arguments.difficulty or usual_difficulty(model.sheet)
    made = make_class_set(model.sheet, count, difficulty, chosen_seed(arguments), no_progress)
    for note in made.notes:
        _note(note)
    return [SheetFile.of(sheet) for sheet in made.sheets]


def _note(text: str) -> None:
    print(text, file=sys.stderr)
