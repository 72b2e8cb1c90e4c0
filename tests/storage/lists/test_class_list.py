"""Pupils' names. All of them are made up."""

import pytest

from lettergames.storage.files import FileProblem
from lettergames.storage.lists.reader import read_list, read_list_file
from lettergames.storage.lists.reading import ListKind

NAMES = ["Tamsin Quillby", "Odo Marlop", "Rose Baker"]


def read(text, columns=None):
    return read_list(text, ListKind.NAMES, columns)


def rows(pattern, *facts):
    """A line for each pupil: {f} is the first name, {s} the surname, {n} a number and {0} a fact."""
    return "\n".join(
        pattern.format(*(fact.split("/")[n] for fact in facts), f=name.split()[0], s=name.split()[1], n=n + 1)
        for n, name in enumerate(NAMES)
    )


NEEDS, PARENTS = "Dyslexia/Asthma/Hearing aid", "Ilse Quillby/Bram Marlop/Nell Baker"


@pytest.mark.parametrize(
    "text",
    [
        rows("{f} {s}"),
        rows("{n}. {f} {s}"),
        rows("{n}\t{f} {s}"),
        rows("{s}, {f}"),
        rows("{n}) {s}, {f}"),
        rows('"{s}, {f}"'),
        rows("{f}\t{s}"),
        rows("{f},{s},{0}", NEEDS),
        rows("{f} {s},{0}", NEEDS),
        rows("{f} {s}, {0}", NEEDS),
        rows("{f} {s} - {0}", NEEDS),
        rows("{f} {s} ({0})", NEEDS),
        rows("{f} {s}    {0}", NEEDS),
        rows("{0}\t{f} {s}", NEEDS),
        rows("{f} {s}\t{0}", PARENTS),
        rows("{f} {s} 0{n}/03/2018 F"),
        rows("{s}, {f};4K;{0}", NEEDS),
        rows("{s}, {f} <p{n}@example.org>").replace("\n", "; "),
        rows("{f} {s} <p{n}@example.org>").replace("\n", ", "),
        rows("{f} {s}").replace("\n", ", "),
        "Tamsin Quillby, Odo Marlop and Rose Baker",
        "Red group: Tamsin Quillby, Odo Marlop, Rose Baker",
        "Tamsin Quillby\nOdo Marlop, nut allergy\nRose Baker needs large print",
        "Tamsin Quillby\nOdo Marlop - EpiPen\nRose Baker*",
        "Red group\nTamsin Quillby\nOdo Marlop\n\nTable 2:\nRose Baker",
        "Name\n" + rows("{s}, {f}"),
        "Name\n" + rows("{f} {s}") + "\nTotal: 3",
        "Name,Age\n" + rows("{f} {s},9") + "\nTotal,27",
        "Name, Age\n" + rows("{f} {s}, 9"),
        "#,Name\n" + rows("{n},{f} {s}"),
        ",Name,Age\n" + rows("{n},{f} {s},9"),
        "Learner\tNeed\n" + rows("{f} {s}\t{0}", NEEDS),
        "Who\tNeed\n" + rows("{f} {s}\t{0}", NEEDS),
        "Élève;Classe\n" + rows("{f} {s};CM1"),
        "Nom;Prénom;Né le\n" + rows("{s};{f};0{n}/03/2018"),
        "Parent,Child\n" + rows("{0},{f} {s}", PARENTS),
        "Doctor name,Pupil\n" + rows("{0},{f} {s}", PARENTS),
        "Assignment name,Name,House name\n" + rows("Long Division,{f} {s},Oak"),
        "fname,lname,score\n" + rows("{f},{s},{n}"),
        "Teacher name,Student name\n" + rows("Ms Ode,{f} {s}"),
        "Last,First,Middle\n" + rows("{s},{f},{0}", "Ann/Jo/May"),
        "Name,Surname\n" + rows("{f},{s}"),
        "username,first_name,last_name\n" + rows("{f}{n},{f},{s}"),
        "sourcedId,role,givenName,familyName,email\n" + rows("a{n},student,{f},{s},{n}@example.org"),
        "Student Name,Parent First Name,Parent Last Name\n" + rows("{f} {s},{0},{s}", "Ilse/Bram/Nell"),
        "Surname Forename,Reg,Home language\n" + rows("{s} {f},4K,{0}", "Polish/Urdu/Welsh"),
        "First language,Pupil\n" + rows("{0},{f} {s}", "Polish/Urdu/Welsh"),
        "UPN,Legal Surname,Preferred Surname,Legal Forename,Middle name(s)\n" + rows("A{n},{s},{s},{f},"),
        "Class name:,4K\nTeacher:,Ms Ode\n\nSurname,Forename,Sex\n" + rows("{s},{f},F"),
        "Pupil,,Support,\nSurname,Forename,SEN,Diet\n" + rows("{s},{f},K,{0}", "Vegan/Halal/None"),
        "Name,Quiz\nDate,03/03/2026\nPoints,10\nClass average,8\n" + rows("{f} {s},{n}"),
        "Pupil Premium,Kid\n" + rows("{0},{f} {s}", "Yes/No/Ever"),
        "Ethnicity,Scholar\n" + rows("{0},{f} {s}", "White British/Black African/Chinese"),
        "Last Name,First Name,Quiz\nDate,,3 Mar\nPoints,,10\nClass Average,,8\n" + rows("{s},{f},{n}"),
        "Oakfield Primary School\n" + rows("{f} {s} {0}", "SEN/EAL/⭐") + "\nPage 1 of 1",
        "Mother's name,Child's name\n" + rows("{0},{f} {s}", PARENTS),
        "Name,Score\nMax points,10\n" + rows("{f} {s},{n}"),
        rows("{f} {s}<p{n}@example.org>").replace("\n", ";"),
        "| Name | Need |\n|---|---|\n" + rows("| {f} {s} | {0} |", NEEDS),
    ],
)
def test_only_the_names_are_taken_or_reported(text):
    reading = read(text)
    assert reading.texts == NAMES
    report = " ".join(reading.details(most=99))
    assert not [fact for fact in f"{NEEDS}/{PARENTS}/example/EpiPen/2018".split("/") if fact in report]


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee\nJ. Ångström\n李小龙",
        "Ann Lee, J. Ångström, 李小龙",
        "1. Ann Lee\n\n2. J. Ångström\n3) 李小龙\n",
        "Ann\tLee\nJ.\tÅngström\n李小龙\t",
        "Class 4\nNo;First name;Surname;Group\n1;Ann;Lee;Red\n2;J.;Ångström;Blue\n3;李小龙;;Red",
    ],
)
def test_names_in_any_script(text):
    assert read(text).texts == ["Ann Lee", "J. Ångström", "李小龙"]


