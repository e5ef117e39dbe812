"""A Season in words."""

from collections import Counter
from typing import assert_never

from game.cast import runner_name
from game.i18n import N_, _, ngettext
from game.modes.season.career import Career
from game.modes.season.choices import (
    SMALL_SHOPS_MARKUP,
    BuyPerk,
    DropGrey,
    Purchase,
    price,
    purchases,
)
from game.modes.season.offers import Grade
from game.modes.season.perks import MOST_PERKS, WARES, Family
from game.modes.season.run import RACES, Season, Stage
from game.modes.season.twists import TIERS, Hardship, Side, Twist, rules_of
from game.play.words.cards import card_name
from game.play.words.perks import grey_words, perk_name, perk_text
from game.play.words.terms import listed, position_words
from game.rules import CARDS, Numbers
from game.rules.perks import Perk

NO_GHOST_YET = N_("A Season’s races have no ghosts until that Season is over.")
NO_TWIST = N_("No twist in this race.")
FIRST_TIER = N_("The Season as it comes, with no added rules.")
LOST_FINAL = N_("A lost final costs one life. While you have lives, you can race it again.")
FINALS = (
    (N_("The long final"), N_("It favours a strong build.")),
    (N_("The short final"), N_("It leaves more to luck.")),
)
"""The name of each of the final's offers, and what it favours."""
_GRADE_NAMES = {
    Grade.EASY: N_("An easy race"),
    Grade.FAIR: N_("A fair race"),
    Grade.TOUGH: N_("A tough race"),
}
FAMILY_NAMES = {
    Family.COLOUR: N_("One colour"),
    Family.GREYS: N_("Grey dice"),
    Family.HITS: N_("Many hits"),
    Family.BUST: N_("Risk"),
    Family.FANS: N_("Fans"),
    Family.CREDITS: N_("Money"),
    Family.SWORDS: N_("Swords"),
    Family.COURSE: N_("The course"),
}
# A rule's text is said to whoever has it.
_WHOSE = {
    Side.EVERYONE: N_("For everyone: {rule}"),
    Side.YOU: N_("For you alone: {rule}"),
    Side.RIVALS: N_("Your rivals’ rule, not yours: “{rule}”"),
}


def rule_words(rule: Twist | Hardship) -> tuple[str, str]:
    """The name of a twist or of a tier's rule, and what it does to whom."""
    match rule:
        case Twist(side, perk):
            return perk_name(perk), _(_WHOSE[side]).format(rule=perk_text(perk))
        case Hardship.RIVALS_HAVE_KITS:
            return _("Well Equipped"), _("Every rival has the perk of its own kit.")
        case Hardship.SMALL_SHOP:
            words = _("The shop has fewer perks for sale, and each costs {count}[prize] more.")
            return _("Bare Shelves"), words.format(count=SMALL_SHOPS_MARKUP)
        case Hardship.FEWER_LIVES:
            return _("Last Legs"), _("You start with one life fewer.")
        case _:
            assert_never(rule)


def tier_rules(tier: int) -> list[tuple[str, Twist | Hardship]]:
    """A tier's rules, its own first. Each has a title that names the tier it comes from, for its `{name}`."""
    numbered = zip(TIERS[1:], rules_of(tier), strict=False)
    return [(f"{tier_name(number)} · {{name}}", rule) for number, rule in numbered][::-1]


def rivals_perk_words(name: str, perk: Perk) -> str:
    return _("{rival}’s rule: “{rule}”").format(rival=name, rule=perk_text(perk))


def offer_name(grade: Grade, place: int) -> str:
    """The name of the race at this place among the offers."""
    return _(FINALS[place][0] if grade is Grade.FINAL else _GRADE_NAMES[grade])


def greys_words() -> str:
    """The dice that every kit adds to, for one who has seen none yet."""
    counts = sorted(Counter(Numbers().starting_dice).items())
    dice = listed([f"{count} {grey_words(die, count)}" for die, count in counts])
    return _("Every runner also has {dice}. Grey dice are weak, and mostly blank.").format(dice=dice)


