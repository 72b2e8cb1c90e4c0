"""What a page shows before it has a seat, and the text and colours that every page needs."""

from collections.abc import Sequence
from functools import cache

from lettergames.core.language import tr
from lettergames.core.profiles import Profile
from lettergames.remote import limits
from lettergames.remote.activity import Activity
from lettergames.remote.pictures import portrait
from lettergames.render.players.colours import player_colour
from lettergames.render.theme import CONTRAST_DARK, CONTRAST_LIGHT, THEMES, Theme
from lettergames.storage.fields import Fields
from lettergames.storage.formats.codec import Json

# index.html names each of these where it goes, and has them in English until the laptop answers.
TEXT = {
    "lost": tr("Looking for the laptop… Your seat is kept."),
    "name": tr("Your name"),
    "join": tr("Join"),
    "zoom_in": tr("Zoom in"),
    "zoom_out": tr("Zoom out"),
    "fit": tr("Show everything"),
    "erase": tr("Erase"),
    "letters": tr("Letters"),
    "rack": tr("Your tiles"),
    "words": tr("Words to find"),
    "tips": tr("How to play"),
    "standing": tr("Goals and scores"),
    "clock": tr("Time left"),
    "done": tr("done"),
    "close": tr("Close"),
}


def device_theme(hello: Fields) -> Theme:
    shade = "dark" if hello.get("dark", bool, False) else "light"
    return THEMES[f"contrast-{shade}" if hello.get("contrast", bool, False) else shade]


def page_theme(own: Theme, chosen: str) -> Theme:
    """The theme that was chosen on the laptop, if one was. A device that asks for high contrast gets it."""
    return own if own in (CONTRAST_LIGHT, CONTRAST_DARK) else THEMES.get(chosen, own)


@cache
def common_parts(theme: Theme) -> Json:
    colours = {
        name.replace("_", "-"): value for name, value in vars(theme).items() if str(value).startswith("#")
    }
    colours |= {"on-colour": theme.for_tiles.ink, "scheme": "dark" if theme.is_dark else "light"}
    return {"text": TEXT, "colours": colours}


def player_part(profile: Profile) -> Json:
    return {"name": profile.name, "portrait": portrait(profile), "colour": player_colour(profile)}


def message(title: str, text: str = "", **more: object) -> Json:
    return {"message": {"title": title, "text": text, **more}}


def last_message(title: str, text: str = "") -> Json:
    """After this the page does not connect again until its button is pressed."""
    return message(title, text, buttons=[{"label": tr("Join again"), "rejoin": True}], last=True)


def stranger_parts(asks_as: str) -> Json:
    if asks_as:
        return message(
            tr("Nearly there, {name}!", name=asks_as), tr("Ask whoever has the laptop to let you in.")
        )
    return message(tr("Who are you?"), tr("Type your name to ask to join."), name_length=limits.NAME_LENGTH)


def seat_request(asks_as: str) -> Json:
    text = tr("Another device had your seat. Ask whoever has the laptop to let you in.")
    return message(tr("Nearly there, {name}!", name=asks_as), text, buttons=[not_me()])


def seat_choice(activity: Activity, free: Sequence[int], waits_as: str) -> Json:
    """`free` includes the seats of devices that are away, which the host can hand over."""
    profiles = activity.profiles
    buttons = [
        {
            "label": profiles[seat].name,
            "picture": portrait(profiles[seat]),
            "send": {"do": "sit", "seat": seat, "name": profiles[seat].name},
        }
        for seat in free
    ]
    if waits_as and activity.spare_seats:
        return message(tr("Hello, {name}!", name=waits_as), tr("Finding you a seat…"))
    if waits_as:
        text = tr("Keep this page open, and you will be in the next game that has room.")
        text = f"{text} {tr('Or play now in one of these seats.')}" if free else text
        return message(tr("You’re next, {name}!", name=waits_as), text, buttons=[*buttons, not_me()])
    if activity.spare_seats:
        text = tr("Tap your name, or type it.") if free else tr("Type your name.")
    elif free:
        text = tr("Tap your name. If it is not here, type it to join the next game.")
    else:
        text = tr("Every seat is taken. Type your name to join the next game.")
    return message(tr("Who are you?"), text, buttons=buttons, name_length=limits.NAME_LENGTH)


def not_me() -> Json:
    return {"label": tr("That is not me"), "send": {"do": "stand"}}
