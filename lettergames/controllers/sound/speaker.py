"""The sound device, which a thread of its own opens, feeds and closes."""

import atexit
from array import array
from collections.abc import Generator, Sequence
from contextlib import suppress
from functools import cache
from queue import Empty, SimpleQueue
from threading import Lock, Thread
from typing import NamedTuple

from lettergames.storage.resources import resource

RATE = 22_050
_BUFFER_MS = 30
_IDLE_SECONDS = 20  # of silence, after which the device is closed


class Note(NamedTuple):
    """One playing of a sound file."""

    sound: str
    semitones: int  # above the file's own pitch
    after: float  # seconds
    gain: float


class Mixer:
    """Adds up the notes that are still to be heard."""

    def __init__(self) -> None:
        self._ahead, self._lock = array("f"), Lock()
        self._just_added: set[Note] = set()

    def add(self, notes: Sequence[Note]) -> None:
        """Equal notes that piled up while the device was opening are heard once, and not louder."""
        for note in notes:
            if note in self._just_added:
                continue
            self._just_added.add(note)
            samples, start = _samples(note.sound, note.semitones), round(note.after * RATE)
            end = start + len(samples)
            with self._lock:
                self._ahead.frombytes(_silence(end - len(self._ahead)))
                pairs = zip(self._ahead[start:end], samples, strict=True)
                self._ahead[start:end] = array("f", [old + note.gain * new for old, new in pairs])

    def take(self, frames: int) -> bytes:
        with self._lock:
            taken = self._ahead[:frames]
            del self._ahead[:frames]
            self._just_added.clear()
        return taken.tobytes() + _silence(frames - len(taken))

    def stream(self) -> Generator[bytes, int, None]:
        frames = yield b""
        while True:
            frames = yield self.take(frames)


class Speaker:
    """The sound output. Without a device it is silent, and looks for one again at the next sound."""

    def __init__(self) -> None:
        self._requests: SimpleQueue[Sequence[Note] | None] = SimpleQueue()  # None ends the thread
        self._thread = Thread(target=self._serve, name="sound", daemon=True)

    def play(self, notes: Sequence[Note]) -> None:
        self._requests.put(notes)
        if self._thread.ident is None:
            self._thread.start()
            atexit.register(self._close)

    def _close(self) -> None:
        """The device must not call into Python while Python shuts down."""
        self._requests.put(None)
        self._thread.join(1)

    def _serve(self) -> None:
        import miniaudio  # type: ignore[import-untyped]

        # Not ALSA, which prints to stderr when there is no card. PipeWire answers as PulseAudio.
        backends = [miniaudio.Backend.WASAPI, miniaudio.Backend.COREAUDIO, miniaudio.Backend.PULSEAUDIO]
        while (notes := self._requests.get()) is not None:
            with (
                suppress(miniaudio.MiniaudioError, Empty),
                miniaudio.PlaybackDevice(
                    miniaudio.SampleFormat.FLOAT32,
                    1,
                    RATE,
                    _BUFFER_MS,
                    backends=backends,
                    app_name="Letter Games",
                ) as device,
            ):
                mixer = Mixer()
                next(stream := mixer.stream())
                device.start(stream)
                while device.running:  # unplugging it stops it
                    mixer.add(notes)
                    if (notes := self._requests.get(timeout=_IDLE_SECONDS)) is None:
                        return


def _silence(frames: int) -> bytes:
    return bytes(4 * max(frames, 0))


@cache
def _samples(sound: str, semitones: int) -> Sequence[float]:
    """Decoded at a lower rate than it is played at, a sound is higher."""
    import miniaudio

    data, rate = resource("sounds", f"{sound}.wav").read_bytes(), round(RATE / 2 ** (semitones / 12))
    return array("f", miniaudio.decode(data, miniaudio.SampleFormat.FLOAT32, 1, rate).samples)


speaker = Speaker()
