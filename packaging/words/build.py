"""Rebuilds resources/words/. On Debian 12:

    sudo apt-get install scowl wordnet-base wordnet-sense-index npm
    python3 -m venv build/words/venv
    . build/words/venv/bin/activate
    pip install -r packaging/words/requirements.txt
    python packaging/words/build.py

It stops if a source is missing or another version. With the same zlib and SQLite, the output is the same
byte for byte. To change a word, edit its list, rebuild, and run `pytest tests/words`.
"""

import argparse
import sys
from pathlib import Path

import sources


def build(folder: Path) -> None:
    # These need the pinned packages, so they are imported once those have been checked.
    import categories
    import definitions
    import dialects
    import dictionaries
    import familiar
    import licences
    import names
    import offensive
    import output

    # Everything is made before anything is written, so a failure leaves the old files whole.
    lists = {
        "everyday": dictionaries.ranked(dictionaries.everyday()),
        "standard": dictionaries.ranked(dictionaries.standard()),
        "extended": dictionaries.ranked(dictionaries.extended()),
        "names": names.ranked(),
        "withdrawn": sorted(dictionaries.withdrawn()),
        "never-shown": sorted(offensive.never_shown()),
        "family-refused": sorted(offensive.family_refused()),
        "not-for-children": sorted(offensive.not_for_children()),
        "rude-runs": sorted(offensive.rude_runs()),
        "familiar": sorted(familiar.familiar()),
        "unpleasant": sorted(familiar.unpleasant()),
        **{f"not-{name}": sorted(dialects.foreign_in(name)) for name in dialects.OTHER},
    }
    documents = {name: categories.document(name) for name in categories.LABELS}
    texts = definitions.definitions()
    notices = licences.notices()

    (folder / "categories").mkdir(parents=True, exist_ok=True)
    (folder / "licences").mkdir(exist_ok=True)
    for name, words in lists.items():
        output.write_list(folder / f"{name}.txt.gz", words)
        print(f"{name}: {len(words):,} words")
    for name, document in documents.items():
        output.write_json(folder / "categories" / f"{name}.json", document)
    for name, notice in notices.items():
        (folder / "licences" / name).write_text(notice, encoding="utf-8", newline="\n")
    output.write_definitions(folder / "definitions.sqlite", texts)
    print(f"definitions: {len(texts):,} words")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument(
        "--into", type=Path, default=sources.CHECKOUT / "resources" / "words", metavar="FOLDER"
    )
    folder = parser.parse_args().into
    try:
        sources.check_debian()
        sources.check_python()
        build(folder)
    except sources.SourceError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
