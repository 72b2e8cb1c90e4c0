import json
import re

import pytest

from lettergames.storage.resources import resource

# Category: (words that a judge accepts, words that a judge refuses).
CASES = {
    "countries": ("TURKEY KOREA WALES ENGLAND HOLLAND NEWZEALAND TUVALU", "EUROPE ANTARCTICA EUROZONE PARIS"),
    "cities": ("RIO PARIS SAOPAULO KIEV KYIV BATH IBB", "MAN SALE FRANCE"),
    "first-names": ("ANN ZOE MOHAMMED PRIYA WILL JOSE", "THE TABLE"),
    "animals": ("CAT CATS MICE GEESE WOLVES AARDVARK POLARBEAR", "MAN MEN PEN WORLD"),
    "foods": ("NUT NUTS TACO TOMATOES SUSHI ICECREAM", "DOG CUP PLATE"),
    "colours": ("RED GREY GRAY TEAL OCHRE BLUES", "BLEACH DOG"),
    "body-parts": ("ARM ARMS FEET TEETH SPLEEN", "CAN AREA SMALL"),
    "clothes": ("HAT SCARVES JEANS TSHIRT HOODIE", "CHANGE WASH"),
    "sports": ("GOLF JUDO SKIING NETBALL", "STEAL CRAB"),
    "jobs": ("VET NURSES FIREMEN BARISTA", "CAT MAN SLAVE"),
}


def load(name):
    return json.loads(resource("words", "categories", f"{name}.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", CASES)
def test_format(name):
    category = load(name)
    assert list(category) == ["one", "many", "known", "others"]
    assert category["one"] != category["many"]
    members = category["known"] + category["others"]
    assert len(members) == len(set(members))
    assert all(re.fullmatch("[A-Z]{2,}", member) for member in members)
    assert len(category["known"]) >= 50


@pytest.mark.parametrize("name", CASES)
def test_the_judge_is_generous_but_not_foolish(name):
    category = load(name)
    members = {*category["known"], *category["others"]}
    accepted, refused = (set(case.split()) for case in CASES[name])
    assert accepted - members == set()
    assert refused & members == set()


@pytest.mark.parametrize("name", CASES)
def test_suggestions_are_inoffensive_and_defined(name, words, all_definitions):
    category = load(name)
    assert words("never-shown").isdisjoint(category["known"])
    refused_but_listed = {"DICK", "DICKS", "CLIT", "CLITS", "PECKERWOOD", "PECKERWOODS"}
    assert words("family-refused").intersection(category["others"]) <= refused_but_listed
    assert [member for member in category["known"] if member not in all_definitions] == []


def test_obscure_members_are_not_suggested():
    assert "IBB" not in load("cities")["known"]
    assert "GUAM" not in load("countries")["known"]
