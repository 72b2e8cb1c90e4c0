"""Every scene's colours, edges and drawings. The drawings are named in resources/drawings."""

from lettergames.render.scenery.style import Rim, SceneStyle, Zone

_SKY = Zone("#C9EAFB", "sun cloud bluebird kite", "gull", "#7DB4D6")
_GRASS, _BLADES = "#B4E08A", "#6FB04F"

PLAIN = SceneStyle(
    ground="#FFFDF6",
    accent="#1B7556",
    land=Zone("#D5EEDB", "", "dots", "#A5D6B4"),
    rims=(Rim("#8FCFA4", 16),),
    patch=Zone("#8FCFA4", "", "dots"),
)
STYLES = {
    "island": SceneStyle(
        ground="#FFF9E6",
        accent="#14628F",
        land=Zone("#56BDE8", "pirate-ship palm chest whale crab parrot fish turtle", "wave"),
        rims=(Rim("#A9E4F8", 46, 17, outlined=False), Rim("#F6DC9C", 22)),
        patch=Zone("#56BDE8", "fish crab turtle", "wave"),
        patch_rims=(Rim("#F6DC9C", 4),),
    ),
    "sea": SceneStyle(
        ground="#F3FCFD",
        accent="#0E6478",
        land=Zone("#F3DDA4", "chest crab seaweed anchor", "dots", "#C9A661"),
        sky=Zone("#5FC9DC", "octopus submarine fish turtle jellyfish", "bubbles"),
        horizon=0.74,
        rims=(Rim("#C4F0F4", 30, 17),),
        patch=Zone("#5FC9DC", "fish jellyfish seaweed octopus", "bubbles"),
    ),
    "sailing": SceneStyle(
        ground="#FFFAEC",
        accent="#21509B",
        land=Zone("#7DBDF0", "compass sailing-boat lighthouse anchor whale steamship", "wave"),
        rims=(Rim("#E9C088", 32, 8, 1.5), Rim("#F7D35A", 15)),
        patch=Zone("#7DBDF0", "compass sailing-boat anchor", "wave"),
    ),
    "river": SceneStyle(
        ground="#FCFAF4",
        accent="#22628F",
        land=Zone("#7CCDF0", "bridge duck sailing-boat frog fish", "wave"),
        sky=Zone("#E0F3FC", "sun bluebird cloud kite", "gull", "#7DB4D6"),
        horizon=0.5,
        rims=(Rim("#E8606B", 32), Rim("#D8CCB9", 21)),
        patch=Zone("#7CCDF0", "duck frog fish", "wave"),
    ),
    "garden": SceneStyle(
        ground="#FAFDF0",
        accent="#2A6E36",
        land=Zone(
            "#CBEBA3", "watering-can tulips fountain butterfly sunflower snail ladybird", "tuft", _BLADES
        ),
        rims=(Rim("#62BC62", 44, 18, 1.6), Rim("#FFE3EC", 26, 5, 20, band=False, outlined=False)),
        patch=Zone("#62BC62", "", "sprig", "#2E7A3F"),
        patch_rims=(Rim("#62BC62", 11, 11),),
        smooth=False,
    ),
    "meadow": SceneStyle(
        ground="#FCFDF0",
        accent="#2F6B28",
        land=Zone(_GRASS, "apple-tree sheep barn hen sunflower", "tuft", _BLADES),
        sky=_SKY,
        horizon=0.2,
        rims=(Rim("#7CC760", 26, 14),),
        patch=Zone(_GRASS, "apple-tree sheep hen", "tuft", _BLADES),
    ),
    "picnic": SceneStyle(
        ground="#FFFBF0",
        accent="#A82A38",
        land=Zone("#FFF6F2", "basket sandwich watermelon lemonade cupcake ladybird"),
        checks="#F0606B",
        rims=(Rim("#C48A4E", 32, 10), Rim("#E9C088", 13)),
        patch=Zone("#FBC4C4", "sandwich watermelon cupcake lemonade"),
    ),
    "bees": SceneStyle(
        ground="#FFFBE6",
        accent="#82500A",
        land=Zone("#FFE48C", "bee beehive honey-pot sunflower butterfly", "honeycomb", "#DDA01F"),
        rims=(Rim("#F7B63C", 36, 22),),
        patch=Zone("#FFD45E", "bee honey-pot", "honeycomb", "#C98A12"),
    ),
    "zoo": SceneStyle(
        ground="#FFFAEB",
        accent="#7A4A1E",
        land=Zone(
            _GRASS, "zoo-sign lion elephant giraffe zebra panda penguin tiger monkey parrot", "paw", _BLADES
        ),
        rims=(Rim("#E9C088", 34, 9, 4, square=True, band=False), Rim("#C98F55", 20)),
        patch=Zone("#D3EDA6", "lion elephant giraffe monkey zebra penguin panda", "tuft", _BLADES),
        patch_rims=(Rim("#C98F55", 3), Rim("#E9C088", 6, 6, 7.8)),
        smooth=False,
    ),
    "jungle": SceneStyle(
        ground="#FBFDF1",
        accent="#1C6640",
        land=Zone("#A6E19A", "parrot monkey toucan tiger jungle-leaves frog", "leaves", "#4FA362"),
        rims=(Rim("#52B56C", 38, 20),),
        patch=Zone("#A6E19A", "parrot jungle-leaves toucan", "leaves", "#4FA362"),
    ),
    "night": SceneStyle(
        ground="#F9F8FF",
        accent="#3D3C8E",
        land=Zone("#5C9A86", "owl fox tent pine toadstool", "tuft", "#2F6553"),
        sky=Zone("#5257A3", "sleepy-moon bat comet", "twinkle", "#FFF0B0"),
        horizon=0.3,
        rims=(Rim("#3B7A63", 30, 16),),
        patch=Zone("#5C9A86", "pine toadstool owl", "tuft", "#2F6553"),
    ),
    "castle": SceneStyle(
        ground="#FCFAF6",
        accent="#5B3A96",
        land=Zone(_GRASS, "castle knight shield pine", "tuft", _BLADES),
        sky=Zone(_SKY.colour, "dragon crown cloud", "gull", _SKY.mark_colour),
        horizon=0.4,
        rims=(Rim("#BCC2D2", 43, 13, 4, square=True), Rim("#D5D9E4", 14)),
        patch=Zone("#BCC2D2", "shield crown", "bricks", "#7B8398"),
        smooth=False,
    ),
    "cave": SceneStyle(
        ground="#FCF9F5",
        accent="#5E3F8F",
        land=Zone("#9C8B94", "mine-cart crystals bat pickaxe lantern", "crack", "#66556A"),
        rims=(Rim("#77667A", 44, 26, 2.3), Rim("#C9BAB5", 22, 14)),
        patch=Zone("#B3A3A6", "crystals lantern bat", "crack", "#66556A"),
        patch_rims=(Rim("#B3A3A6", 9, 9),),
    ),
    "desert": SceneStyle(
        ground="#FFFAE8",
        accent="#8A4B12",
        land=Zone("#F7D58C", "pyramids camel pharaoh palm cactus", "dune", "#CF9F49"),
        sky=Zone("#BDE8F5", "sun cloud", "gull", "#7DB4D6"),
        horizon=0.2,
        rims=(Rim("#EDB24C", 20),),
        patch=Zone("#F7D58C", "palm pyramids camel", "dune", "#CF9F49"),
    ),
    "winter": SceneStyle(
        ground="#F8FCFF",
        accent="#245A9C",
        land=Zone("#EEF6FD", "snowman snowy-pine penguin sledge igloo", "flake", "#93BFE6"),
        sky=Zone("#9CCBF2", "mitten cloud", "flake"),
        horizon=0.22,
        rims=(Rim("#FFFFFF", 34, 19), Rim("#BDE0F8", 9, outlined=False)),
        patch=Zone("#BDE0F8", "snowy-pine snowman penguin", "flake"),
        patch_rims=(Rim("#BDE0F8", 10, 10),),
    ),
    "space": SceneStyle(
        ground="#FFFDF0",
        accent="#45389A",
        land=Zone("#47479B", "rocket planet astronaut flying-saucer comet", "twinkle", "#FFF0B0"),
        rims=(Rim("#6A68BC", 42, outlined=False), Rim("#FFE98F", 20)),
        patch=Zone("#47479B", "planet rocket flying-saucer comet", "twinkle", "#FFF0B0"),
    ),
    "sky": SceneStyle(
        ground="#FFFEFA",
        accent="#6A3FAE",
        land=Zone(
            "#BFE6FB", "rainbow sun pot-of-gold cloud hot-air-balloon bluebird kite", "gull", "#7DB4D6"
        ),
        rims=(
            Rim("#F0606B", 46),
            Rim("#FFA24C", 37, outlined=False),
            Rim("#FFE05C", 28, outlined=False),
            Rim("#7FD06E", 19, outlined=False),
            Rim("#A9C4F8", 10, outlined=False),
        ),
        patch=Zone("#DDF1FD", "cloud rainbow sun", "gull", "#7DB4D6"),
        patch_rims=(Rim("#DDF1FD", 11, 11),),
    ),
    "travel": SceneStyle(
        ground="#F7FCF6",
        accent="#1F569E",
        land=Zone("#FBE9C6", "globe aeroplane suitcase eiffel-tower steamship hot-air-balloon pyramids"),
        rims=(Rim("#62B4F0", 30), Rim("#FFFFFF", 19, 4, 6, band=False, outlined=False)),
        patch=Zone("#9AD3F7", "aeroplane steamship globe", "wave"),
    ),
    "town": SceneStyle(
        ground="#FCFBF7",
        accent="#A32C39",
        land=Zone("#C4E6A0", "post-van house postbox shop letter apple-tree", "tuft", _BLADES),
        rims=(
            Rim("#8D94A6", 42),
            Rim("#FFFFFF", 29, 3, 7, square=True, band=False, outlined=False),
            Rim("#DFE4EC", 9),
        ),
        patch=Zone("#C4E6A0", "house shop postbox", "tuft", _BLADES),
        smooth=False,
    ),
    "school": SceneStyle(
        ground="#FFFEF9",
        accent="#23569F",
        land=Zone(
            "#FBE2B4", "blackboard pencil books ink-pot school-bag paint-palette", "twinkle", "#E0AE5C"
        ),
        rims=(Rim("#6DB3F0", 20),),
        patch=Zone("#BDE0F8", "books pencil ink-pot", "twinkle"),
    ),
    "robots": SceneStyle(
        ground="#F7FBFD",
        accent="#1C5F7C",
        land=Zone("#BFEBE3", "robot wheeled-robot cogs spanner battery light-bulb", "nut", "#6FB9AE"),
        rims=(Rim("#A9B6C8", 32), Rim("#F7943C", 22, 5, 10, band=False)),
        patch=Zone("#A9B6C8", "cogs battery light-bulb", "nut", "#69728A"),
        smooth=False,
    ),
    "clocks": SceneStyle(
        ground="#FFF9E8",
        accent="#74451F",
        land=Zone("#DDD0F5", "hourglass alarm-clock cuckoo-clock pocket-watch cogs", "twinkle"),
        rims=(Rim("#B9804E", 30), Rim("#CDEBFA", 16)),
        patch=Zone("#DDD0F5", "alarm-clock hourglass cogs", "twinkle"),
    ),
    "party": SceneStyle(
        ground="#FFFCF5",
        accent="#9A2A78",
        land=Zone("#C9F0EA", "cake balloons present party-hat cupcake", "confetti", "#F27FB0"),
        rims=(Rim("#FF9DC4", 38, 17, 2), Rim("#FFE27A", 12)),
        patch=Zone("#FFD3E4", "present cupcake balloons party-hat", "confetti", "#9A6FDB"),
    ),
    "hearts": SceneStyle(
        ground="#FFF8F9",
        accent="#AD2448",
        land=Zone("#FFEEF2", "teddy heart-balloons rose letter", "little-heart", "#FFB0C4"),
        rims=(Rim("#FFFFFF", 44, 15), Rim("#F4708C", 20)),
        patch=Zone("#FFC4D3", "rose letter teddy", "little-heart", "#F4708C"),
    ),
}
