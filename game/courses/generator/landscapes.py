"""What each landscape is dressed with. Props go by the names of their pictures in `maps/`."""

from dataclasses import dataclass
from typing import NamedTuple

GROUND_SIZE = (3424, 2000)
"""The size for which the ground is painted. It is stretched to reach past the map."""


def beach_shore(y: float) -> float:
    """Where the sand meets the sea on the beach's ground, give or take `SHORE_WIDTH`."""
    return 1350 + y * 0.55


SHORE_WIDTH = 150


class Props(NamedTuple):
    """What stands on land, or floats."""

    stands: str = ""
    """Those that go beside the gates."""
    landmarks: str = ""
    """One of each goes where there is most room, with any others of its group."""
    crowds: str = ""
    """Groups that line the track."""
    groups: str = ""
    """Groups that fill the rest."""
    small: str = ""
    """What fills the gaps."""
    room: int = 60
    """The pixels between groups."""

    @staticmethod
    def listed(groups: str) -> list[list[str]]:
        """Commas part groups, and spaces their props."""
        return [group.split() for group in groups.split(",") if group]


@dataclass(frozen=True)
class Landscape:
    backdrop: str
    water: float
    """The share of the spaces that are water."""
    land: Props
    sea: Props
    names: str
    """What its courses are named after, in English and in the Ukrainian genitive."""


_CROWDS = "crowd flag, huddle, second-crowd second-flag, huddle flag, crowd second-flag, second-crowd flag"

LANDSCAPES = {
    "meadow": Landscape(
        "#74c157",
        0.1,
        Props(
            "grandstand, second-grandstand, stall",
            "windmill hay hay, barn fence sheep, balloon",
            _CROWDS,
            "oak oak apple-tree, poplar poplar poplar, cherry-tree cherry-tree bush, sheep sheep fence sheep,"
            " apple-tree apple-tree, oak poplar rocks",
            "daisies, buttercups, daisies, buttercups, bush, rocks",
        ),
        Props(),
        "Windmill вітряків, Daisy ромашок, Poplar тополь, Cherry вишень, Harvest жнив, Shepherd’s пастуха,"
        " Apple яблунь, Clover конюшини, Bumblebee джмелів, Skylark жайворонка, Honey меду, Stork лелек",
    ),
    "canyon": Landscape(
        "#e8935a",
        0.08,
        Props(
            "grandstand, saloon wagon",
            "waterfall barrel-cactus, mesa butte, lookout, wind-pump cactus, mesa rocks, fossil",
            _CROWDS,
            "mesa butte rocks, cactus barrel-cactus, butte ledge,"
            " cactus cactus scrub, ledge rocks, butte cactus",
            "scrub, scrub, barrel-cactus, rocks, cactus",
        ),
        Props(),
        "Cactus кактусів, Coyote койота, Echo луни, Fossil скам’янілостей, Gold золота, Lizard ящірок,"
        " Mirage міражів, Sheriff’s шерифа, Vulture грифів, Dust куряви, Mustang мустангів, Copper міді",
    ),
    "beach": Landscape(
        "#fdedbb",
        0.18,
        Props(
            "grandstand, blue-hut pink-hut green-hut",
            "lighthouse rocks, sandcastle crab, green-hut blue-hut surfboards",
            _CROWDS,
            "palm palm, red-parasol ball, lilac-parasol red-parasol, palm rocks, pink-hut surfboards,"
            " lilac-parasol sandcastle, palm palm crab",
            "shells, shells, rocks, shells, shells, crab, shells",
        ),
        Props(
            "",
            "boat, boat buoy, boat",
            "swimmer second-swimmer, second-swimmer, swimmer, buoy",
            "boat, buoy, swimmer, second-swimmer wave",
            "wave",
            room=150,
        ),
        "Lighthouse маяка, Crab крабів, Seagull чайок, Seashell мушель, Breeze бризу, Surf прибою,"
        " Parasol парасольок, Dolphin дельфінів, Amber бурштину, Sailor’s моряка, Jellyfish медуз, Dune дюн",
    ),
    "lagoon": Landscape(
        "#2c3f8c",
        0.27,
        Props(
            "huddle torch, huddle torch",
            "volcano palm second-palm, idol torch torch",
            "huddle",
            "palm second-palm, second-palm hibiscus, palm hibiscus",
            "flowers, torch, hibiscus",
            room=0,
        ),
        Props(
            "",
            "islet rocks, whale, stilt-hut stilt-hut, islet, boat",
            "canoe, second-canoe, canoe, second-canoe, stilt-hut",
            "islet rocks, stilt-hut stilt-hut, boat, rocks, whale wave",
            "wave, wave, wave, wave, wave, rocks",
            room=150,
        ),
        "Volcano вулкана, Whale китів, Coral коралів, Pearl перлів, Sunset заграви, Turtle черепах,"
        " Torch смолоскипів, Idol ідолів, Coconut кокосів, Parrot папуг, Pirate’s пірата, Mango манго",
    ),
}
