"""Finding the sheets that a PDF carries as attachments."""

from pathlib import Path

from lettergames.core.language import tr
from lettergames.storage.files import tidy_text
from lettergames.storage.limits import PDF_BYTES, PDF_SHEET_BYTES, PDF_SHEETS, SHEET_BYTES, PastLimit


def is_pdf(path: Path) -> bool:
    # A pipe can be read only once.
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(5) == b"%PDF-"


def attached_texts(path: Path, suffix: str) -> list[str]:
    PDF_BYTES.check(path.stat().st_size)
    # Imported late, so that the app starts without it.
    import logging

    from pypdf import PdfReader
    from pypdf.errors import DependencyError, FileNotDecryptedError

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    found: list[bytes] = []
    try:
        with path.open("rb") as file:
            attached = PdfReader(file).attachments
            PDF_SHEETS.check(len(attached))
            for name in sorted(name for name in attached if name.lower().endswith(suffix)):
                found.append(attached[name][0])
                SHEET_BYTES.check(len(found[-1]))
                PDF_SHEET_BYTES.check(sum(map(len, found)))
    except (DependencyError, FileNotDecryptedError):  # the first is for AES, which pypdf cannot read alone
        raise ValueError(tr("this PDF is locked with a password: open a copy without one")) from None
    except (OSError, PastLimit):
        raise
    except Exception:  # pypdf meets damage with errors of many kinds
        raise ValueError(tr("this PDF is damaged, and its sheet cannot be read")) from None
    if not found:
        raise ValueError(
            tr("this PDF carries no sheet: only one made with “Save as PDF” in Letter Games does")
        )
    return [tidy_text(data.decode("utf-8", "replace")) for data in found]
