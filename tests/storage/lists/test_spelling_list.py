import pytest

from lettergames.storage.lists.reader import read_list
from lettergames.storage.lists.reading import HEADING, ListKind


def read(text, columns=None):
    return read_list(text, ListKind.SPELLING, columns)


@pytest.mark.parametrize(
    "text",
    [
        "swan\nfriend\nice cream\nlamp",
        "Swan, FRIEND, ice cream and lamp.",
        "swan, friend\nice cream, lamp",
        "swan;friend;ice cream;lamp",
        "1. swan\r\n2) friend\r\n(3) ice cream\r\n4 lamp\r\n",
        "1. swan 2. friend 3. ice cream 4. lamp",
        "1.\tswan\t2.\tfriend\n3.\tice cream\t4.\tlamp",
        "a) swan\nb) friend\nc) ice cream\nd) lamp",
        "• swan\n- friend\n* ice cream\n\uf0b7\tlamp",
        "o\tswan\no\tfriend\no\tice cream\no\tlamp",
        "swan friend ice-cream lamp",
        "Week 5 spellings\n\nswan\nfriend\nice cream\nlamp",
        "Week 5 spellings - swan, friend, ice cream, lamp",
        "This week’s words: swan, friend, ice cream, lamp",
        "- swan - friend - ice cream - lamp",
        "- swan - friend\n- ice cream\n- lamp",
        "* swan * friend * ice cream * lamp",
        "Year 3 Autumn 2 - swan, friend, ice cream, lamp",
        "Week 1 swan friend\nWeek 2 ice-cream lamp",
        "Spellings for Monday\nswan\nfriend\nice cream\nlamp",
        "Words ending in -tion\nswan\nfriend\nice cream\nlamp\nPlease learn these at home.",
        "Test on Friday!\n1. swan\n2. friend\n3. ice cream\n4. lamp",
        "Learn these:\nswan\nfriend\nice cream\nlamp",
        "No,Word,Remarks\n1,swan,checked\n2,friend,\n3,ice cream,\n4,lamp,",
        "No,Word\n1,swan\n2,friend\n3,ice cream\n4,lamp",
        "swan - a white bird, quite large\nfriend: somebody you like\nice cream (noun)\nlamp = a light",
        "Word\tMeaning\nswan\ta bird\nfriend\tpal\nice cream\tpudding\nlamp\tlight",
        "| No | Word |\n|---|---|\n| 1 | swan |\n| 2 | friend |\n| 3 | ice cream |\n| 4 | lamp |",
        "## Week 2\n\n- **swan**\n- **friend**\n- **ice cream**\n- **lamp**",
        "Look\tSay\tCover\tWrite\tCheck\nswan\t\t\t\t\nfriend\nice cream\nlamp",
        "Spelling\tMonday\tTuesday\nswan\t\t\nfriend\t\t\nice cream\t\t\nlamp\t\t",
        "Week,Word\nWeek 1,swan\nWeek 1,friend\nWeek 2,ice cream\nWeek 2,lamp",
        "Week 1\tswan\tfriend\nWeek 2\tice cream\tlamp",
        "Week 1\tWeek 2\nswan\tfriend\nice cream\tlamp",
        "Red words\tBlue words\nswan\tfriend\nice cream\tlamp",
        "Week 1: swan, friend\nWeek 2: ice cream, lamp",
        "Birds\nswan\nfriend\n\nThings\nice cream\nlamp",
        "swan\nfriend\n\nChallenge words\nice cream\nlamp",
        "swan\nfriend\nBonus:\nice cream\nlamp",
        "Long vowels\n1. swan\n2. friend\n3. ice cream\n4. lamp",
        "Unit 3\nHomophones\n1\tswan\n2\tfriend\n3\tice cream\n4\tlamp",
        "1. swan\n2. friend\nReview Words\n3. ice cream*\n4. lamp*\n\nSign here when you have practised.",
        "1. swan ________\n2. friend ________\n3. ice cream ________\n4. lamp ________",
        "1. swan\tIt swam.\n2. friend\tShe is my friend.\n3. ice cream\tIt melts.\n4. lamp\tLight it.",
        "swan    friend\nice cream    lamp",
        "swan /swɒn/\nfriend /frɛnd/\nice cream\nlamp [læmp]",
        "Spellings\nswan\nfriend\nice cream\nlamp",
        "Words: swan, friend, ice cream, lamp",
        "swan,\nfriend,\nice cream,\nlamp",
        "Year 3 spellings\nswan, friend, ice cream, lamp",
        "Learn these for Friday, please\nswan\nfriend\nice cream\nlamp",
        "a white bird\tswan\nsomebody you like a lot\tfriend\na cold pudding\tice cream\na light\tlamp",
        "Focus: long vowels\nswan\nfriend\nice cream\nlamp",
        "Look, Say, Cover, Write\nswan\nfriend\nice cream\nlamp",
        "swan\nfriend\nice cream\nChallenge: lamp",
        "A. swan\nB. friend\nC. ice cream\nD. lamp",
        "swan n. a bird\nfriend n. a pal\nice cream n. a pudding\nlamp n. a light",
        "Word,Count\nSwan,\nFriend,4\nIce cream,n/a\nLamp,2",
        "Our words,Figures\nword,count\nswan,1\nfriend,4\nice cream,3\nlamp,2",
        "Term,Week,Word\nAutumn,1,swan\nAutumn,2,friend\nSpring,1,ice cream\nSummer,1,lamp",
        "1. swan\n2. friend\n3. ice cream\nChallenge\n4. lamp",
        "Word,Week\nswan,later\nfriend,1\nice cream,2\nlamp,2",
        "week1,week2\nswan,friend\nice cream,lamp",
        '"swan", “friend”, ‘ice cream’, lamp\u00a0',
    ],
)
def test_a_spelling_list_reads_the_same_however_a_teacher_has_it(text):
    assert read(text).words == ["SWAN", "FRIEND", "ICECREAM", "LAMP"]


