from bundles import linux_libraries
from bundles.contents import analyse
from bundles.product import COMMAND

analysis = analyse(linux_libraries.trim, linux_libraries.notices)
program = EXE(PYZ(analysis.pure), analysis.scripts, name=COMMAND, exclude_binaries=True, upx=False)
COLLECT(program, analysis.binaries, analysis.datas, name=COMMAND, upx=False)
