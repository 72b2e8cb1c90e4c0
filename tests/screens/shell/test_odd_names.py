"""Whatever is typed as a title or a name shows, prints and saves as it was typed."""

from pathlib import Path

import pypdf
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QLabel

from lettergames.storage.formats.sheet_file import read_sheet
from lettergames.storage.home.library import library_slots
from tests.support.paper import texts

# A file's name cannot hold every mark.
FILE_NAMES = {
    "<b>Zoë</b>": "b Zoë b",
    "A&B": "A&B",
    "../x": "x",
    "李雷": "李雷",
    "Smith, John": "Smith, John",
    "{title}": "{title}",
}


def shows(app, text):
    labels = [each for each in app.window.findChildren(QLabel) if each.isVisible() and text in each.text()]
    return labels and all(each.textFormat() == Qt.TextFormat.PlainText for each in labels)


def suggested(app):
    (dialog,) = [dialog for dialog in app.window.findChildren(QFileDialog) if dialog.isVisible()]
    path = Path(dialog.selectedFiles()[0])
    assert path.parent == Path(dialog.directory().absolutePath())
    return path.name


@pytest.mark.parametrize("name", FILE_NAMES)
def test_a_name_stays_as_typed_from_the_designer_to_the_pdf(app, tmp_path, home, name):
    app.click("My sheets")
    app.click("Design from this one")
    app.fill("Title", name)
    app.fill("Made by", name)
    app.click("Save")
    app.click("Back")
    (place,) = library_slots()
    assert place.sheet_path.parent == home / "sheets"
    assert app.screen.gallery.item(0).text().startswith(f"{name}, ")
    assert shows(app, f"By {name}") and name in app.text().splitlines()

    app.click("Save a copy")
    assert suggested(app) == f"{FILE_NAMES[name]}.snake"
    app.pick_file(tmp_path / "copy.snake")
    sheet = read_sheet(tmp_path / "copy.snake").sheet
    assert (sheet.title, sheet.author) == (name, name)

    app.click("Print…")
    assert app.screen.choices.sheet.currentText() == name
    app.click("Pupils’ names")
    app.type(name)
    app.click("Use these names")
    # The list reader puts a surname last, and takes out leftover HTML.
    pupil = {"Smith, John": "John Smith", "<b>Zoë</b>": "Zoë"}.get(name, name)
    assert app.screen.printout.order.names == [pupil]
    app.click("Save as PDF")
    assert suggested(app) == f"{FILE_NAMES[name]}.pdf"
    app.pick_file(tmp_path / "out.pdf")
    app.wait_for("The PDF is saved")
    assert pypdf.PdfReader(tmp_path / "out.pdf").metadata.title == name
    assert read_sheet(tmp_path / "out.pdf").sheet == sheet
    if warnings := app.screen.printout.order.warnings():
        assert warnings == [
            "This computer has no font for this name, so its line is left blank: 李雷",
            "This computer has no font for some letters of “李雷”.",
        ]
    else:
        (page,) = texts(tmp_path / "out.pdf")
        wanted = [text.replace(" ", "") for text in (name, pupil, name)]  # title, pupil and author
        assert all(page.replace(" ", "").count(text) == " ".join(wanted).count(text) for text in wanted)
