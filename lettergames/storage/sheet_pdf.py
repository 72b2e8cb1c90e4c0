"""Finding the sheets that a PDF carries as attachments."""

from pathlib import Path

from lettergames.storage.files import MEGABYTE, tidy_text

_LIMIT = 100 * MEGABYTE


def is_pdf(path: Path) -> bool:
    # A pipe can be read only once.
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(5) == b"%PDF-"


def attached_texts(path: Path, suffix: str) -> list[str]:
    if path.stat().st_size > _LIMIT:
        raise ValueError(f"it is larger than {_LIMIT // MEGABYTE} MB, the limit for a PDF")
    # Imported late, so that the app starts without it.
    import logging

    from pypdf import PdfReader
    from pypdf.errors import FileNotDecryptedError

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    try:
        with path.open("rb") as file:
            attached = PdfReader(file).attachments
            found = [attached[name][0] for name in sorted(attached) if name.lower().endswith(suffix)]
    except FileNotDecryptedError:
        raise ValueError("this PDF is locked with a password: open a copy without one") from None
    except OSError:
        raise
    except Exception:  # pypdf meets damage with errors of many kinds
        raise ValueError("this PDF is damaged, and its sheet cannot be read") from None
    if not found:
        raise ValueError("this PDF carries no sheet: only one made with “Save as PDF” in Letter Games does")
    if max(map(len, found)) > MEGABYTE:
        raise ValueError("the sheet in this PDF is larger than 1 MB, the limit for a sheet")
    return [tidy_text(data.decode("utf-8", "replace")) for data in found]
