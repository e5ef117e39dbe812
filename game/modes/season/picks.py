"""How a bot chooses between a Season's races."""

from collections import Counter
from math import inf
from random import Random

from game.modes.season import choices
from game.modes.season.choices import BuyLife, BuyPerk, Choice, DropGrey, KeepDie, MoveOn, PickRoute, SellPerk
from game.modes.season.offers import Grade, offers
from game.modes.season.perks import MOST_PERKS, WARES, Family
from game.modes.season.run import Season, Stage
from game.rules import CARDS

_BOLD_FROM_LIVES = {"easy": inf, "normal": 4, "hard": 3, "master": 3}
"""The lives with which a level takes on the tough race. With one fewer, it takes the fair one."""
_TIERS_FOR_A_LIFE = 2
"""For each so many tiers, it wants one life more."""
_FOR_EACH_DIE, _WITH_NO_DIE, _FOR_EACH_RELATIVE = 0.35, 0.55, 0.15
_WORTH_BUYING, _WORTH_A_SWAP = 2.4, 1.5


def random_pick(season: Season, chance: Random) -> Choice:
    """Any option but a sale, which nobody would make blindly."""
    return chance.choice([each for each in choices.options(season) if not isinstance(each, SellPerk)])


def best_pick(season: Season, level: str) -> Choice:
    options = choices.options(season)
    if season.stage is Stage.ROUTE:
        spare = (
            season.lives
            - _BOLD_FROM_LIVES.get(level, _BOLD_FROM_LIVES["easy"])
            - season.tier // _TIERS_FOR_A_LIFE
        )
        grade = Grade.TOUGH if spare >= 0 else Grade.FAIR if spare == -1 else Grade.EASY
        return PickRoute(next((n for n, each in enumerate(offers(season)) if each.grade is grade), 0))
    if season.stage is Stage.KEEP:
        return KeepDie(max(season.keepable, key=lambda card: _worth_of_a_die(season, card)))
    return _best_purchase(season, options)


def _worth_of_a_die(season: Season, card: str) -> float:
    """Its price with its bonus, and more for each perk that needs its colour."""
    return (
        CARDS[card].price
        + 2 * choices.bonus_for(KeepDie(card))
        + 3 * sum(WARES[perk].die is CARDS[card].die for perk in season.perks)
    )


def _worth_of_a_perk(season: Season, perk: str) -> float:
    """Its price, for the dice that it needs and the perks that it goes with."""
    ware, dice = WARES[perk], Counter(CARDS[card].die for card in season.kept)
    relatives = sum(
        WARES[other].family is ware.family is not Family.COLOUR for other in season.perks if other != perk
    )
    fit = 1 if ware.die is None else _WITH_NO_DIE + _FOR_EACH_DIE * dice[ware.die]
    return ware.price * (fit + _FOR_EACH_RELATIVE * relatives)


def _best_purchase(season: Season, options: list[Choice]) -> Choice:
    def worth(perk: str) -> float:
        return _worth_of_a_perk(season, perk)

    if season.lives <= 1 + season.is_at_final and BuyLife() in options:
        return BuyLife()
    is_full, weakest = len(season.perks) == MOST_PERKS, min(season.perks, key=worth, default="")
    purse = season.purse - (choices.price(season, SellPerk(weakest)) if is_full else 0)
    affordable = [perk for perk in season.for_sale if choices.price(season, BuyPerk(perk)) <= purse]
    if best := max(affordable, key=worth, default=None):
        if is_full and worth(best) >= worth(weakest) + _WORTH_A_SWAP:
            return SellPerk(weakest)
        if not is_full and (worth(best) >= _WORTH_BUYING or best == season.prize_perk or season.is_at_final):
            return BuyPerk(best)
    spare_money = (BuyLife(), DropGrey()) if is_full or season.is_at_final else ()
    return next((each for each in spare_money if each in options), MoveOn())
