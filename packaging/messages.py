"""Write the gettext template for translators: python packaging/messages.py messages.pot

Compile a translation to resources/languages/fr/messages.mo, with copies of resources/help/ beside it.
LETTERGAMES_TRANSLATION=FOLDER tries it. Words, sheets and commands stay English. Some messages are joined
from phrases, so they may not translate well, and right-to-left layouts are untried.
"""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

PACKAGE = Path(__file__).resolve().parent.parent / "lettergames"
_FIRST_TEXT = {"tr": 0, "tr_count": 1, "counted": 1}  # among each function's arguments


def calls() -> Iterator[tuple[str, ast.Call, list[ast.expr]]]:
    """Each with its file and its texts. Babel's own extractor misses a call that is inside another."""
    for path in sorted(PACKAGE.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and (name := getattr(node.func, "id", "")) in _FIRST_TEXT:
                yield path.relative_to(PACKAGE).as_posix(), node, node.args[_FIRST_TEXT[name] :]


def template() -> Catalog:
    catalogue = Catalog(project="Letter Games")
    for file, call, texts in calls():
        if forms := tuple(text.value for text in texts if isinstance(text, ast.Constant)):
            catalogue.add(forms if len(forms) > 1 else forms[0], locations=[(file, call.lineno)])
    return catalogue


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with Path(sys.argv[1]).open("wb") as output:
        write_po(output, template())