@pytest.mark.parametrize(
    "heading",
    [
        "Year 3 Autumn 2",
        "Year 3, Autumn 2, Week 4",
        "Y3 Spring 1",
        "Summer 2",
        "Autumn Term",
        "Week One",
        "Year 3 Autumn 2: homophones",
        "Stage 3 Lesson 4 words ending in -tion",
        "3rd grade",
        "Class 3B",
        "Spellings for Monday 3rd March",
        "Test on Friday 12/03/2027",
        "Name: ________  Date: ________",
    ],
)
def test_a_heading_adds_no_word_and_is_named(heading):
    reading = read(f"{heading}\nswan\nspring\nyear")
    assert reading.words == ["SWAN", "SPRING", "YEAR"]
    assert [(entry.row.line, entry.left_out) for entry in reading.entries[:-3]] == [(1, HEADING)]


@pytest.mark.parametrize(
    "text",
    ["spring, summer, march, may", "1 spring 2 summer\n3 march 4 may", "1. spring 2. summer 3. march 4. may"],
)
def test_seasons_and_months_can_be_spelling_words(text):
    assert read(text).words == ["SPRING", "SUMMER", "MARCH", "MAY"]


@pytest.mark.parametrize(
    ("text", "forms"),
    [
        ("accident(ally)", "accident accidentally"),
        ("equip (-ped, -ment)", "equip equipped equipment"),
        (
            "equip (–ped, –ment), busy/business, eight / eighth",
            "equip equipped equipment busy business eight eighth",
        ),
        ("woman/women", "woman women"),
        ("possess(ion)\nforward(s)\nsincere (ly)", "possess possession forward forwards sincere sincerely"),
        ("hope(-ing)\nhappy (-ness)\ncity(-ies)", "hope hoping happy happiness city cities"),
        ("colo(u)r\n(un)happy", "color colour happy unhappy"),
        ("criticise (critic + ise)\ncar (pet)\nswan(noun)", "criticise car swan"),
        ("accident(ally) actual(ly) address answer", "accident accidentally actual actually address answer"),
        ("go - went - gone\nsee - saw - seen", "go went gone see saw seen"),
        ("there - their\nhere - hear", "there their here hear"),
        ("I am = I'm\nwill not = won't\ncannot = can't", "I'm won't can't"),
        ("hope + ful = hopeful\ncare + less = careless", "hopeful careless"),
        ("Birds: swan, owl\nFruit: apple, pear", "swan owl apple pear"),
        ("swan It swam away from us.\nlamp She lit it at dusk.", "swan lamp"),
        ("cat dog pig\nhen cow fox", "cat dog pig hen cow fox"),
        ("the of and a to\nin is you that it", "the of and to in is you that it"),
    ],
)
def test_every_form_is_taken(text, forms):
    assert read(text).texts == forms.split()


@pytest.mark.parametrize(
    "phrases",
    [
        ["polar bear", "rock pool", "tin opener"],
        ["fish and chips", "once upon a time", "in front of"],
        ["half term", "swan", "New York", "fish and chips"],
        ["swan", "Statue of Liberty", "lamp", "frog"],
        ["TV show", "swan", "DVD player", "lamp"],
        ["ice cream"],
    ],
)
@pytest.mark.parametrize("between", ["\n", "; "])
def test_a_phrase_stays_one_entry(phrases, between):
    assert read(between.join(phrases)).texts == phrases


@pytest.mark.parametrize(
    "text",
    [
        "chien\tdog\nmaison\thouse",
        "chien - dog\nmaison - house",
        "chien = dog\nmaison = house",
        "chien, dog\nmaison, house",
        "chien (dog)\nmaison (house)",
        "French,English\nchien,dog\nmaison,house",
        "No;Meaning;Word\n1;dog;chien\n2;house;maison",
    ],
)
def test_a_meaning_is_kept_as_the_clue(text):
    assert [(entry.text, entry.clue) for entry in read(text).taken] == [("chien", "dog"), ("maison", "house")]


