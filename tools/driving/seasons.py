"""Seasons at stated stages, saved as the game would have saved them."""

from dataclasses import replace
from datetime import UTC, datetime
from functools import cache

from game.bots import make_bot
from game.cast import RUNNERS
from game.modes.season.career import Career, change_career
from game.modes.season.choices import MOST_OF_A_COLOUR, PickRoute, after
from game.modes.season.perks import MOST_PERKS, WARES
from game.modes.season.planning import plan_race
from game.modes.season.run import RACES, Finish, Season, Stage
from game.modes.season.twists import TIERS
from game.play.seats.entrant import Entrant
from game.play.words.cards import card_text
from game.play.words.perks import perk_text
from game.records import Record
from game.records.record import HUMAN
from game.rules import CARDS
from game.rules.cards import FAMILIES
from tools.driving.recorded_races import play_bots


def save(*seasons: Season) -> Season:
    """Make these the whole career. Gives the last."""
    change_career(lambda _career: Career(seasons))
    return seasons[-1]


def fresh() -> Season:
    return Season.begin("fresh", 1, RUNNERS[0], TIERS[0])


def _wordiest_perks() -> list[str]:
    return sorted(WARES, key=lambda perk: -len(perk_text(WARES[perk].perk)))


def _wordiest_cards() -> tuple[str, ...]:
    return tuple(max(family, key=lambda card: len(card_text(CARDS[card.id]))).id for family in FAMILIES)


def crowded(races_run: int = RACES - 2, stage: Stage = Stage.ROUTE) -> Season:
    """At the top tier, hinted, with every slot full and the wordiest perks and cards."""
    perks, places = _wordiest_perks(), (1, 3, 2, 1, 1)
    return replace(
        Season.begin("crowded", 1, RUNNERS[6], TIERS[-1]),
        stage=stage,
        lives=2,
        perks=tuple(perks[-MOST_PERKS:]),
        kept=_wordiest_cards()[: min(races_run + 1, RACES)],
        purse=12,
        finishes=tuple(Finish(0, place, 10, 3, place > 2) for place in places[:races_run]),
        met=tuple(perks[::2] + perks[-MOST_PERKS:]),
        is_hinted=True,
        began=datetime(2026, 12, 23, 12, tzinfo=UTC),
    )


def keeping() -> Season:
    """With as many of one colour as may be kept."""
    *others, full = _wordiest_cards()
    return replace(
        crowded(stage=Stage.KEEP), kept=(*others[:2], *[full] * MOST_OF_A_COLOUR), keepable=tuple(others)
    )


def shopping() -> Season:
    """With a prize to take, a slot for it, and too little money for some things."""
    perks = _wordiest_perks()
    season = replace(crowded(stage=Stage.SHOP), tier=TIERS[0], for_sale=tuple(perks[:5]), prize_perk=perks[0])
    return replace(season, perks=season.perks[1:], purse=min(WARES[each].price for each in perks[1:5]))


def past() -> list[Season]:
    """Wins up to the tier below the top, and then a loss, one given up and a hinted win."""
    won = replace(crowded(RACES, Stage.WON), is_hinted=False)
    lost = replace(crowded(2, Stage.LOST), id="lost", runner=RUNNERS[1], tier=1, lives=0, week="2026-W52")
    return [
        *(replace(won, id=f"won {tier}", tier=tier) for tier in TIERS[:-1]),
        lost,
        replace(fresh(), id="given up", stage=Stage.LOST),
        replace(won, id="hinted", is_hinted=True),
    ]


def racing() -> Season:
    """Its first race has been picked, and has no record yet."""
    return after(fresh(), PickRoute(0))


@cache
def _raced() -> Record:
    match = plan_race(racing(), Entrant(HUMAN)).match()
    return play_bots(match, [make_bot("baseline", 1, seat) for seat in range(len(match.record.runners))])


def raced() -> Record:
    """The finished record of that race."""
    return _raced().copy()
