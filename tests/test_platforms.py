"""What the app does differently on Windows and macOS, tried here by pretending to be them."""

import errno
import sys
from pathlib import Path

import pytest
from pypdf import PdfWriter
from pypdf.generic import DictionaryObject, NameObject
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QApplication

from lettergames.controllers.printing.export import printer_for, spooling
from lettergames.render.paper.look import Look
from lettergames.render.paper.order import Order
from lettergames.render.paper.printout import Printout
from lettergames.screens.printing import output
from lettergames.screens.printing.print_screen import PrintScreen
from lettergames.screens.shell.commands import MENUS
from lettergames.storage.files import FileProblem, file_name_for, write_file
from lettergames.storage.formats.sheet_file import built_in_sheets, read_sheet
from lettergames.widgets.common.style import _system_window_is_dark


def hold_the_file(monkeypatch, times):
    replace, refusals = Path.replace, iter(range(times))

    def refusing(path, target):
        if next(refusals, None) is not None:
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", refusing)
    monkeypatch.setattr(sys, "platform", "win32")


def test_windows_waits_for_a_file_that_a_scanner_holds(tmp_path, monkeypatch):
    hold_the_file(monkeypatch, 2)
    write_file(tmp_path / "week.pdf", "new")
    assert (tmp_path / "week.pdf").read_text() == "new"


def test_windows_says_that_a_file_may_be_open_in_another_program(tmp_path, monkeypatch):
    hold_the_file(monkeypatch, 99)
    with pytest.raises(FileProblem, match="open in another program"):
        write_file(tmp_path / "week.pdf", "new")


@pytest.mark.parametrize(
    ("title", "name"), [("Aux. verbs", "Aux_. verbs"), ("nul .x", "nul_ .x"), ("Aux verbs", "Aux verbs")]
)
def test_no_title_becomes_the_name_of_a_windows_device(title, name):
    assert file_name_for(title, ".pdf") == f"{name}.pdf"


def test_a_pdf_with_aes_protection_is_called_locked(tmp_path):
    writer = PdfWriter()
    writer.add_blank_page(100, 100)
    writer.add_attachment("sheet.snake", built_in_sheets()[0].text.encode())
    writer.encrypt("", "owner")
    # pypdf cannot write AES alone, so the file only says that it uses it.
    method = DictionaryObject({NameObject("/CFM"): NameObject("/AESV2")})
    writer._encrypt_entry.update(
        {
            NameObject("/V"): writer._encrypt_entry["/V"].__class__(4),
            NameObject("/CF"): DictionaryObject({NameObject("/StdCF"): method}),
            NameObject("/StmF"): NameObject("/StdCF"),
            NameObject("/StrF"): NameObject("/StdCF"),
        }
    )
    writer.write(tmp_path / "locked.pdf")
    with pytest.raises(FileProblem, match="is locked"):
        read_sheet(tmp_path / "locked.pdf")


def pdf_printer(printout):
    printer = printer_for(printout)
    printer.setOutputFormat(QPrinter.OutputFormat.PdfFormat)
    return printer


@pytest.mark.parametrize("platform", ["win32", "darwin"])
def test_with_no_printer_the_app_offers_a_pdf(app, monkeypatch, platform):
    app.window.push(PrintScreen(app.window, built_in_sheets()[0]))
    with monkeypatch.context() as patch:
        patch.setattr(output, "printer_for", pdf_printer)
        patch.setattr(sys, "platform", platform)
        app.click("Print…")
    assert "no printer" in app.text()
    app.click("Save as PDF")
    app.pick_file(app.folder / "pages.pdf")
    app.wait_for("The PDF is saved")


def test_macos_gets_a_whole_file_for_preview_before_the_event_loop_runs(qapp, tmp_path, monkeypatch):
    printout = Printout(Order(built_in_sheets()[:1], Look(), copies=3))
    printer = pdf_printer(printout)
    assert printer.duplex() == QPrinter.DuplexMode.DuplexNone
    printer.setOutputFileName(str(tmp_path / "preview.pdf"))
    monkeypatch.setattr(sys, "platform", "darwin")
    assert list(spooling(printer, printout)) == []
    assert b"%%EOF" in (tmp_path / "preview.pdf").read_bytes()


def test_high_contrast_goes_by_the_systems_window_colour_and_not_by_ours(app):
    system_is_dark = _system_window_is_dark()
    app.window.preferences.update(theme="light" if system_is_dark else "dark")
    ours = QApplication.palette().window().color()
    assert _system_window_is_dark() == system_is_dark
    assert QApplication.palette().window().color() == ours


def test_on_macos_no_menu_item_shows_a_function_key(qapp, monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    commands = [command for menu in MENUS.values() for command in menu if command.name != "full_screen"]
    shown = [command.shortcuts[0].toString() for command in commands if command.shortcuts]
    assert "Ctrl+I" in shown
    assert not [key for key in shown if key.startswith("F")]
