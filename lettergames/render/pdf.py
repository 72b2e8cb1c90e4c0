"""Putting pages on a printer, into a PDF or into a picture.

A function named "…ing" is a generator that works in small steps, so that the window can repaint between them.
"""

import sys
from collections import Counter
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial
from io import BytesIO
from itertools import product
from typing import Any

from PySide6.QtCore import QBuffer, QIODevice, QLoggingCategory, QMarginsF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QGuiApplication,
    QImage,
    QPagedPaintDevice,
    QPageSize,
    QPainter,
    QPdfWriter,
)

from lettergames.core.file_kinds import SHEET_SUFFIX
from lettergames.core.language import tr
from lettergames.core.progress import T, finished
from lettergames.render.drawing import fit, placed
from lettergames.render.paper.look import LayeredPage, Look, Page
from lettergames.render.paper.printout import Printout
from lettergames.storage.files import FileProblem

PAGE_SIZES = {"a4": QPageSize.PageSizeId.A4, "letter": QPageSize.PageSizeId.Letter}
_PNG_DPI = 200
_UNITS_AN_INCH = 254


def start_without_screen() -> None:
    """Fonts need an application, though nothing is shown. Offscreen, Windows would have no fallback fonts."""
    if QGuiApplication.instance() is None:
        QLoggingCategory.setFilterRules("qt.text.font.db=false")  # a line for every font that lacks a script
        QGuiApplication(["lettergames", *([] if sys.platform == "win32" else ["-platform", "offscreen"])])


def _painting(painter: QPainter, page: Page, look: Look, area: QRectF, share: float) -> Iterator[float]:
    with placed(painter, *fit(look.whole, area)):
        for _ in page(painter):
            yield share


def picturing(page: Page, look: Look, size: QSize) -> Generator[float, None, QImage]:
    image = QImage(size, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        yield from _painting(painter, page, look, QRectF(image.rect()), 0)
    return image


def printing(device: QPagedPaintDevice, pages: Sequence[Page], look: Look) -> Generator[float, None, None]:
    """Paints part of a page at each step, and yields the share that is done."""
    painter = QPainter()
    if not painter.begin(device):
        raise FileProblem(tr("The printer could not be started. Try saving a PDF instead."))
    with painter:
        for number, page in enumerate(pages):
            if number and not device.newPage():
                raise FileProblem(tr("The printer stopped taking pages. Try saving a PDF instead."))
            yield from _painting(
                painter, page, look, QRectF(0, 0, device.width(), device.height()), number / len(pages)
            )


def writing_pdf(printout: Printout) -> Generator[float, None, bytes]:
    """A background that several pages have is painted once, on a page of its own, and put behind them."""
    order, buffer = printout.order, QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setPageSize(QPageSize(PAGE_SIZES[order.look.paper]))
    writer.setPageMargins(QMarginsF())
    writer.setTitle(order.title)
    writer.setCreator("Letter Games")
    for number, file in enumerate(order.files, 1):
        writer.addFileAttachment(f"sheet-{number:03}{SHEET_SUFFIX}", file.text.encode("utf-8", "replace"))
        yield 0
    pages = [page if isinstance(page, LayeredPage) else LayeredPage((), page) for page in printout.pages]
    uses = Counter(layer for page in pages for layer in page.backgrounds)
    shared = {layer: number for number, layer in enumerate(layer for layer in uses if uses[layer] > 1)}
    fronts = [
        LayeredPage(tuple(x for x in page.backgrounds if x not in shared), page.foreground) for page in pages
    ]
    yield from printing(writer, [*shared, *fronts], order.look)
    painted = bytes(buffer.data().data())
    behind = [[shared[layer] for layer in page.backgrounds if layer in shared] for page in pages]
    return (yield from _in_a_thread(partial(_put_behind, painted, behind))) if shared else painted


def _put_behind(painted: bytes, behind: Sequence[Sequence[int]]) -> bytes:
    """The PDF starts with the backgrounds. `behind` lists, for each later page, the ones that it shows."""
    from pypdf import PdfWriter  # slow to load
    from pypdf.generic import ArrayObject, NameObject, StreamObject

    pdf = PdfWriter(clone_from=BytesIO(painted))
    pages: list[Any] = list(pdf.pages)
    count = len(pages) - len(behind)
    save, restore = StreamObject(), StreamObject()
    save.set_data(b"q\n")
    restore.set_data(b"\nQ\n")
    before, after = pdf._add_object(save), pdf._add_object(restore)
    for page, numbers in zip(pages[count:], behind, strict=True):
        contents = [part for n in numbers for part in (before, pages[n].raw_get("/Contents"), after)]
        page[NameObject("/Contents")] = ArrayObject([*contents, page.raw_get("/Contents")])
        # Qt names fonts and the like by their object numbers, so the pages' names cannot clash.
        for number, kind in product(numbers, ("/Font", "/ExtGState", "/Pattern", "/XObject")):
            page["/Resources"][kind].update(pages[number]["/Resources"][kind])
    for page in pages[:count]:
        pdf.remove_page(page)
    pdf.write(output := BytesIO())
    return output.getvalue()


def _in_a_thread(work: Callable[[], T]) -> Generator[float, None, T]:
    """For the last part of a job, which cannot be done in steps and would hold up the window."""
    with ThreadPoolExecutor(1) as thread:
        result = thread.submit(work)
        while not wait([result], timeout=0.005).done:
            yield 1
    return result.result()


def pdf_of(printout: Printout) -> bytes:
    return finished(writing_pdf(printout))


def writing_png(page: Page, look: Look) -> Generator[float, None, bytes]:
    image = yield from picturing(page, look, (look.whole.size() * _PNG_DPI / _UNITS_AN_INCH).toSize())
    image.setDotsPerMeterX(round(_PNG_DPI / 0.0254))
    image.setDotsPerMeterY(image.dotsPerMeterX())
    buffer = QBuffer()
    yield from _in_a_thread(partial(image.save, buffer, "PNG"))
    return bytes(buffer.data().data())


def png_of(page: Page, look: Look) -> bytes:
    return finished(writing_png(page, look))
