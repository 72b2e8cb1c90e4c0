"""Synthesises every sound in resources/sounds. Run it as `python packaging/sounds/build.py`."""

import math
import struct
import wave
from pathlib import Path
from random import Random

RATE = 22_050
FOLDER = Path(__file__).resolve().parents[2] / "resources" / "sounds"

Samples = list[float]
Partials = tuple[tuple[float, float], ...]  # each is a multiple of the pitch, and its loudness

WOOD: Partials = ((1, 1), (4, 0.22))
GLASS: Partials = ((1, 1), (2, 0.3), (3, 0.1))
BELL: Partials = ((1, 1), (2.01, 0.5), (2.76, 0.35), (4.07, 0.15))
HORN: Partials = ((1, 1), (2, 0.55), (3, 0.35), (4, 0.16), (5, 0.08))


def note(semitones: float, seconds: float, partials: Partials, attack: float = 0.003) -> Samples:
    """So many semitones above the C above middle C. It dies away, the high partials first."""
    pitch = 523.25 * 2 ** (semitones / 12)
    heard = [(multiple, loudness) for multiple, loudness in partials if pitch * multiple < RATE / 2]
    return [
        min(1, time / attack)
        * (1 - time / seconds)
        * sum(
            loudness
            * math.exp(-3 * multiple**0.5 * time / seconds)
            * math.sin(math.tau * pitch * multiple * time)
            for multiple, loudness in heard
        )
        for time in (index / RATE for index in range(int(seconds * RATE)))
    ]


def noise(seconds: float, brightness: float, attack: float = 0.001) -> Samples:
    """A burst of hiss. Brightness runs from 0 (a thud) to 1."""
    chance, level, samples = Random(1), 0.0, []
    for time in (index / RATE for index in range(int(seconds * RATE))):
        level += brightness * (chance.uniform(-1, 1) - level)
        samples.append(level * min(1, time / attack) * (1 - time / seconds) ** 3)
    return samples


def mix(*parts: tuple[float, float, Samples]) -> Samples:
    """Each part is a start in seconds, a loudness and its samples."""
    mixed = [0.0] * max(int(start * RATE) + len(samples) for start, _, samples in parts)
    for start, loudness, samples in parts:
        for index, sample in enumerate(samples, int(start * RATE)):
            mixed[index] += loudness * sample
    return mixed


def knock(semitones: float) -> Samples:
    return mix((0, 1, note(semitones, 0.045, ((1, 1), (2.3, 0.5)), 0.0005)), (0, 1.1, noise(0.018, 0.6)))


def tune(partials: Partials, *notes: tuple[float, float, float], attack: float = 0.003) -> Samples:
    """Each note is a start, a pitch and a length."""
    return mix(*((start, 1, note(pitch, seconds, partials, attack)) for start, pitch, seconds in notes))


def sounds() -> dict[str, tuple[float, Samples]]:
    """Each sound's peak, as a share of the loudest possible, and its samples."""
    bounces = ((0, 0.6, 9), (0.05, 0.9, 14), (0.09, 0.7, 7), (0.16, 1, 12), (0.24, 0.7, 5), (0.31, 0.4, 8))
    call = ((0, -5, 0.2), (0.13, 0, 0.2), (0.26, 4, 0.2), (0.39, 7, 0.4), (0.65, 4, 0.2))
    return {
        "rattle": (0.4, mix(*((start, loudness, knock(pitch)) for start, loudness, pitch in bounces))),
        "pen": (0.26, mix((0, 0.9, noise(0.07, 0.75, 0.015)), (0.005, 0.6, note(-5, 0.14, WOOD)))),
        "chime": (0.3, tune(GLASS, (0, 12, 0.2), (0.07, 19, 0.45))),
        "snap": (0.4, mix((0, 0.5, knock(19)), (0.022, 1, knock(3)))),
        "point": (0.26, note(0, 0.22, WOOD)),
        "flourish": (0.34, tune(GLASS, *((0.055 * n, p, 0.5) for n, p in enumerate((7, 12, 16, 19, 24))))),
        "tick": (0.2, knock(12)),
        "bell": (0.36, tune(BELL, (0, 12, 0.5), (0.16, 12, 1.1))),
        "fanfare": (0.42, tune(HORN, *call, *((0.78, p, 1) for p in (-12, 0, 4, 7, 12)), attack=0.02)),
        "well_played": (
            0.28,
            tune(WOOD, (0, 4, 0.5), (0.2, 0, 0.5), (0.4, 2, 0.5), (0.62, 7, 0.8), (0.62, -5, 0.8)),
        ),
    }


def main() -> None:
    for name, (peak, samples) in sounds().items():
        gain = 32_767 * peak / max(map(abs, samples))
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(struct.pack(f"<{len(samples)}h", *(round(gain * each) for each in samples)))


if __name__ == "__main__":
    main()
