"""The pinned sources: where they are, and what to do when one is missing."""

import hashlib
import shutil
import subprocess
import tarfile
from importlib import metadata
from pathlib import Path

HERE = Path(__file__).resolve().parent
CHECKOUT = HERE.parent.parent
SCOWL = Path("/usr/share/dict/scowl")
WORDNET = Path("/usr/share/wordnet")
DEBIAN_DOCS = Path("/usr/share/doc")
NPM_DOWNLOADS = CHECKOUT / "build" / "words" / "npm"

# Package: (version, a file that it installs, that file's SHA-256).
DEBIAN = {
    "scowl": (
        "2020.12.07-2",
        SCOWL / "english-words.70",
        "24376e8b60df3de5c1255a7281cc50e275555a9786828b9aef6d341e6e8558f1",
    ),
    "wordnet-base": (
        "1:3.0-37",
        WORDNET / "data.noun",
        "fea17d2f9656611334eac790e5d69e47645fa180c4aa481fb4cd9b3520754ca2",
    ),
    "wordnet-sense-index": (
        "1:3.0-37",
        WORDNET / "index.sense",
        "ce997000ec806318ff1dfadf77d314ac527358e127d7bbe3d1f4e83a1c5c1c2b",
    ),
}
# Package: (version, the tarball's SHA-256).
NPM = {
    "cuss": ("2.2.0", "66b19c6086d3fb3eac3769daf97dd695290ecc24b0fddbc30688418c629b776f"),
    "naughty-words": ("1.2.0", "c34b05e10a97ec7b9e0c3dd91d09888187c0f08d0812eaea79679795585b217e"),
    "word-list": ("4.1.0", "c0cd6e2a112392204960e9998d79347a8ae1571dab5e3fdbfa685ef5977faedb"),
}


class SourceError(Exception):
    """A source is missing or is not the pinned one. The message says what to do."""


def _digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def check_debian() -> None:
    for package, (version, path, digest) in DEBIAN.items():
        if not path.is_file():
            raise SourceError(f"The Debian package {package} is missing: apt-get install {package}")
        if _digest(path) != digest:
            raise SourceError(f"The Debian package {package} has to be version {version}.")


def check_python() -> None:
    advice = "pip install -r packaging/words/requirements.txt"
    for line in (HERE / "requirements.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("#"):
            continue
        package, version = line.split("==")
        try:
            found = metadata.version(package)
        except metadata.PackageNotFoundError:
            raise SourceError(f"The Python package {package} is missing: {advice}") from None
        if found != version:
            raise SourceError(f"The Python package {package} is {found}, not {version}: {advice}")


def npm_text(package: str, name: str) -> str:
    """One file of an npm package, which is fetched once. None of the package's code is run."""
    version, digest = NPM[package]
    tarball = NPM_DOWNLOADS / f"{package}-{version}.tgz"
    if not tarball.is_file():
        NPM_DOWNLOADS.mkdir(parents=True, exist_ok=True)
        if npm := shutil.which("npm"):
            command = [npm, "pack", "--ignore-scripts", f"{package}@{version}"]
            subprocess.run(command, cwd=NPM_DOWNLOADS, capture_output=True, check=False)
    if not tarball.is_file():
        raise SourceError(
            f"The npm package {package} is missing: run `npm pack {package}@{version}` in {NPM_DOWNLOADS}"
        )
    if _digest(tarball) != digest:
        raise SourceError(f"{tarball} is not the pinned npm package {package}: delete it and build again.")
    with tarfile.open(tarball) as archive:
        member = archive.extractfile(f"package/{name}")
        assert member is not None
        return member.read().decode("utf-8")