@pytest.mark.parametrize(
    "names",
    [
        ["River", "Sky", "Honey", "River"],
        ["ann", "bo", "cy"],
        ["Ann de Vries", "Seán O’Brien", "Mary-Jane St. John", "Ann B."],
        ["Pupil 1", "Pupil 2", "Pupil 3"],
        ["Ann", "Ben 1", "Ben 2", "Cy", "Di"],
        ["Omar ibn Abdullah al-Rashid bin Saleh Khan", "Ann"],
        ["Christian", "Grace Childs"],
    ],
)
@pytest.mark.parametrize("between", ["\n", ", "])
def test_unusual_names_are_still_names(names, between):
    assert read(between.join([*names, "Zed"])).texts == [*names, "Zed"]


@pytest.mark.parametrize("heading", ["Class 4B", "Year 3 Oak", "Mrs Patel's class", "4B", "Class list:"])
def test_the_name_of_a_class_is_no_pupil(heading):
    assert read(f"{heading}\nAnn Year\nBo").texts == ["Ann Year", "Bo"]


def test_columns_are_joined_in_the_order_chosen():
    assert read(rows("{s},{f}"), [2, 1]).texts == NAMES


def test_a_table_with_no_column_of_names_is_refused_with_its_choices(tmp_path):
    (tmp_path / "a.csv").write_text("login,email\np1,a@example.org\np2,b@example.org")
    with pytest.raises(FileProblem, match=r"columns 1 \(“login”\) and 2 \(“email”\) with --column"):
        read_list_file(tmp_path / "a.csv", ListKind.NAMES)


@pytest.mark.parametrize(
    "text",
    [
        rows("<b>{f}</b>&nbsp;{s}<br>"),
        rows("{f} {s}").replace("\n", "<br/>"),
        "<ul>\n" + rows("<li>{f}&#32;{s}</li>") + "\n</ul>",
        "Name,Need\n" + rows('<a href="mailto:p{n}@example.org">{f} {s}</a>,{0}', NEEDS),
        "Name,Age\n" + rows("<p>{f} {s}<br>{0}</p>,9", NEEDS),
        "Surname;Forename\n" + rows("{s}&nbsp;;<span class='x'>{f}</span>"),
    ],
)
def test_leftover_html_loses_no_pupil_and_is_reported(text):
    reading = read(text)
    assert reading.texts == NAMES
    assert "Codes from a web page (HTML) were taken out." in reading.details(9)


def test_columns_of_boys_and_girls_are_all_pupils():
    assert read("Boys\tGirls\nTom\tAnn\nSam\tEve\nMax\t").texts == ["Tom", "Ann", "Sam", "Eve", "Max"]


def test_even_a_short_part_of_a_cell_is_not_dropped_in_silence():
    assert read("Ann Lee\nOdo Marlop (Bo)\nCy Dunn").details(9) == [
        "Line 2, “Odo Marlop”: taken without the rest of its cell."
    ]
