"""The sounds, as the mixer would give them to a device."""

import os
import subprocess
import sys
from array import array
from itertools import pairwise
from types import SimpleNamespace

import pytest

from lettergames.controllers.sound import sounds
from lettergames.controllers.sound.sounds import Sound, Sounds
from lettergames.controllers.sound.speaker import RATE, Mixer, Note


def heard(monkeypatch, sound, *, volume=100, muted=False, **options):
    """Three seconds of samples."""
    mixer = Mixer()
    monkeypatch.setattr(sounds, "speaker", SimpleNamespace(play=mixer.add))
    Sounds(SimpleNamespace(settings=SimpleNamespace(volume=volume, muted=muted))).play(sound, **options)
    return array("f", mixer.take(3 * RATE))


@pytest.mark.parametrize("sound", Sound)
def test_each_sound_is_short_and_quiet(monkeypatch, sound):
    samples = heard(monkeypatch, sound)
    assert 0.1 < max(map(abs, samples)) < 0.5
    assert not any(samples[2 * RATE :])


def test_half_the_volume_is_a_quarter_of_the_amplitude_and_mute_is_silent(monkeypatch):
    full, half = (max(heard(monkeypatch, Sound.CHIME, volume=volume)) for volume in (100, 50))
    assert half == pytest.approx(full / 4)
    assert not any(heard(monkeypatch, Sound.CHIME, muted=True))


def test_notes_that_pile_up_are_no_louder_than_one():
    one, many = Mixer(), Mixer()
    for mixer in (one, many, many, many):
        mixer.add([Note(Sound.SNAP, 0, 0, 1)])
    assert many.take(RATE) == one.take(RATE)


def test_a_run_rises(monkeypatch):
    samples, step = heard(monkeypatch, Sound.POINT, notes=6), round(sounds.RUN_SECONDS * RATE)
    first, last = (sum(a < 0 <= b for a, b in pairwise(samples[n * step : (n + 1) * step])) for n in (0, 6))
    assert last > 1.5 * first


@pytest.mark.skipif(sys.platform != "linux", reason="only PulseAudio can be pointed away from the speakers")
def test_without_a_device_nothing_is_printed(tmp_path):
    script = "from lettergames.controllers.sound.speaker import *; speaker.play([Note('bell', 0, 0, 1)])"
    environment = {**os.environ, "PULSE_SERVER": f"unix:{tmp_path / 'none'}"}
    done = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True, check=True)
    assert (done.stdout, done.stderr) == (b"", b"")
