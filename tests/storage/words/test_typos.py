from lettergames.storage.words.typos import typo_notes


def test_only_words_that_no_dictionary_has_are_doubted():
    right = "don't, I'm, won’t, o'clock, ice cream, well-known, café, Mrs, February, colour, color, girls'"
    assert typo_notes(f"{right}, freind, seperate, did'nt, zzxqj".split(", ")) == [
        "FREIND is in no dictionary. Did you mean FRIEND?",
        "SEPERATE is in no dictionary. Did you mean SEPARATE?",
        "DID'NT is in no dictionary. Check its spelling.",
        "ZZXQJ is in no dictionary. Check its spelling.",
    ]


def test_words_too_long_for_the_games_are_checked_too():
    assert typo_notes(
        ["responsibilities", "misunderstandings", "uncharacteristically", "responsabilities"]
    ) == ["RESPONSABILITIES is in no dictionary. Did you mean RESPONSIBILITIES?"]


def test_a_list_in_another_language_gets_one_note():
    assert typo_notes(["chien", "maison", "école", "chat", "table", "fenêtre", "oiseau", "pain"]) == [
        "This list does not look English, so its spelling has not been checked."
    ]
