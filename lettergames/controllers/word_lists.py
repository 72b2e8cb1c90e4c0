"""The words in play: the judge for a game, and the lists that the user has imported."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from lettergames.core.language import tr
from lettergames.core.word_judge import Agreement, Judge
from lettergames.storage.files import FileProblem
from lettergames.storage.home.settings import Settings
from lettergames.storage.words.definitions import define
from lettergames.storage.words.dictionaries import agreed_lexicon, family_refused, judge_with
from lettergames.storage.words.evidence import evidence as evidence
from lettergames.storage.words.own_lists import own_lists, remove_own_list

if TYPE_CHECKING:  # the worker process imports this module, and loads no Qt
    from lettergames.controllers.preferences import Preferences


def judge_for(agreement: Agreement, settings: Settings, notify: Callable[[str], object]) -> Judge:
    """If the agreed list cannot be read, the user is told and the standard dictionary is used."""
    try:
        return judge_with(agreed_lexicon(agreement), agreement, settings)
    except FileProblem as problem:
        notify(tr("{problem} The standard dictionary is used instead.", problem=problem))
        return judge_for(Agreement(proper_names=agreement.proper_names), settings, notify)


def meaning(word: str) -> str:
    return define(word) or tr("The app has no definition of this word.")


def add_house_words(preferences: "Preferences", words: list[str]) -> bool:
    """Whether all were added: the family setting may refuse some."""
    refused = family_refused() if preferences.settings.family else frozenset()
    preferences.allow([word for word in words if word not in refused])
    return refused.isdisjoint(words)


def list_sizes() -> dict[str, int]:
    """The number of words in each imported list, by its name."""
    return {own.name: own.size for own in own_lists()}


def remove_lists(names: Iterable[str]) -> None:
    for name in names:
        remove_own_list(name)
