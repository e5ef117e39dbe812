"""What a player can choose between a Season's races. A choice is legal when it is among `options`."""

from dataclasses import dataclass, replace
from typing import assert_never

from game.modes.season.offers import offers
from game.modes.season.perks import MOST_PERKS, WARES
from game.modes.season.run import MOST_LIVES, Finish, Season, Stage
from game.modes.season.twists import Hardship
from game.rules import CARDS
from game.rules.state import Table

_PERKS_FOR_SALE, _IN_A_SMALL_SHOP = 4, 2
SMALL_SHOPS_MARKUP = 2
_GREY_PRICE, _LIFE_PRICE = 2, 7
MOST_GREYS_GONE = 4
MOST_OF_A_COLOUR = 2
"""Without it, five of the dearest die would always be best."""
_DEAREST_DIE, _PRICE_FOR_A_PRIZE = 15, 3


@dataclass(frozen=True)
class PickRoute:
    offer: int


@dataclass(frozen=True)
class KeepDie:
    card: str


@dataclass(frozen=True)
class BuyPerk:
    perk: str


@dataclass(frozen=True)
class SellPerk:
    perk: str


@dataclass(frozen=True)
class DropGrey:
    """Be rid of a light grey die for good."""


@dataclass(frozen=True)
class BuyLife:
    pass


@dataclass(frozen=True)
class Restock:
    """See other perks. It is dearer each time in one visit."""


@dataclass(frozen=True)
class MoveOn:
    """Keep no die, or leave the shop."""


Purchase = BuyPerk | SellPerk | DropGrey | BuyLife | Restock
Choice = PickRoute | KeepDie | Purchase | MoveOn


def price(season: Season, purchase: Purchase) -> int:
    """What it takes from the purse. A sale takes less than nothing."""
    match purchase:
        case BuyPerk(perk):
            markup = SMALL_SHOPS_MARKUP if Hardship.SMALL_SHOP in season.hardships else 0
            return 0 if perk == season.prize_perk else WARES[perk].price + markup
        case SellPerk(perk):
            return -(WARES[perk].price // 2)
        case DropGrey():
            return _GREY_PRICE + season.greys_gone
        case BuyLife():
            return _LIFE_PRICE
        case Restock():
            return 1 + season.restocks
        case _:
            assert_never(purchase)


def bonus_for(choice: KeepDie | MoveOn) -> int:
    """The prize money for making do with a cheaper die, or with none."""
    return (
        max(0, _DEAREST_DIE - (CARDS[choice.card].price if isinstance(choice, KeepDie) else 0))
        // _PRICE_FOR_A_PRIZE
    )


def purchases(season: Season) -> list[Purchase]:
    """All that the shop would do, money aside."""
    return [
        *map(BuyPerk, season.for_sale if len(season.perks) < MOST_PERKS else ()),
        *map(SellPerk, season.perks),
        *[DropGrey()] * (season.greys_gone < MOST_GREYS_GONE),
        *[BuyLife()] * (season.lives < MOST_LIVES),
        Restock(),
    ]


def options(season: Season) -> list[Choice]:
    match season.stage:
        case Stage.ROUTE:
            return [PickRoute(place) for place in range(len(offers(season)))]
        case Stage.KEEP:
            return [*map(KeepDie, season.keepable), MoveOn()]
        case Stage.SHOP:
            return [*(each for each in purchases(season) if price(season, each) <= season.purse), MoveOn()]
        case Stage.RACE | Stage.WON | Stage.LOST:
            return []
        case _:
            assert_never(season.stage)


def after(season: Season, choice: Choice) -> Season:
    """The Season once a choice is made. Raises `ValueError` for one that is not among the options."""
    if choice not in options(season):
        raise ValueError(f"{choice} is not an option")
    if isinstance(choice, Purchase):
        season = replace(season, purse=season.purse - price(season, choice))
    match choice:
        case PickRoute(offer):
            return replace(season, stage=Stage.RACE, offer=offer)
        case KeepDie(card):
            return _in_the_shop(
                replace(season, kept=(*season.kept, card), purse=season.purse + bonus_for(choice))
            )
        case MoveOn() if season.stage is Stage.KEEP:
            return _in_the_shop(replace(season, purse=season.purse + bonus_for(choice)))
        case MoveOn():
            return replace(season, stage=Stage.ROUTE, for_sale=(), prize_perk=None, restocks=0)
        case BuyPerk(perk):
            left = tuple(each for each in season.for_sale if each != perk)
            prize = None if perk == season.prize_perk else season.prize_perk
            return replace(season, perks=(*season.perks, perk), for_sale=left, prize_perk=prize)
        case SellPerk(perk):
            return replace(season, perks=tuple(each for each in season.perks if each != perk))
        case DropGrey():
            return replace(season, greys_gone=season.greys_gone + 1)
        case BuyLife():
            return replace(season, lives=season.lives + 1)
        case Restock():
            return _in_the_shop(replace(season, restocks=season.restocks + 1))
        case _:
            assert_never(choice)


def _in_the_shop(season: Season) -> Season:
    prize = (season.prize_perk,) if season.prize_perk else ()
    order = season.shuffled(f"shop:{len(season.finishes)}:{season.restocks}", WARES)
    fresh = [each for each in order if each not in (*season.perks, *season.for_sale, *prize)]
    # One perk may tempt the player to a new colour. More would only fill the shelf.
    colours = {None, *(CARDS[card].die for card in season.kept)}
    for other in [each for each in fresh if WARES[each].die not in colours][1:]:
        fresh.remove(other)
    count = _IN_A_SMALL_SHOP if Hardship.SMALL_SHOP in season.hardships else _PERKS_FOR_SALE
    for_sale = (*prize, *fresh[:count])
    met = tuple(dict.fromkeys((*season.met, *for_sale)))
    return replace(season, stage=Stage.SHOP, keepable=(), for_sale=for_sale, met=met)


def after_race(season: Season, table: Table | None) -> Season:
    """The Season once its race has ended at this table. With none, the race was given up."""
    assert season.stage is Stage.RACE and season.offer is not None
    offer = offers(season)[season.offer]
    position = table.position(0) if table else len(offer.opponents) + 1
    pool = {piece.die for piece in table.players[0].pool if not piece.borrowed} if table else set()
    is_poor, was_final = offer.is_poor(position), season.is_at_final
    finish = Finish(
        season.offer, position, table.round if table else 0, offer.prize(position) * bool(table), is_poor
    )
    season = replace(
        season,
        finishes=(*season.finishes, finish),
        lives=season.lives - is_poor,
        purse=season.purse + finish.prize,
        offer=None,
        record=None,
        prize_perk=offer.prize_perk if position == 1 else None,
    )
    if not season.lives or (was_final and not is_poor):
        return replace(season, stage=Stage.WON if season.lives else Stage.LOST)
    owned = (card for card in offer.cards if CARDS[card].die in pool)
    keepable = tuple(card for card in owned if season.kept.count(card) < MOST_OF_A_COLOUR)
    return (
        replace(season, stage=Stage.KEEP, keepable=keepable)
        if keepable and not was_final
        else _in_the_shop(season)
    )
