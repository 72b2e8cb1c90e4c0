"""Reading text as people really save it, and writing without ever leaving half a file."""

import codecs
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from lettergames.core.language import tr

MEGABYTE = 1_000_000
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SIGNATURES = {b"PK\x03\x04": tr("a Word, Excel or zip file"), b"%PDF-": "a PDF", b"{\\rtf": tr("rich text")}


class FileProblem(Exception):
    """A file that cannot be used. The message is one plain sentence for the user."""


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Turn what is wrong with a file, or with its contents, into a message that names it."""
    try:
        yield
    except FileNotFoundError:
        missing = tr("there is no such file") if path.parent.is_dir() else tr("its folder does not exist")
        raise FileProblem(f"{path}: {missing}.") from None
    except OSError as error:
        cause = (
            tr("this is a folder, not a file") if path.is_dir() else (error.strerror or str(error)).lower()
        )
        raise FileProblem(f"{path}: {cause}.") from None
    except RecursionError:
        raise FileProblem(tr("{path}: it is nested too deeply to be read.", path=path)) from None
    except ValueError as error:
        raise FileProblem(f"{path}: {error}.") from None


def read_text(path: Path, limit: int) -> str:
    """The text of a file in UTF-8, UTF-16 or Windows-1252, with plain line ends."""
    with path.open("rb") as file:
        data = file.read(limit + 1)
    if len(data) > limit:
        raise ValueError(f"it is larger than {limit // MEGABYTE} MB, the limit for this kind of file")
    for signature, kind in _SIGNATURES.items():
        if data.startswith(signature):
            raise ValueError(f"this is {kind}: save it as plain text first")
    text = tidy_text(_decode(data))
    if "\0" in text:
        raise ValueError("this is not a text file")
    if not text.strip():
        raise ValueError("the file is empty")
    return text


def tidy_text(text: str) -> str:
    return re.sub(r"\r+\n|\r", "\n", text.replace("\ufeff", "").rstrip("\x1a"))


def _decode(data: bytes) -> str:
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    start = data[:4000]
    if encoding is None and start.count(0) > len(start) / 4:
        encoding = "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"
    for candidate in [encoding] if encoding else ["utf-8", "cp1252"]:
        with suppress(UnicodeDecodeError):
            return data.decode(candidate)
    raise ValueError("this is not a text file")


def write_file(path: Path, data: bytes | str) -> None:
    """Replace a file in one step, so that a failure leaves the old one as it was."""
    partial = path.parent / f".lettergames-{os.getpid()}.part"
    with blaming(path):
        try:
            with partial.open("wb") as file:
                file.write(data.encode("utf-8", "backslashreplace") if isinstance(data, str) else data)
                file.flush()
                os.fsync(file.fileno())
            partial.replace(path)
        finally:
            with suppress(OSError):
                partial.unlink()


def file_name_for(title: str, suffix: str) -> str:
    """A title as a name that every system accepts, and that cannot lead out of a folder."""
    stem = re.sub(r'[\x00-\x1f<>:"/\\|?*]+', " ", title).strip(" .")[:60].strip(" .")
    reserved = re.fullmatch(r"CON|PRN|AUX|NUL|COM\d|LPT\d", stem, re.IGNORECASE)
    return f"{stem or 'Untitled'}{'_' if reserved else ''}{suffix}"
