import pytest


@pytest.fixture(autouse=True)
def quick_pace(monkeypatch):
    monkeypatch.setattr("lettergames.controllers.snake.controller._PHONES_PACE_MS", 20)
    monkeypatch.setattr("lettergames.remote.snake._WAITING_MS", 0)
    monkeypatch.setattr("lettergames.remote.listener.START_MS", 0)
    monkeypatch.setattr("lettergames.remote.host._GATHER_MS", 0)
    monkeypatch.setattr("lettergames.screens.phones.control._SEATING_MS", 0)
