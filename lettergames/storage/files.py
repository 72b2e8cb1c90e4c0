"""Reading text as people really save it, and writing without ever leaving half a file."""

import errno
import json
import os
import re
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from lettergames.core.language import tr
from lettergames.storage.limits import NESTING, Limit

PARTIAL_FILES = ".lettergames-*.part"
_WAITS_FOR_A_HELD_FILE = (0.02, 0.04, 0.08, 0.16, 0.2)  # seconds
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "cp1252", "cp1250", "cp1251"),
    *("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
)
_SIGNATURES = {
    b"PK\x03\x04": tr("this is a Word, Excel or zip file: save it as plain text first"),
    b"%PDF-": tr("this is a PDF: save it as plain text first"),
    b"{\\rtf": tr("this is rich text: save it as plain text first"),
}
_CAUSES = {
    errno.ENOSPC: tr("the disk is full"),
    errno.EDQUOT: tr("your share of the disk is full"),
    errno.EROFS: tr("the disk is read-only"),
    errno.EACCES: tr("you do not have permission to use it, or it is read-only"),
    errno.ELOOP: tr("it is a link that leads back to itself"),
    errno.ENAMETOOLONG: tr("the name is too long"),
    errno.EEXIST: tr("a file is in the place of a folder"),
    errno.ENOTDIR: tr("a file is in the place of a folder"),
}


class FileProblem(Exception):
    """A file that cannot be used. The message is one plain sentence for the user."""

    def __init__(self, message: str, cause: str = "") -> None:
        super().__init__(message)
        self.cause = cause or message  # without the file's name: one full disk is one cause


class NewerFile(FileProblem):
    """A file that a newer release wrote. It is never repaired or written over."""


class FromNewerRelease(ValueError):
    """Raised by a parser, which does not know the file's name. It becomes a `NewerFile`."""


@contextmanager
def file_errors(path: Path) -> Iterator[None]:
    """Turn what is wrong with a file, or with its contents, into a message that names it."""
    try:
        yield
    except (OSError, RecursionError, ValueError) as error:
        kind, cause = NewerFile if isinstance(error, FromNewerRelease) else FileProblem, _cause(error, path)
        raise kind(tr("{path}: {cause}.", path=path, cause=cause), cause) from None


def _cause(error: Exception, path: Path) -> str:
    if isinstance(error, RecursionError):
        return str(NESTING.problem)
    if not isinstance(error, OSError):
        return str(error)
    with suppress(OSError):
        if isinstance(error, FileNotFoundError):
            return tr("there is no such file") if path.parent.is_dir() else tr("its folder does not exist")
        if path.is_dir():
            return tr("this is a folder, not a file")
    return cause_of(error)


def cause_of(error: OSError) -> str:
    if _may_be_held(error):
        return tr("it may be open in another program, or be read-only")
    return _CAUSES.get(error.errno or 0) or (error.strerror or str(error)).lower()


def _may_be_held(error: OSError) -> bool:
    """Windows denies permission for a file that a virus scanner or a PDF viewer has open."""
    return isinstance(error, PermissionError) and sys.platform == "win32"


def read_bytes(path: Path, limit: Limit) -> bytes:
    with path.open("rb") as file:
        data = file.read(limit.most + 1)
    limit.check(len(data))
    return data


def read_text(path: Path, limit: Limit) -> str:
    return text_of(read_bytes(path, limit))


def read_own_text(path: Path, limit: Limit) -> str:
    return json_text_of(read_bytes(path, limit))


def text_of(data: bytes) -> str:
    """The text of a file in any usual encoding, with plain line ends. Raises ValueError if it has none."""
    import chardet  # its tables take 27 MB, so it is loaded only for a file that someone brings

    for signature, refusal in _SIGNATURES.items():
        if data.startswith(signature):
            raise ValueError(refusal)
    data = data.rstrip(b"\x1a")  # the end-of-file mark of DOS
    encoding = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)["encoding"]
    return _decoded(data, encoding)


def json_text_of(data: bytes) -> str:
    """The text of a file that the app wrote. That is always Unicode, so nothing is guessed."""
    return _decoded(data, json.detect_encoding(data))


def _decoded(data: bytes, encoding: str | None) -> str:
    try:
        text = tidy_text(data.decode(encoding)) if encoding else None
    except UnicodeDecodeError:
        text = None
    if text is None or "\0" in text:
        raise ValueError(tr("this is not a text file, or it is damaged"))
    if not text.strip():
        raise ValueError(tr("the file is empty"))
    return text


def bytes_of(text: str) -> bytes:
    return text.encode("utf-8", "backslashreplace")


def tidy_text(text: str) -> str:
    text = text.replace("\ufeff", "").rstrip("\x1a")
    return re.sub(r"(?<!\r)\r++\n", "\n", text).replace("\r", "\n") if "\r" in text else text


def write_file(path: Path, data: bytes | str) -> None:
    """Replace a file in one step, so that a failure leaves the old one as it was."""
    partial = path.parent / PARTIAL_FILES.replace("*", str(os.getpid()))
    with file_errors(path):
        try:
            with partial.open("wb") as file:
                file.write(bytes_of(data) if isinstance(data, str) else data)
                file.flush()
                os.fsync(file.fileno())
            replace_file(partial, path)
        finally:
            with suppress(OSError):
                partial.unlink()


def replace_file(path: Path, target: Path) -> None:
    for wait in _WAITS_FOR_A_HELD_FILE:
        try:
            path.replace(target)
        except OSError as error:
            if not _may_be_held(error):
                raise
            time.sleep(wait)
        else:
            return
    path.replace(target)


def file_name_for(title: str, suffix: str) -> str:
    """A title as a name that every system accepts, and that cannot lead out of a folder."""
    stem = re.sub(r'[\x00-\x1f<>:"/\\|?*]+', " ", title).strip(" .")[:60].strip(" .")
    # Windows takes these for devices, whatever follows the first dot.
    stem = re.sub(r"^(CON|PRN|AUX|NUL|(?:COM|LPT)[\d¹²³])(?= *(?:\.|$))", r"\1_", stem, flags=re.IGNORECASE)
    return (stem or tr("Untitled")) + suffix
