"""A sheet as one player understands it: its objectives as sets of cells and sets of words."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from lettergames.core.snake import objectives as kinds
from lettergames.core.snake.sheet import Sheet
from lettergames.core.snake.solver.grid import ANY_LENGTH, WORD_FACES, grid_of
from lettergames.core.snake.solver.skills import Skill
from lettergames.core.snake.solver.vocabulary import Vocabulary
from lettergames.core.snake.solver.word_index import LENGTHS, WordSet, word_index
from lettergames.core.snake.things import HEART

# What a step towards an objective is worth: more, the more rarely the chance comes.
PLACE_WORTH = 100
HEADING_WORTH = 45
_NAMED_WORTH = 190
_RARE_WORTH = 110
_USUAL_WORTH = 45
_ANY_WORTH = 15


@dataclass(frozen=True)
class WordGoal:
    """An objective that is met by inking words."""

    number: int  # of the objective
    counting: WordSet
    sought: WordSet  # those that the player knows to count
    worth: int
    named: tuple[str, ...] = ()  # the words of a list or category, worth moving towards
    listed: tuple[str, ...] = ()  # all the words of a list

    @property
    def is_rare(self) -> bool:
        """Whether its words, though not named, are too few to be left to luck."""
        return self.worth == _RARE_WORTH


class Board:
    """A sheet, prepared for quick play by a player of one skill."""

    def __init__(self, sheet: Sheet, vocabulary: Vocabulary, skill: Skill) -> None:
        self.sheet, self.skill, self._vocabulary = sheet, skill, vocabulary
        self.grid = grid_of(sheet.rows, sheet.house_rules.word_headings)
        self.printed = self.grid.letters(sheet.rows)
        members = (
            word for category in sheet.categories for word in vocabulary.members(category, skill.members)
        )
        self.index = word_index(vocabulary, skill.words, (*sheet.listed_words, *members))
        self.having: defaultdict[str, int] = defaultdict(int)
        for cell in self.grid.cells:
            self.having[self.printed[cell]] |= 1 << cell
        self._starts: dict[str, int] = {}
        self.plain = self.grid.set_of(filter(sheet.is_plain, sheet.squares()))
        self.hearts = self._holding(HEART)
        self.place_goals: list[tuple[int, int]] = []  # objective number, and its cells
        self.word_goals: list[WordGoal] = []
        self.heading_goals: list[int] = []
        for number, objective in enumerate(sheet.objectives):
            self._take_on(number, objective)
        self.leap_faces = sheet.house_rules.leap_on
        leapers = sheet.as_listed if self.leap_faces else ()
        self.leap_words = {
            word: bit for word in leapers if len(word) in LENGTHS and (bit := self.index.bit(word))
        }
        # The cells of each word in the sheet's arrangement.
        places = sheet.arrangement if self.leap_faces and skill.tactics else ()
        self.planned = {place.word: self.grid.set_of(place.squares) for place in places}
        self.marked = self.hearts
        for _, cells in self.place_goals:
            self.marked |= cells

    def playable_region(self) -> int:
        """Walls may cut a sheet up. This is the part with a start where the most can be done."""
        regions, starts = [], self.plain
        while starts:
            regions.append(self.grid.region(starts.bit_length() - 1))
            starts &= ~regions[-1]
        return max(regions, key=lambda region: (self._doable_in(region), region.bit_count()))

    def _doable_in(self, region: int) -> int:
        offered = [(number, (cells & region).bit_count()) for number, cells in self.place_goals]
        for goal in self.word_goals:
            offered.append((goal.number, sum(bool(self.starts_of(word) & region) for word in goal.named)))
        return sum(min(amount, self.sheet.objectives[number].count) for number, amount in offered)

    def starts_of(self, word: str) -> int:
        """The cells from which a word fits between printed letters."""
        if word not in self._starts:
            self._starts[word] = self.grid.starts(self.having[word[0]], self.having[word[-1]], len(word))
        return self._starts[word]

    def needs_a_journey(self, word: str) -> bool:
        """Whether a player has to stand on its first letter, for some roll that allows the word."""
        faces = {ANY_LENGTH, len(word)}.intersection(WORD_FACES)
        return word not in self.leap_words or not faces.issubset(self.leap_faces)

    def starts_by_face(self, words: Iterable[str]) -> dict[int, int]:
        starts = dict.fromkeys(WORD_FACES, 0)
        for word in words:
            cells = self.starts_of(word)
            starts[ANY_LENGTH] |= cells
            if len(word) in starts:
                starts[len(word)] |= cells
        return starts

    def _holding(self, thing: str) -> int:
        return self.grid.set_of(square for square, placed in self.sheet.things.items() if placed == thing)

    def _take_on(self, number: int, objective: kinds.Objective) -> None:
        match objective:
            case kinds.Collect(thing=thing):
                self.place_goals.append((number, self._holding(thing)))
            case kinds.Visit(squares=squares):
                self.place_goals.append((number, self.grid.set_of(squares)))
            case kinds.Directions():
                self.heading_goals.append(number)
            case _:
                self.word_goals.append(self._word_goal(number, objective))

    def _word_goal(self, number: int, objective: kinds.Objective) -> WordGoal:
        index = self.index
        match objective:
            case kinds.FromList(words=listed):
                words = index.where(frozenset(listed).__contains__)
                return WordGoal(number, words, words, _NAMED_WORTH, self._playable(listed), listed)
            case kinds.InCategory(category=category):
                known = self._vocabulary.members(category, self.skill.members)
                thought_of = category.members.intersection((*known, *(word + "S" for word in known)))
                counting, sought = (
                    index.where(words.__contains__) for words in (category.members, thought_of)
                )
                return WordGoal(number, counting, sought, _NAMED_WORTH, self._playable(known))
            case kinds.LongWords(at_least=least):
                words = [shelf if length >= least else 0 for length, shelf in enumerate(index.everything)]
                return WordGoal(number, words, words, _RARE_WORTH if least > 5 else _USUAL_WORTH)
            case kinds.WithLetter(letter=letter):
                words = index.where(lambda word: letter in word)
                is_rare = words[4].bit_count() * 12 < index.everything[4].bit_count()
                return WordGoal(number, words, words, _RARE_WORTH if is_rare else _USUAL_WORTH)
        return WordGoal(number, index.everything, index.everything, _ANY_WORTH)

    def _playable(self, words: Iterable[str]) -> tuple[str, ...]:
        return tuple(
            word
            for word in words
            if len(word) > 1 and word not in self._vocabulary.hidden and self.starts_of(word)
        )
