import re

import pytest

DICTIONARIES = ["everyday", "standard", "extended"]


@pytest.mark.parametrize(
    "name", [*DICTIONARIES, "names", "never-shown", "family-refused", "not-for-children", "withdrawn"]
)
def test_a_list_has_each_word_once_in_capitals(name, ranked, words):
    assert re.fullmatch(r"(?:[A-Z]{2,15}\n)+", "\n".join(ranked(name)) + "\n")
    assert len(ranked(name)) == len(words(name))


def test_each_dictionary_holds_the_smaller_one(words):
    assert words("everyday") < words("standard") < words("extended")
    assert [round(len(words(name)), -3) for name in DICTIONARIES] == [41_000, 120_000, 249_000]


def test_everyday_has_recent_words_and_both_spellings(words):
    expected = """EMOJI EMOJIS PODCAST PODCASTS PODCASTING SELFIE SELFIES APP APPS WIFI EBOOK EBOOKS CAFE
        COLOR COLOUR GRAY GREY CENTER CENTRE REALIZE REALISE MATH MATHS OK ZEBRAS"""
    assert set(expected.split()) <= words("everyday")


def test_newer_words_are_in_standard_and_defined(words, all_definitions):
    newer = """LEANT OOLONG UMAMI BIRYANI DUFFLE GANACHE DRUMROLL DOULA CAPTCHA TOCK UDON PANEER FUTSAL
        FRISBEE TOUCHPAD QUOKKA REBRANDED PRANKED GLITCHED"""
    assert set(newer.split()) <= words("standard") & all_definitions.keys()
    assert {"STOIC", "MOCHA", "POOCH", "DRUID", "DRUIDS", "LEANT", "PESTO", "DINGO"} <= words("everyday")


def test_standard_has_the_short_words_that_tile_players_expect(words):
    expected = {"AA", "AB", "AE", "AL", "AR", "BO", "ED", "EL", "HM", "MM", "MO", "OP", "QI", "ZA", "QAT"}
    assert expected <= words("standard")
    assert not expected & words("everyday")


@pytest.mark.parametrize(
    "junk",
    [
        "MR MRS TV BBC LOL ETC USA DVD ABC ABT CSC DKL",
        "II III IV VI VII XIV XVII",
        "KB KG KM LM LN LX MB MF MPH KW",
        "BS CS DS GS KS LS MS PS RS SS TS XS ZS",
        "DAVID LONDON FRANCE MONDAY",
        "DIDNT THATS ALOT",
        "ERT SCOTCHS TRANSITTED WHISKYS HEROS",
    ],
    ids=["abbreviations", "numerals", "units", "plurals of letters", "names", "misspellings", "wrong forms"],
)
def test_no_dictionary_takes_junk(junk, words):
    assert not words("extended").intersection(junk.split())


@pytest.mark.parametrize("name", DICTIONARIES)
def test_the_commonest_words_come_first(name, ranked):
    order = ranked(name)
    assert order[0] == "THE"
    assert order.index("HOUSE") < order.index("SWAN") < order.index("WALRUS")


def test_names_and_abbreviations_do_not_lift_a_rare_word(ranked, words):
    inflated = {"KELLY", "JOHN", "YORK", "LOUIS", "SEPT", "DE", "AL"}
    assert not inflated & words("everyday")
    assert not inflated.intersection(ranked("standard")[:20_000])


def test_names(words):
    expected = "DAVID MARY LONDON FRANCE MONDAY JULY ENGLISH SPANISH EUROPE NEWYORK JUPITER"
    assert words("names").issuperset(expected.split())
    assert words("names").isdisjoint(["USA", "NATO", "BBC", "MR", "FEB", "SEPT", "TUES", "PHD", "XIV", "FE"])


def test_everyday_holds_nothing_that_is_never_shown(words):
    assert not words("everyday") & words("never-shown")


def test_the_family_setting_refuses_obscenities_and_slurs_with_their_inflections(words):
    assert words("family-refused") < words("never-shown")
    assert words("family-refused").issuperset(["FUCK", "FUCKING", "SHIT", "SHITTIEST", "WANKERS", "WOGS"])
    assert words("family-refused").issuperset(["DICK", "DICKS", "DICKED", "CRAP", "CRAPPED", "CRAPPY"])


def test_the_family_setting_refuses_each_kind_of_slur(words):
    slurs = "BUCKRA BUCKRAS GRINGOS OFAY GYPPED GOYIM PAPISTS POPISH POOFTAHS DYKEY SCHIZO SCHIZOS RETARDATE"
    assert words("family-refused").issuperset(slurs.split())
    assert words("family-refused").isdisjoint(["GYPSUM", "SPICK", "CRACKER", "PADDY", "RETARDANT", "RACCOON"])


def test_a_word_with_an_innocent_sense_is_hidden_but_not_refused(words):
    doubtful = {"ASS", "COCK", "TIT", "PRICK", "CHINK", "DYKE", "BITCH", "SEX", "PUSSY", "RETARD", "CRAPS"}
    assert doubtful <= words("never-shown")
    assert not doubtful & words("family-refused")


def test_false_alarms_are_plain_words(words):
    innocent = """BOY TACO ESCORT WELFARE BLACK PUDDING TESTED CUNNING SPICED SPICES ASSESS BUTTER CLASS
        COCKTAIL SHRIMP FAIRY SOB SWALLOW GAY LESBIAN QUEEN GRAPE THERAPIST"""
    assert words("everyday").issuperset(innocent.split())
    assert words("never-shown").isdisjoint(["SCUNTHORPE", "SHIITAKE", "MISHIT", "JEW", "SUSSEX", "SEXTANT"])
