"""A sheet's listed words on paper: to tick, copy, recall from clues, or look, cover, write and check."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial

from PySide6.QtCore import QLineF, QPointF

from lettergames.core.language import tr, tr_count
from lettergames.core.snake.objectives import FromList
from lettergames.core.snake.printing.star_words import star_tip
from lettergames.core.snake.sheet import Sheet
from lettergames.core.wording import shortened
from lettergames.render.drawing import use
from lettergames.render.paper.flow import Block, cards_of, headed, height_of, led_by, paragraph, rows_of
from lettergames.render.paper.goal_cards import beside_picture
from lettergames.render.paper.look import Look
from lettergames.render.paper.text import LINE, Column, text_height, text_width, tick_box
from lettergames.render.snake.things import paint_thing

# By age: the height of a line to write on, and the width of a handwritten letter.
_HANDWRITING = {5: (120, 56), 7: (100, 44), 9: (80, 36)}
_LONGEST_WORD, _LONGEST_CLUE, _MOST_TIPS = 60, 200, 6
_WORD_SCALE = 1.2
_BOX, _NUMBER, _STAR, _CHECK = 1.5, 1.6, 1.3, 3.2  # the widths that they take, in text sizes
_NARROWEST_CLUE = 12
_HEADINGS = {"tick": tr("Tick what you ink"), "copy": tr("Tick and copy"), "clues": tr("Solve the clues")}


def line_height(look: Look) -> int:
    return _HANDWRITING[look.age][0]


@dataclass(frozen=True)
class _Entry:
    """One listed word, and what the page shows for it."""

    number: int
    text: str
    is_star: bool


class WordLists:
    """The lists of one sheet. Words that are not practised only get a box to tick."""

    def __init__(self, sheet: Sheet, look: Look, *, is_practised: bool) -> None:
        self._sheet, self._look = sheet, look
        self.style = look.word_list if is_practised else "tick"
        self._is_numbered = sheet.has_signposts or self.style == "clues"
        self._lists = [each for each in sheet.objectives if isinstance(each, FromList)]
        self._numbers = {word: number for number, word in enumerate(sheet.as_listed, 1)}
        longest = max(map(len, sheet.as_listed.values()), default=0)
        self._handwritten = min(longest, 16) * _HANDWRITING[look.age][1]
        self._scale = 1 if look.large_print or (self.style == "clues" and sheet.clues) else _WORD_SCALE
        self._entries = {
            each: [self._entry(word, word in each.stars) for word in each.words] for each in self._lists
        }

    def narrowest(self, size: float, with_lines: bool) -> float:
        """The least width of a column that holds them."""
        entries = [entry for each in self._lists for entry in self._entries[each]]
        return max(self._widest_prompt(entries, size), self._handwritten * with_lines) if entries else 0

    @property
    def has_one_list(self) -> bool:
        """Whether the words can stand apart from their objective's card, with no doubt which they are."""
        return len(self._lists) == 1

    def cards(self) -> list[Block]:
        """What goes in the card of a list that stands apart."""
        return [self._card(each) for each in self._lists if self.has_one_list]

    def blocks(self, column: Column, with_lines: bool) -> list[Block]:
        """`with_lines` gives each word a line to be written on."""
        if self.has_one_list:
            heading = _HEADINGS[self.style if with_lines or self.style == "clues" else "tick"]
            return [*headed(heading, self._rows(self._entries[self._lists[0]], column, with_lines)), _gap]
        blocks: list[Block] = []
        for each in self._lists:
            # Words that a longer list repeats are written out there.
            has_lines = with_lines and not any(set(each.words) < set(other.words) for other in self._lists)
            rows = self._rows(self._entries[each], column, has_lines)
            blocks += [*led_by(cards_of([self._card(each)], 1)[0], rows), _gap]
        return blocks

    def practice(self, column: Column) -> list[Block]:
        """The writing, for a page after the grid."""
        entries = [self._entry(word, False) for word in self._numbers]
        if self.style == "cover":
            return [*self._cover_table(entries, column), _gap]
        across = (
            1 if len(entries) <= (6 if self._look.large_print else 15) else 2 if len(entries) <= 40 else 3
        )
        return [*headed(_HEADINGS[self.style], self._rows(entries, column, True, across)), _gap]

    def compact_cover_table(self, column: Column) -> list[Block]:
        """For the page with the grid: one try for each word, in two columns if they fit."""
        entries = self._entries[self._lists[0]]
        check, heading = column.size * _CHECK, text_width(tr("Look and cover"), column.size, True)
        prompt = max(self._widest_prompt(entries, column.size), heading + column.size)
        across = 2 if (prompt + self._handwritten * 0.85 + check) * 2 + column.size <= column.width else 1

        def heads(column: Column) -> None:
            column.inset(0).text(tr("Look and cover"), bold=True, colour=column.colours.accent)
            column.inset(prompt, check).text(tr("Write"), bold=True, colour=column.colours.accent)
            column.inset(column.width - check).text(tr("Check"), bold=True, colour=column.colours.accent)
            column.skip(0.9)

        def row(entry: _Entry, column: Column) -> None:
            line = column.inset(0, check)
            self._write_beside_line(prompt, line, entry)
            column.y = line.y
            if column.painter:
                at = QPointF(column.left + column.width - check / 2, line.y - column.size * 0.6)
                tick_box(column.painter, at, column.size * 1.2)

        cells: list[Block] = [*[heads] * across, *(partial(row, entry) for entry in entries)]
        return [*rows_of(cells, across), _gap]

    def _entry(self, word: str, is_star: bool) -> _Entry:
        text = shortened(self._sheet.shown_word(word), _LONGEST_WORD)
        if self.style == "clues":
            letters = self._sheet.shown_letters(word)
            blanked = " ".join(
                [letters[0], *"_" * (len(letters) - 2), letters[-1] if len(letters) > 2 else "_"]
            )
            clue = shortened(self._sheet.clues.get(word, ""), _LONGEST_CLUE)
            text = f"{clue}\N{NO-BREAK SPACE}({len(word)})" if clue else blanked
        return _Entry(self._numbers[word], text, is_star)

    def _card(self, objective: FromList) -> Block:
        return partial(beside_picture, objective, paragraph(objective.describe_briefly(), bold=True, after=0))

    @cached_property
    def tips(self) -> list[Block]:
        notes = [self._sheet.two_square_note]
        if any(each.has_punctuation for each in self._lists):
            notes.append(tr("In the grid, write only the letters."))
        stars = list(dict.fromkeys(star for each in self._lists for star in each.stars))
        if stars and self.style != "clues":
            notes.append(tr_count(len(stars), "Try for your star word.", "Try for your star words."))
            notes += [star_tip(self._sheet, star) for star in stars[:_MOST_TIPS]]
        return [paragraph(text)] if (text := " ".join(filter(None, notes))) else []

    def _indent(self, size: float) -> float:
        return size * (_BOX + _NUMBER * self._is_numbered)

    def _widest_prompt(self, entries: list[_Entry], size: float) -> float:
        widest = max(
            text_width(each.text, size * self._scale) + size * _STAR * each.is_star for each in entries
        )
        wraps = self.style == "clues" and bool(self._sheet.clues)
        return self._indent(size) + (min(widest, size * _NARROWEST_CLUE) if wraps else widest) + size * 0.3

    def _rows(
        self, entries: list[_Entry], column: Column, has_lines: bool, most_across: int = 9
    ) -> list[Block]:
        """Lines go beside the words or under them, whichever takes less height."""
        prompt = self._widest_prompt(entries, column.size)

        def table(cell: Callable[..., None], width: float) -> list[Block]:
            most = max(1, min(most_across, int((column.width + column.size) / (width + column.size))))
            across = math.ceil(len(entries) / math.ceil(len(entries) / most))
            return rows_of([partial(cell, entry=entry) for entry in entries], across)

        if not has_lines:
            return table(self._write_to_tick, prompt)
        tables = [table(self._write_above_line, max(prompt, self._handwritten))]
        if prompt + self._handwritten <= column.width:
            tables.insert(0, table(partial(self._write_beside_line, prompt), prompt + self._handwritten))
        return min(tables, key=lambda rows: height_of(rows[:1], column) * len(rows))

    def _write_prompt(self, column: Column, entry: _Entry) -> None:
        size, indent = column.size, self._indent(column.size)
        if painter := column.painter:
            middle = column.y + size * self._scale * LINE / 2
            tick_box(painter, QPointF(column.left + size * 0.58, middle), size * 1.1)
            if self._is_numbered:
                number = column.inset(size * (_BOX - 0.3), column.width - indent)
                number.skip(0.94 * (self._scale - 1))
                number.text(str(entry.number), bold=True, colour=column.colours.accent, centred=True)
            if entry.is_star:
                end = min(indent + text_width(entry.text, size * self._scale), column.width - size * _STAR)
                paint_thing(
                    painter, "star", QPointF(column.left + end + size * 0.8, middle), size * 1.1, column.theme
                )
        column.text(entry.text, scale=self._scale, indent=indent)

    def _write_to_tick(self, column: Column, entry: _Entry) -> None:
        self._write_prompt(column, entry)
        column.skip(0.2)

    def _write_above_line(self, column: Column, entry: _Entry) -> None:
        self._write_prompt(column, entry)
        column.y += line_height(self._look) - column.size * 0.3  # the text has some room below it already
        # Indented, so that it belongs to the word above.
        write_line(column.inset(column.size * 0.8), self._look)
        column.skip(0.25)

    def _write_beside_line(self, prompt_width: float, column: Column, entry: _Entry) -> None:
        prompt = column.inset(0, column.width - prompt_width)
        height = height_of([partial(self._write_prompt, entry=entry)], prompt)
        column.y += max(line_height(self._look), height + column.size * 0.3)
        prompt.y = column.y - height + column.size * 0.1
        self._write_prompt(prompt, entry)
        write_line(column.inset(prompt_width), self._look)

    def _cover_table(self, entries: list[_Entry], column: Column) -> list[Block]:
        """The words down the left, where a fold or a hand covers them, and then a column for each try."""
        size, check = column.size, column.size * 3.6
        widest = max(text_width(entry.text, size * _WORD_SCALE, True) for entry in entries)
        first = min(max(widest + size * 1.6, size * 10), column.width * 0.45)
        tries = max(1, min(3, int((column.width - first) / (self._handwritten * 0.95 + check))))
        step = (column.width - first) / tries

        def row(cells: tuple[str, str, str], is_head: bool, column: Column) -> None:
            scale = 1 if is_head else _WORD_SCALE
            text = text_height(cells[0], size * scale, True, first - size)
            height = text + size * 0.8 if is_head else max(line_height(self._look) * 1.45, text + size * 0.6)
            starts = [first + step * number for number in range(tries)]
            if is_head:
                column.frame(height)
            if painter := column.painter:
                cell = column.inset(size * 0.5, column.width - first + size * 0.5)
                cell.y += (height - text) / 2
                cell.text(cells[0], scale=scale, bold=True)
                for start in starts:
                    line = column.inset(start + size * 0.5, column.width - start - step + check)
                    box = column.inset(start + step - check, column.width - start - step)
                    if is_head:
                        line.y = box.y = column.y + (height - size * LINE) / 2
                        line.text(cells[1], bold=True, centred=True)
                        box.text(cells[2], bold=True, centred=True)
                    else:
                        line.y += height * 0.8
                        write_line(line, self._look)
                        tick_box(painter, QPointF(box.left + check / 2, line.y - size * 0.7), size * 1.4)
                use(painter, None, column.colours.accent, 3, dashed=True)
                painter.drawLine(
                    QLineF(column.left + first, column.y, column.left + first, column.y + height)
                )
            column.y += height

        how = tr(
            "Look at a word and say it. Cover it with your hand. Write it, then check it and tick the box."
        )
        head = partial(row, (tr("Look and cover"), tr("Write"), tr("Check")), True)
        rows: list[Block] = [partial(row, (entry.text, "", ""), False) for entry in entries]
        return headed(tr("Look, cover, write, check"), led_by(paragraph(how), led_by(head, rows)))


def _gap(column: Column) -> None:
    column.skip(0.4)


def write_line(column: Column, look: Look) -> None:
    """The youngest also get a dotted guide for the height of small letters."""
    column.rule()
    if look.age == min(_HANDWRITING):
        column.rule(above=line_height(look) * 0.4)


def lines_for_words(heading: str, rows: int, look: Look) -> Block:
    """For keeping track of inked words. The heading takes the place of the first line."""

    def block(column: Column) -> None:
        across = max(1, int(column.width / (_HANDWRITING[look.age][1] * 7)))
        title = column.inset(0)
        title.y += line_height(look) - column.size * 1.5
        title.heading(heading)
        taken = math.ceil(text_width(heading, column.size * 1.25, True) / column.width * across)
        for row in range(rows):
            column.y += line_height(look)
            for index in range(0 if row else taken, across):
                write_line(
                    column.part(index / across, (index + (1 if index == across - 1 else 0.92)) / across), look
                )
        column.skip(0.6)

    return block
