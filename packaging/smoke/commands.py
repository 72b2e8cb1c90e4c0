"""The commands, which between them read every kind of resource."""

from bundles.product import ROOT

from lettergames import __version__
from smoke.subject import Subject, expect


def prints_its_version(subject: Subject) -> None:
    said = subject.run("--version")
    expect(f"Letter Games {__version__}" in said, said)


def defines_words_and_refuses_others(subject: Subject) -> None:
    said = subject.run("word", "swan", "lol", "mr", status=1)
    expect("bird" in said and "not in any of our dictionaries" in said, said)


def ranks_a_word_list_with_wordfreq(subject: Subject) -> None:
    (subject.folder / "words.txt").write_text("cat\ndog\ntea\neat\n", encoding="utf-8")
    subject.run("game", "play", "wordsnap", "--words", "words.txt", "--seed", "1", "-o", "own.lgame")


def prints_the_campaign_and_reads_it_back(subject: Subject) -> None:
    subject.run("sheet", "pdf", "--campaign", "-o", "été.pdf")
    pdf = (subject.folder / "été.pdf").read_bytes()
    expect(b"Atkinson" in pdf and b"Andika" in pdf, "the PDF lacks one of the app's typefaces")
    subject.run("sheet", "pdf", "été.pdf", "-o", "encore.pdf")


def makes_a_class_set_from_a_workbook_and_an_old_text_file(subject: Subject) -> None:
    (subject.folder / "liste.txt").write_text("école\nélève\nforêt\ngâteau\nmaison\n", encoding="cp1252")
    subject.run("sheet", "new", "--spelling", "liste.txt", "--seed", "1", "-o", "liste.snake")
    expect("gâteau" in (subject.folder / "liste.snake").read_text(encoding="utf-8"), "an accent was misread")
    names = ROOT / "tests" / "samples" / "lists" / "names-workbook.xlsx"
    subject.run("sheet", "pdf", "liste.snake", "--names", names, "-o", "classe.pdf")


CHECKS = (
    prints_its_version,
    defines_words_and_refuses_others,
    ranks_a_word_list_with_wordfreq,
    prints_the_campaign_and_reads_it_back,
    makes_a_class_set_from_a_workbook_and_an_old_text_file,
)
