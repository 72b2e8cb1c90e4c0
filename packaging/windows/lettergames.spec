from bundles.contents import analyse
from bundles.product import COMMAND, NAME
from bundles.windows import write_icon, write_version_resource

analysis = analyse()
modules = PYZ(analysis.pure)
# A Windows program either has a console or cannot print to one, so there are two, which share the rest.
programs = [
    EXE(
        modules,
        analysis.scripts,
        name=name,
        console=console,
        icon=str(write_icon()),
        version=str(write_version_resource(name)),
        exclude_binaries=True,
        upx=False,
    )
    for name, console in ((NAME, False), (COMMAND, True))
]
COLLECT(*programs, analysis.binaries, analysis.datas, name=NAME, upx=False)
