"""What a generated sheet is about: its title, the thing to collect, and a few words to find."""

from dataclasses import dataclass
from random import Random

from lettergames.core.snake.scenes import scenes_for
from lettergames.core.snake.solver.luck import pick


@dataclass(frozen=True)
class SheetTheme:
    """A thing to collect, with words for a title and a list that go with it."""

    thing: str
    moods: str
    places: str
    words: str

    def title(self, chance: Random) -> str:
        return f"{pick(chance, self.moods.split())} {pick(chance, self.places.split())}"

    def scene(self, title: str) -> str:
        """The one that the title names, if it names one."""
        scenes = scenes_for(self.thing)
        return next((scene for scene in scenes if scene in title.lower()), scenes[len(title) % len(scenes)])


THEMES = (
    SheetTheme(
        "coin",
        "Smuggler’s Pirate’s Sunken Windy Coral Salty Seagull",
        "Cove Bay Haven Reef Lagoon Shore Point",
        "MAP SEA OAR NET SHIP SAIL MAST ROPE GOLD SAND TIDE CHEST SHELL PEARL STORM",
    ),
    SheetTheme(
        "star",
        "Midnight Silver Comet Distant Twinkling Northern Rocket",
        "Sky Trail Voyage Orbit Lights Parade Watch",
        "SUN SKY RAY RED STAR MOON DUST RING DARK GLOW NIGHT EARTH COMET ORBIT LIGHT",
    ),
    SheetTheme(
        "gem",
        "Dragon’s Crystal Glittering Echoing Emerald Hidden Amber",
        "Cave Mine Grotto Hollow Mountain Tunnel Canyon",
        "DIG GEM BAT ORE ROCK LAMP DEEP ECHO MINE GOLD STONE TORCH SPARK SPADE CLIMB",
    ),
    SheetTheme(
        "key",
        "Forgotten Whispering Crooked Ivy Wizard’s Secret Misty",
        "Castle Tower Attic Library Manor Staircase Courtyard",
        "OLD KEY OWL CAT DOOR LOCK HALL MOAT GATE KING TOWER STAIR GHOST CROWN SPELL",
    ),
    SheetTheme(
        "flag",
        "Grand Muddy Downhill Sunday Lakeside Breezy Village",
        "Race Rally Relay Ramble Regatta Chase Circuit",
        "RUN LAP WIN TOP FAST TEAM HILL LEAD PATH DASH START TRACK MEDAL SPEED CHEER",
    ),
    SheetTheme(
        "moon",
        "Sleepy Lantern Firefly Velvet Quiet Moonlit Drowsy",
        "Wood Lake Lane Marsh Valley River Glade",
        "BED NAP OWL DEW DUSK MOTH REST MIST YAWN STAR DREAM SLEEP NIGHT CLOUD STILL",
    ),
    SheetTheme(
        "apple",
        "Sunny Bramble Clover Honeybee Autumn Robin’s Golden",
        "Orchard Meadow Garden Farm Picnic Pasture Grove",
        "PIE HEN HAY NUT TREE SEED LEAF PEAR NEST POND PLANT GRASS PEACH FIELD SHEEP",
    ),
)
