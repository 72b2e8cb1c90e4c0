import os

import pytest
from hypothesis import settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"
if os.name == "nt":  # there the offscreen platform finds no fonts by itself
    os.environ["QT_QPA_FONTDIR"] = os.environ["WINDIR"] + "\\Fonts"
os.environ["QT_STYLE_OVERRIDE"] = "fusion"  # as in the app, on every system
settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def widgets_first(qapp):
    """A command that prints would start Qt without widgets, and no later test could then open a window."""


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test reads or writes the user's own settings and games."""
    monkeypatch.setenv("LETTERGAMES_HOME", str(tmp_path / "home"))
    yield tmp_path / "home"


@pytest.fixture
def app(qtbot, tmp_path, monkeypatch):
    """The real window, with the means to use it as a person does. It makes no sound."""
    from tests.support.window import App

    monkeypatch.setattr("lettergames.controllers.sound.speaker.speaker.play", lambda notes: None)
    app = App(qtbot, tmp_path)
    yield app
    app.close()
