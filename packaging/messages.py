"""Write the template for translators: python packaging/messages.py messages.pot"""

import sys
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

PACKAGE = Path(__file__).resolve().parent.parent / "lettergames"
MARKERS = {"tr": (1,), "tr_count": (2, 3), "counted": (2, 3)}


def template() -> Catalog:
    catalogue = Catalog(project="Letter Games")
    for file, line, message, _, _ in extract_from_dir(PACKAGE, keywords=MARKERS):
        catalogue.add(message, locations=[(file, line)])
    return catalogue


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with Path(sys.argv[1]).open("wb") as output:
        write_po(output, template())
