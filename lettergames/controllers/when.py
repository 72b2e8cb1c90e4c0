"""A moment, as people say it."""

from datetime import date, datetime

from lettergames.core.language import tr


def when(moment: datetime) -> str:
    time = f"{moment:%H:%M}"
    if moment.date() == date.today():
        return tr("today at {time}", time=time)
    month = f"{moment:%B}"
    return tr("{day} {month} at {time}", day=moment.day, month=month, time=time)
