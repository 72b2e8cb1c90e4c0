"""The score pad for a game with real tiles."""

from dataclasses import asdict, dataclass

from lettergames.core.language import tr
from lettergames.storage.documents import Document
from lettergames.storage.fields import Fields


@dataclass(frozen=True)
class ScorePad:
    names: tuple[str, ...] = ()
    points: tuple[int, ...] = ()  # of each turn, in order

    @property
    def seat(self) -> int:
        return len(self.points) % len(self.names)

    def turns_of(self, seat: int) -> tuple[int, ...]:
        return self.points[seat :: len(self.names)]


def _read(fields: Fields) -> ScorePad:
    points = fields.get("points", list, [])
    if not all(type(number) is int for number in points):
        raise fields.mistake(tr('"points" must be whole numbers'))
    return ScorePad(tuple(fields.texts("names")), tuple(points))


SCORE_PAD: Document[ScorePad] = Document("score-pad", 1, _read, asdict)