def tier_name(tier: int) -> str:
    return _("Tier {number}").format(number=tier)


def season_name(season: Season) -> str:
    return _("Weekly Season {week}").format(week=season.week) if season.week else _("Season")


def runner_words(season: Season) -> str:
    return f"{runner_name(season.runner)} · {tier_name(season.tier)}"


def race_words(number: int) -> str:
    return (
        _("The final")
        if number >= RACES
        else _("Race {number} of {total}").format(number=number, total=RACES)
    )


def state_words(season: Season) -> str:
    """What comes next in a Season, or how it ended."""
    match season.stage:
        case Stage.ROUTE | Stage.RACE:
            return race_words(season.number)
        case Stage.KEEP:
            return _("Keep a die")
        case Stage.SHOP:
            return _("The shop")
        case Stage.WON:
            return _("Champion!")
        case Stage.LOST if season.lives:
            return _("Given up")
        case Stage.LOST if len(season.finishes) >= RACES:
            return _("Out in the final")
        case Stage.LOST:
            return _("Out in race {number}").format(number=len(season.finishes))
        case _:
            assert_never(season.stage)


def hint_cost(season: Season) -> str:
    if season.week:
        return _("A hint, or a bot in your seat, marks this week’s result as hinted.")
    return _("A hint, or a bot in your seat, marks the whole Season as hinted. A hinted win opens no tier.")


def locked_words(runner: str, tier: int) -> str:
    words = _("To open it, win tier {number} as {runner}, with no hints.")
    return words.format(number=tier - 1, runner=runner_name(runner))


def why_not(season: Season, purchase: Purchase) -> str:
    """Why the shop will not do this. Empty if it will."""
    if purchase in purchases(season):
        short = price(season, purchase) - season.purse
        return _("You need {count}[prize] more.").format(count=short) if short > 0 else ""
    if isinstance(purchase, BuyPerk):
        return _("You hold {count} perks. Sell one first.").format(count=MOST_PERKS)
    if isinstance(purchase, DropGrey):
        return _("No more grey dice can go.")
    return _("You can hold no more.")


def opened_words(career: Career, season: Season) -> list[str]:
    """What a Season that is over added to those that ended before it."""
    ended = career.history
    before = Career(tuple(ended[ended.index(season) + 1 :] if season in ended else ended))
    lines, names = [], {"number": season.tier + 1, "runner": runner_name(season.runner)}
    if season.stage is Stage.WON and not season.week and season.tier > before.best_tier(season.runner):
        if season.is_hinted:
            lines.append(_("[hint] This win was hinted, so it opens no tier."))
        elif season.tier == TIERS[-1]:
            lines.append(_("[crown] {runner} has won every tier!").format(**names))
        else:
            lines.append(_("[tier] Tier {number} is open for {runner}.").format(**names))
    elif season.is_hinted:
        lines.append(_("[hint] This Season was hinted."))
    if met := len(set(season.met) - before.perks_met):
        words = ngettext(
            "[perk] {count} new perk is in your collection.",
            "[perk] {count} new perks are in your collection.",
            met,
        )
        lines.append(words.format(count=met))
    if season.stage is Stage.WON and (won := len(set(season.perks) - before.perks_won_with)):
        words = ngettext(
            "[trophy] {count} perk has its first win.", "[trophy] {count} perks have their first win.", won
        )
        lines.append(words.format(count=won))
    return lines


def places_words(season: Season) -> str:
    return ", ".join(position_words(finish.position) for finish in season.finishes) or "–"


def shared_words(season: Season) -> str:
    """A result to copy, in plain text."""
    perks = ", ".join(perk_name(WARES[each].perk) for each in season.perks)
    dice = ", ".join(card_name(CARDS[each]) for each in season.kept)
    return "\n".join(
        [
            f"Cubitos · {season_name(season)}",
            f"{runner_words(season)} · {state_words(season)}",
            _("Places: {places}").format(places=places_words(season)),
            _("Perks: {perks}").format(perks=perks or "–"),
            _("Dice: {dice}").format(dice=dice),
            _("With hints") if season.is_hinted else _("With no hints"),
        ]
    )