def test_a_column_can_be_chosen_by_its_heading_or_its_number():
    text = "French,English\nchien,dog\nmaison,house"
    assert read(text, ["english"]).texts == read(text, [2]).texts == ["dog", "house"]
    assert read(text, [1, 2]).texts == ["chien", "dog", "maison", "house"]
    with pytest.raises(ValueError, match=r"no column “German”: it has columns 1 \(“French”\) and 2"):
        read(text, ["German"])


def test_entries_are_kept_as_listed():
    assert read("'don't'\nice cream\nCafé\nwell-known\ngirls'").texts == [
        *("don't", "ice cream", "Café", "well-known", "girls'")
    ]


def test_words_that_look_like_headings_are_still_words():
    assert read("word\nweek\nlist\nspelling\nand").words == ["WORD", "WEEK", "LIST", "SPELLING", "AND"]
    assert read("1. week 2. list 3. year").words == ["WEEK", "LIST", "YEAR"]
    assert read("Swan\nlamp\n\nFebruary\nyear").words == ["SWAN", "LAMP", "FEBRUARY", "YEAR"]


def test_nothing_is_left_out_in_silence():
    assert read("# ours\nswan\nr2d2\nI\nSwan\ndon't").details(9) == [
        "Line 1, “# ours”: left out, as it is a comment.",
        "Line 3, “r2d2”: left out, as it has something other than the letters A to Z.",
        "Line 4, “I”: left out, as a word has 2 to 26 letters.",
        "Line 5, “Swan”: left out, as it is already in the list.",
    ]


def test_the_first_heading_can_serve_as_a_title():
    reading = read("Name: ________\nYear 4 Spellings - Week 5\nswan\nlamp\nfriend\nTest on Friday!")
    assert (reading.title, len(reading.words)) == ("Year 4 Spellings - Week 5", 3)


@pytest.mark.parametrize(
    "words", ["swan\nlamp\nfriend", "Swan, Lamp, Friend", "swan: a bird\nlamp: a light\nfriend: a pal"]
)
@pytest.mark.parametrize(
    "page",
    [
        "title: Week 4\n{}",
        'TITLE = "Week 4"\n{}',
        "title\tWeek 4\n{}",
        "**Title:** Week 4\n{}",
        "---\ndate: 3 May\ntitle: Week 4\nteacher: Mrs Lee\n---\n{}",
        "Week 4\n{}\ntest: Friday\npage 1 of 2",
    ],
)
def test_labelled_lines_round_the_list_are_not_words(page, words):
    reading = read(page.format(words))
    assert (reading.title, reading.words) == ("Week 4", ["SWAN", "LAMP", "FRIEND"])
    assert {entry.left_out for entry in reading.entries} == {"", HEADING}


@pytest.mark.parametrize(
    "text",
    [
        "title: a name\nswan: a bird\ndate: a fruit",
        "title\nswan\ndate",
        "title\nswan\ndate - a fruit",
        "title 90\nswan 70\ndate 12",
    ],
)
def test_a_label_can_be_a_word_of_the_list(text):
    assert read(text).words == ["TITLE", "SWAN", "DATE"]


@pytest.mark.parametrize("under", ["Monday 3rd May", "3/5/26", "Class 4B", "w/c 3 May"])
def test_a_line_of_words_above_a_date_is_no_row_of_headings(under):
    assert read(f"swan, lamp, friend\n{under}").words == ["SWAN", "LAMP", "FRIEND"]


def test_an_unknown_label_is_taken_with_a_remark():
    assert "may be a heading" in read("sound: ai\nrain\ntrain").entries[0].note


def test_a_label_above_names_is_not_a_pupil():
    assert read_list("title: Robins\nAnn\nBo\nCy", ListKind.NAMES).texts == ["Ann", "Bo", "Cy"]


@pytest.mark.parametrize("others", ["", "\nsmall: tiny, little, minute", "\nswan\nlamp\nfriend"])
def test_a_word_before_its_synonyms_is_the_word(others):
    first = read(f"big: large, huge, vast{others}").taken[0]
    assert (first.text, first.clue) == ("big", "large, huge, vast")


@pytest.mark.parametrize(
    "text",
    [
        "animals: swan, donkey, frog",
        "<ul><li>swan</li><li>donkey</li><li>frog</li></ul>",
        "swan\ndon·key\nfrog",
        '["swan", "donkey", "frog"]',
        '{"words": [\n "swan",\n "donkey",\n "frog"\n]}',
    ],
)
def test_labels_and_marks_from_elsewhere_add_no_word(text):
    assert read(text).texts == ["swan", "donkey", "frog"]
