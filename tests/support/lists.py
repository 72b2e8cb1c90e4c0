from lettergames.controllers.lists.list_tasks import Source, import_words
from lettergames.storage.lists.reader import read_list_file
from lettergames.storage.lists.reading import ListKind


def read_word_list(path):
    return read_list_file(path, ListKind.WORDS)


def import_list(path, progress=lambda share: None):
    """The name that the list is kept under."""
    return import_words(Source(ListKind.WORDS, path), {}, path.stem, progress)
