"""What can be checked of each system's installer without that system. CI installs the tools."""

import plistlib
import re
import shutil
import subprocess

import pytest
from bundles import linux, macos, windows
from bundles.product import FILE_TYPES, ROOT

from lettergames import __version__
from lettergames.core.file_kinds import SHEET_SUFFIX
from lettergames.storage.formats.game_file import GAME_SUFFIX
from lettergames.storage.notices import all_notices


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"{program} is not installed")


def run(*command):
    return subprocess.run(command, capture_output=True, text=True)


@pytest.fixture
def share(qapp, tmp_path):
    linux.lay_out_desktop_files(tmp_path / "share")
    return tmp_path / "share"


@pytest.fixture
def windows_bundle(tmp_path):
    bundle = tmp_path / "Jeux de Zoë"
    (bundle / "_internal").mkdir(parents=True)
    for name in ("Letter Games.exe", "_internal/é$.txt"):
        (bundle / name).write_text("content")
    return bundle


def test_the_installers_claim_the_files_that_the_app_writes():
    assert {f".{kind.suffix}" for kind in FILE_TYPES} == {SHEET_SUFFIX, GAME_SUFFIX}


@needs("desktop-file-validate")
def test_the_menu_entry_is_valid(share):
    checked = run("desktop-file-validate", share / "applications" / "lettergames.desktop")
    assert (checked.returncode, checked.stdout) == (0, "")


@needs("update-mime-database")
@needs("update-desktop-database")
def test_linux_opens_both_kinds_of_file_with_the_app(share):
    run("update-mime-database", share / "mime")
    run("update-desktop-database", share / "applications")
    globs, handlers = ((share / name).read_text() for name in ("mime/globs", "applications/mimeinfo.cache"))
    for suffix in (SHEET_SUFFIX, GAME_SUFFIX):
        (media_type,) = re.findall(rf"(\S+):\*\{suffix}", globs)
        assert f"{media_type}=lettergames.desktop;" in handlers


@needs("appstreamcli")
def test_the_appstream_data_lacks_only_the_address_that_the_project_lacks(share):
    (metainfo,) = share.glob("metainfo/*.xml")
    report = run("appstreamcli", "validate", "--no-net", "--no-color", metainfo).stdout
    faults = set(re.findall(r"^[EW]: \S+ (\S+)", report, re.MULTILINE))
    assert faults - {"url-homepage-missing"} == set()
    assert f'version="{__version__}"' in metainfo.read_text()


@needs("makensis")
def test_the_windows_installer_compiles_and_asks_for_no_administrator(qapp, windows_bundle, tmp_path):
    installer = windows.compile_installer(windows_bundle, tmp_path / "set up.exe", tmp_path, quick=True)
    program = installer.read_bytes()
    assert b'level="asInvoker"' in program
    assert __version__.encode("utf-16-le") in program


def test_the_windows_uninstaller_removes_only_what_was_installed(windows_bundle):
    removals = windows.installer_lists(windows_bundle).partition("!macroend")[0].splitlines()[1:]
    assert sorted(removals) == [
        r'Delete "$INSTDIR\Letter Games.exe"',
        r'Delete "$INSTDIR\_internal\é$$.txt"',
        r'RMDir "$INSTDIR\_internal"',
    ]
    assert removals.index(r'RMDir "$INSTDIR\_internal"') > removals.index(
        r'Delete "$INSTDIR\_internal\é$$.txt"'
    )


@pytest.mark.parametrize(("version", "numbers"), [("0.1.0", (0, 1, 0, 0)), ("2.10rc1", (2, 10, 0, 0))])
def test_windows_gets_four_version_numbers(version, numbers):
    assert windows.version_numbers(version) == numbers


def test_macos_declares_each_kind_of_file_that_it_opens():
    plist = plistlib.loads(plistlib.dumps(macos.info_plist()))
    suffixes = {
        kind["UTTypeIdentifier"]: kind["UTTypeTagSpecification"]["public.filename-extension"]
        for kind in plist["UTExportedTypeDeclarations"]
    }
    opened = [
        suffixes[name] for kind in plist["CFBundleDocumentTypes"] for name in kind["LSItemContentTypes"]
    ]
    assert opened == [["snake"], ["lgame"]]
    assert plist["CFBundleShortVersionString"] == __version__


def test_the_app_and_its_installers_carry_the_licence():
    assert (ROOT / "LICENSE").read_text("utf-8") in all_notices()
