from bundles.contents import analyse
from bundles.macos import info_plist, signing_identity, write_icon
from bundles.product import COMMAND, IDENTIFIER, NAME, VERSION

analysis = analyse()
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    name=COMMAND,
    console=False,
    argv_emulation=False,  # the app takes the event of a double-clicked file itself
    codesign_identity=signing_identity(),
    exclude_binaries=True,
    upx=False,
)
BUNDLE(
    COLLECT(program, analysis.binaries, analysis.datas, name=COMMAND, upx=False),
    name=f"{NAME}.app",
    icon=str(write_icon()),
    bundle_identifier=IDENTIFIER,
    version=VERSION,
    info_plist=info_plist(),
)
