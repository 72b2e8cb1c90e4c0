"""Who a player is across games: a name, a colour and a portrait."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from zlib import crc32

from lettergames.core.language import tr

COLOURS = {
    "green": tr("Green"),
    "blue": tr("Blue"),
    "orange": tr("Orange"),
    "purple": tr("Purple"),
    "yellow": tr("Yellow"),
    "pink": tr("Pink"),
    "teal": tr("Teal"),
    "red": tr("Red"),
}
PORTRAITS = {
    "fox": tr("Fox"),
    "panda": tr("Panda"),
    "cat": tr("Cat"),
    "frog": tr("Frog"),
    "owl": tr("Owl"),
    "rabbit": tr("Rabbit"),
    "lion": tr("Lion"),
    "dog": tr("Dog"),
    "penguin": tr("Penguin"),
    "pig": tr("Pig"),
    "monkey": tr("Monkey"),
    "koala": tr("Koala"),
}
LONGEST_NAME = 40


@dataclass(frozen=True)
class Profile:
    """A person or a computer, as they are shown in every game."""

    name: str
    colour: str = "green"
    portrait: str = "fox"
    level: int = 0  # 0 is a person
    former_names: tuple[str, ...] = ()  # which games saved before a renaming still carry


COMPUTERS = {
    1: Profile(tr("Pip"), "yellow", "pip", 1),
    2: Profile(tr("Dot"), "teal", "dot", 2),
    3: Profile(tr("Bolt"), "red", "bolt", 3),
    4: Profile(tr("Nova"), "purple", "nova", 4),
    5: Profile(tr("Sage"), "pink", "sage", 5),
}
SKILLS = {1: tr("beginner"), 2: tr("casual"), 3: tr("keen"), 4: tr("strong"), 5: tr("expert")}


def computer_title(level: int) -> str:
    """Such as "Pip (beginner)"."""
    return tr("{name} ({skill})", name=COMPUTERS[level].name, skill=SKILLS[level])


def find_profile(name: str, known: Sequence[Profile]) -> Profile | None:
    """The player who has this name, or else one who used to."""
    return next((each for each in known if each.name == name), None) or next(
        (each for each in known if name in each.former_names), None
    )


def current_name(name: str, known: Sequence[Profile]) -> str:
    return found.name if (found := find_profile(name, known)) else name


def new_profile(name: str, others: Collection[Profile]) -> Profile:
    """With the colour and the portrait that fewest of the others have."""
    colours, portraits = [each.colour for each in others], [each.portrait for each in others]
    return Profile(name, min(COLOURS, key=colours.count), min(PORTRAITS, key=portraits.count))


def with_names(known: Iterable[Profile], names: Iterable[str]) -> tuple[Profile, ...]:
    """The known players, and a new one for each name that none of them has or had."""
    profiles = list(known)
    for name in dict.fromkeys(names):
        if name and not find_profile(name, profiles):
            profiles.append(new_profile(name, profiles))
    return tuple(profiles)


def seat_profiles(
    names: Sequence[str], levels: Sequence[int], known: Sequence[Profile] = ()
) -> tuple[Profile, ...]:
    """A profile for each seat, under the name that the game uses.

    No colour is used twice until all are in use. Stored players keep theirs before anybody else does.
    """
    wanted = [
        COMPUTERS[level] if level else find_profile(name, known)
        for name, level in zip(names, levels, strict=True)
    ]
    seated: dict[int, Profile] = {}
    for seat in sorted(range(len(names)), key=lambda seat: levels[seat] > 0):
        profile = wanted[seat]
        if profile and all(profile.colour != other.colour for other in seated.values()):
            seated[seat] = profile
    for seat, name in enumerate(names):
        if seat not in seated:
            spare = new_profile(name, seated.values())
            portrait = _guest_portrait(name, [*seated.values(), *filter(None, wanted)])
            seated[seat] = replace(wanted[seat] or Profile(name, portrait=portrait), colour=spare.colour)
    return tuple(replace(seated[seat], name=name) for seat, name in enumerate(names))


def _guest_portrait(name: str, others: Iterable[Profile]) -> str:
    """Chosen by the name, so that it is the same in each game unless somebody else there has it."""
    portraits, taken = list(PORTRAITS), [each.portrait for each in others]
    first = crc32(name.encode(errors="replace")) % len(portraits)
    return min(portraits[first:] + portraits[:first], key=taken.count)
