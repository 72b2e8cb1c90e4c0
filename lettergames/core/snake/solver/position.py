"""One player's game in a form that is quick to change. Unlike `rules`, it checks no move."""

from copy import copy
from typing import NamedTuple, Self

from lettergames.core.snake.player import Player
from lettergames.core.snake.solver.board import Board
from lettergames.core.snake.solver.grid import Line
from lettergames.core.snake.squares import HEADINGS


class Leap(NamedTuple):
    """A place where a listed word can be inked."""

    text: str
    word: int
    start: int
    line: Line


class Position:
    """One player's ink, hearts and progress."""

    def __init__(self, board: Board, start: int) -> None:
        self.board = board
        self.at = start
        self.shown = board.printed.copy()
        self.showing = board.having.copy() if board.leap_faces else {}  # the cells that show each letter
        self.inked = 1 << start
        self.hearts = board.sheet.house_rules.starting_hearts
        self.unused = board.index.everything.copy()
        self.headings = 0
        self.listed: frozenset[str] = frozenset()  # the listed words that are inked
        self.needs = [objective.count for objective in board.sheet.objectives]
        self.left = sum(self.needs)
        self.changed = True  # whether there may be something else to aim for now

    @classmethod
    def of(cls, board: Board, player: Player) -> Self:
        grid = board.grid
        position = cls(board, grid.cell(player.at))
        for square, letter in player.ink.items():
            position._show(grid.cell(square), letter)
        position.inked = grid.set_of(player.ink)
        position.hearts = player.hearts
        for word in player.words:
            position.unused[len(word.text)] &= ~board.index.bit(word.text)
            position.headings |= 1 << HEADINGS.index(word.heading)
        position.listed = frozenset(filter(player.has_inked, board.sheet.listed_words))
        position.needs = [max(0, o.count - o.progress(player)) for o in board.sheet.objectives]
        position.left = sum(position.needs)
        return position

    def copy(self) -> Self:
        twin = copy(self)
        twin.shown, twin.unused, twin.needs = self.shown.copy(), self.unused.copy(), self.needs.copy()
        twin.showing = self.showing.copy()
        return twin

    def fitting(self, start: int, line: Line) -> int:
        """The words that could be inked along a line."""
        end, length, _, covered, between = line
        shown, inked, index = self.shown, self.inked, self.board.index
        words = index.ends[shown[start]][length][shown[end]] & self.unused[length]
        if words and covered & inked:
            having = index.shelves[length].having
            for place, cell in between:
                if inked >> cell & 1:
                    words &= having(place, shown[cell])
        return words

    def leaps_for(self, text: str) -> list[Leap]:
        """Every place where a listed word fits now, on a sheet with leaps."""
        grid, shown, inked, reach = self.board.grid, self.shown, self.inked, len(text) - 1
        word, firsts, lasts = self.board.leap_words[text], self.showing[text[0]], self.showing[text[-1]]
        leaps = []
        # `pulled_back` and `cells_of` are written out, since this is the solver's busiest loop.
        for offset, room in grid.room[len(text)]:
            span = offset * reach
            starts = firsts & room & (lasts >> span if span > 0 else lasts << -span)
            while starts:
                start = (starts & -starts).bit_length() - 1
                starts &= starts - 1
                line = grid.line[start, start + span]
                for place, cell in line.between if line.covered & inked else ():
                    if inked >> cell & 1 and shown[cell] != text[place]:
                        break
                else:
                    leaps.append(Leap(text, word, start, line))
        return leaps

    def step(self, to: int) -> None:
        self._cover(1 << to, to)

    def spend_heart(self, to: int) -> None:
        self.hearts -= 1
        self.changed = True
        self.step(to)

    def ink(self, line: Line, word: int) -> None:
        end, length, heading, covered, between = line
        board, needs = self.board, self.needs
        text = board.index.text(length, word)
        if board.leap_faces:
            for place, cell in between:
                self._show(cell, text[place])
            if text in board.leap_words:
                self.listed |= {text}
        else:
            for place, cell in between:
                self.shown[cell] = text[place]
        self.unused[length] ^= word
        for goal in board.word_goals:
            if needs[goal.number] and word & goal.counting[length]:
                self._advance(goal.number, 1)
                if goal.listed:
                    self.listed |= {text}
                    self.changed = True
        if not heading & self.headings:
            self.headings |= heading
            for number in board.heading_goals:
                self._advance(number, 1)
        self._cover(covered, end)

    def _show(self, cell: int, letter: str) -> None:
        if self.showing:
            self.showing[self.shown[cell]] ^= 1 << cell
            self.showing[letter] |= 1 << cell
        self.shown[cell] = letter

    def _cover(self, cells: int, end: int) -> None:
        board = self.board
        if found := cells & board.marked & ~self.inked:
            self.hearts += (found & board.hearts).bit_count()
            for number, places in board.place_goals:
                self._advance(number, (found & places).bit_count())
            self.changed = True
        self.inked |= cells
        self.at = end

    def _advance(self, number: int, amount: int) -> None:
        amount = min(amount, self.needs[number])
        self.needs[number] -= amount
        self.left -= amount
        if not self.needs[number] or self.left == 1:
            self.changed = True
