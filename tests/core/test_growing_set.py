from lettergames.core.growing_set import GrowingSet


def test_adding_words_leaves_the_earlier_sets_as_they_were():
    sets = [GrowingSet()]
    for number in range(200):
        sets.append(sets[-1].plus([str(number), "0"]))
    for count, words in enumerate(sets):
        assert (len(words), words, str(count) in words) == (count, set(map(str, range(count))), False)
