"""The races that a Season offers. They follow from its seed, so a weekly one is the same for everybody."""

from dataclasses import dataclass

from game.cast import RIVALS, Rival
from game.courses.generator import SEEDS, Recipe, bare_course
from game.courses.library import SHIPPED, shipped_course
from game.courses.setups import PUBLISHED_CARDS
from game.i18n import N_
from game.modes.season.kits import KITS
from game.modes.season.perks import WARES
from game.modes.season.run import LAST_GOOD_PLACE, Season
from game.modes.season.twists import FINAL_TWISTS, RACE_TWISTS, Hardship, Side, Twist, rules_of
from game.rules import CARDS, Die, Setup
from game.rules.dice import Named
from game.rules.perks import Knob, Perk, Tweak

SEASON = "season"
"""The id of a Season's set-ups."""
KEPT_DICE = "kept-dice"
"""The id of the perk that gives a seat the dice that it starts with."""


class Grade(Named):
    EASY = 0
    FAIR = 1
    TOUGH = 2
    FINAL = 3


_PRIZES = {Grade.EASY: 3, Grade.FAIR: 5, Grade.TOUGH: 6, Grade.FINAL: 0}
_LESS_FOR_A_PLACE, _CONSOLATION = 1, 1
_FIELDS = (
    ("easy", "easy", "easy"),
    ("easy", "easy", "normal"),
    ("easy", "normal", "normal"),
    ("normal", "normal", "normal"),
    ("normal", "normal", "hard"),
    ("normal", "hard", "hard"),
    ("hard", "hard", "hard"),
)
"""The rivals' levels, weakest first."""
_GROWTH = ((1, 0, 0), (2, 1, 1), (3, 3, 1), (4, 4, 2))
"""In each easy race, the rivals' field, dice and perks. Each grade is a field and a die further on."""
_CHAMPIONS_DICE, _CHAMPIONS_PERKS = 7, 2
_SHIPPED = "shipped"
_LENGTHS = (
    ((_SHIPPED, 1), ("long", 1)),
    ((_SHIPPED, 2), ("medium", 2)),
    (("long", 2), ("medium", 3)),
    ((_SHIPPED, 3), ("long", 3)),
)
"""The kinds of course for each race, with their laps. Everyone starts faster in each, so they grow."""
_FINALS = (("long", 4), ("long", 2))
"""A long final lets a strong build tell, and a short one leaves more to luck.

Both are generated, and so seldom have a jetpack: with one, a champion's haul can cover two laps in a move.
"""
_CHEAPEST_FOR_A_RIVAL = 4


@dataclass(frozen=True)
class Opponent:
    rival: Rival
    level: str
    dice: tuple[Die, ...]
    """What it starts with, beside the greys."""
    perks: tuple[Perk, ...]


@dataclass(frozen=True)
class RouteOffer:
    grade: Grade
    course: str
    """An id. Only `setup_of` loads the course."""
    laps: int
    cards: tuple[str, ...]
    opponents: tuple[Opponent, ...]
    twist: Twist | None
    prize_perk: str | None
    """The perk that a win brings."""

    def is_poor(self, position: int) -> bool:
        """Whether that place costs a life."""
        return position > (1 if self.grade is Grade.FINAL else LAST_GOOD_PLACE)

    def prize(self, position: int) -> int:
        if self.is_poor(position):
            return _CONSOLATION
        return _PRIZES[self.grade] - _LESS_FOR_A_PLACE * (position - 1)


def _others(season: Season) -> list[str]:
    """The rivals who are not the player's own runner, in an order that does not depend on which that is."""
    return [each for each in season.shuffled("finalist", RIVALS) if RIVALS[each].runner != season.runner]


def champion_of(season: Season) -> Rival:
    """The rival who waits in the final."""
    return RIVALS[_others(season)[0]]


def final_twist(season: Season) -> Twist:
    return season.drawn("final", FINAL_TWISTS)


def offers(season: Season) -> tuple[RouteOffer, ...]:
    """The races to pick from, the easiest first. The final is long or short."""
    grades = (Grade.FINAL,) * len(_FINALS) if season.is_at_final else (Grade.EASY, Grade.FAIR, Grade.TOUGH)
    return tuple(_offer(season, place, grade) for place, grade in enumerate(grades))


