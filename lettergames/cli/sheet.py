"""`lettergames sheet pdf`."""

from argparse import Namespace

from lettergames.cli.output import FINE, complain
from lettergames.storage.files import write_file
from lettergames.storage.sheet_file import read_sheet


def pdf(arguments: Namespace) -> int:
    sheets = [read_sheet(path).sheet for path in arguments.files]
    if any(arguments.output.resolve() == path.resolve() for path in arguments.files):
        return complain(f"{arguments.output} is the sheet itself: choose another name for the PDF.")
    # Qt is imported late, so that the other commands start without it.
    from lettergames.render.pdf import local_paper, sheets_pdf, start_without_screen

    start_without_screen()
    pages = [sheet for sheet in sheets for _ in range(arguments.copies)]
    write_file(arguments.output, sheets_pdf(pages, arguments.paper or local_paper()))
    return FINE
