"""The order in which each player keeps their tiles."""

from random import Random

from lettergames.core.wordsnap.tiles import WILDS, without


class RackOrder:
    """One rack as a row of slots. A tile that is being laid leaves its slot empty."""

    def __init__(self, marks: str = "") -> None:
        self.marks = marks
        self._lifted: list[int] = []  # which of two equal tiles was taken

    def match(self, rack: str) -> None:
        """Keep the order of the tiles that are still there, and add the new ones at the end."""
        kept = "".join(filter(None, self.slots(without(self.marks, rack))))
        self.marks, self._lifted = kept + without(rack, kept), []

    def slots(self, laid: str) -> list[str]:
        slots = list(self.marks)
        for index in (*reversed(self._lifted), *range(len(slots))):
            if slots[index] and slots[index] in laid:
                laid, slots[index] = without(laid, slots[index]), ""
        return slots

    def lift(self, index: int) -> None:
        self._lifted = [*(other for other in self._lifted if other != index), index]

    def move(self, index: int, to: int) -> None:
        order = [other for other in range(len(self.marks)) if other != index]
        order.insert(to, index)
        self._arrange(order)

    def shuffle(self, chance: Random) -> None:
        self._arrange(chance.sample(range(len(self.marks)), len(self.marks)))

    def sort(self) -> None:
        self._arrange(sorted(range(len(self.marks)), key=lambda i: (self.marks[i] in WILDS, self.marks[i])))

    def _arrange(self, order: list[int]) -> None:
        self.marks = "".join(self.marks[index] for index in order)
        self._lifted = [order.index(index) for index in self._lifted]