def _offer(season: Season, place: int, grade: Grade) -> RouteOffer:
    race, before = f"race:{len(season.finishes)}", season.number - 1
    key, kept = f"{race}:{place}", {CARDS[card].die: card for card in season.kept}
    drawn = (season.drawn(f"{key}:card:{n}", family) for n, family in enumerate(PUBLISHED_CARDS))
    cards = tuple(kept.get(CARDS[card].die, card) for card in drawn)
    length, laps = _FINALS[place] if season.is_at_final else season.drawn(f"{key}:length", _LENGTHS[before])
    if length == _SHIPPED:
        course = season.shuffled(f"{race}:course", SHIPPED)[place]
    else:
        course = Recipe.of(season.drawn(f"{key}:course", range(SEEDS)), length).id
    if grade is Grade.FINAL:
        champion = _opponent(
            season, key, champion_of(season), "master", cards, _CHAMPIONS_DICE, _CHAMPIONS_PERKS
        )
        return RouteOffer(grade, course, laps, cards, (champion,), final_twist(season), None)
    field, dice, perks = _GROWTH[before]
    rivals = zip(season.shuffled(f"{key}:rivals", _others(season)[1:]), _FIELDS[field + grade], strict=False)
    opponents = tuple(
        _opponent(season, key, RIVALS[rival], level, cards, dice + grade, perks) for rival, level in rivals
    )
    twists = {twist.perk.id: twist for twist in RACE_TWISTS}
    twist = twists[season.shuffled(f"{race}:twist", twists)[place]] if before or grade else None
    useful = (each for each, ware in WARES.items() if ware.die in (None, *kept) and each not in season.perks)
    prize = season.shuffled(f"{key}:prize", useful)[0] if grade is Grade.TOUGH else None
    return RouteOffer(grade, course, laps, cards, opponents, twist, prize)


def _opponent(
    season: Season, key: str, rival: Rival, level: str, cards: tuple[str, ...], dice: int, perks: int
) -> Opponent:
    kit, key = KITS[rival.runner], f"{key}:{rival.id}"
    worthy = [CARDS[card].die for card in cards if CARDS[card].price >= _CHEAPEST_FOR_A_RIVAL]
    pool = [CARDS[kit.card].die, *(season.drawn(f"{key}:{n}", worthy) for n in range(1, dice))][:dice]
    useful = (each for each, ware in WARES.items() if ware.die in (None, *pool) and each != kit.perk)
    has_its_own = level == "master" or Hardship.RIVALS_HAVE_KITS in season.hardships
    held = [kit.perk] * has_its_own + season.shuffled(key, useful)[:perks]
    return Opponent(rival, level, tuple(sorted(pool)), tuple(WARES[each].perk for each in held))


def kept_dice(dice: tuple[Die, ...], greys_gone: int = 0) -> Perk:
    counts = {**{die: dice.count(die) for die in dice}, Die.LIGHT_GREY: -greys_gone}
    tweaks = tuple(Tweak(Knob.STARTING_DICE, by, die) for die, by in sorted(counts.items()) if by)
    return Perk(KEPT_DICE, N_("Kept dice"), tweaks=tweaks)


def own_perks(season: Season) -> tuple[Perk, ...]:
    """What the player brings to every race: the perks, the kit's catch, and the dice."""
    dice = kept_dice(tuple(CARDS[card].die for card in season.kept), season.greys_gone)
    return (*(WARES[each].perk for each in season.perks), KITS[season.runner].catch, dice)


def setup_of(season: Season, offer: RouteOffer) -> Setup:
    """The race, with the player in seat 0."""
    twists = [each for each in (*rules_of(season.tier), offer.twist) if isinstance(each, Twist)]

    def twisted(side: Side) -> tuple[Perk, ...]:
        return tuple(twist.perk for twist in twists if twist.side in (side, Side.EVERYONE))

    perks = (
        (*own_perks(season), *twisted(Side.YOU)),
        *((*each.perks, kept_dice(each.dice), *twisted(Side.RIVALS)) for each in offer.opponents),
    )
    recipe = Recipe.from_id(offer.course)
    legs = (bare_course(recipe) if recipe else shipped_course(offer.course),) * offer.laps
    return Setup(SEASON, legs, tuple(CARDS[card] for card in offer.cards), perks=perks)
