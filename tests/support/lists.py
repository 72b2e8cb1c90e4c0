from lettergames.storage.lists.reader import read_list_file
from lettergames.storage.lists.reading import ListKind


def read_word_list(path):
    return read_list_file(path, ListKind.WORDS)
