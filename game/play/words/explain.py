"""What each thing in a race is, for a person who asks."""

from game.i18n import N_, _
from game.play.prompts.controls import Sheet
from game.play.shown.perks import payouts_so_far, perks_of, perks_of_every_rival
from game.play.shown.state import Shown, ShownSeat
from game.play.words import terms as words
from game.play.words.cards import card_text
from game.play.words.examples import EXAMPLES
from game.play.words.perks import payout_words, perk_name, perk_text
from game.rules import COLOURS, Card, Die, Piece, Setup, Zone
from game.rules.course import Course, Terrain
from game.rules.perks import Perk

_ZONES = {
    Zone.DRAW: N_("You choose each round’s dice from here. When it runs out, Discard refills it."),
    Zone.ROLL: N_("The dice that you roll. Misses stay here, even into the next round."),
    Zone.ACTIVE: N_("Your hits. They pay when you pass. With {count} or more you are at risk of a bust."),
    Zone.DISCARD: N_("Used and new dice wait here until Draw runs out."),
}
_COUNTERS = {
    "finish": (N_("Position"), N_("Steps to the finish: {steps}.")),
    "hand": (
        N_("Limit"),
        N_(
            "The dice that you draw up to: {base} + {hands}[hand] + {lines}[red-line] "
            "between you and the leader = {total}."
        ),
    ),
    "credit": (
        N_("Credits"),
        N_("Money that you keep from round to round. Unspent [coin] vanish: they never become [credit]."),
    ),
    "fan": (
        N_("Fans"),
        N_("A bust wins you a fan, which pays its gift at once. None is for sale. Next: {gift}."),
    ),
}
_TOTALS = N_("Each [foot] runs a space; {price}[money] buys one more. [coin] is money for this round only.")
_TERRAINS = {
    Terrain.TRACK: (N_("Track"), ""),
    Terrain.WATER: (N_("Water"), N_("Only a [water-foot] can enter it.")),
    Terrain.START: (N_("Start"), N_("The whole area is one space.")),
    Terrain.FINISH: (
        N_("Finish"),
        N_("When anyone ends the last lap, the round is played out. The furthest wins."),
    ),
}


def example_words(card: Card) -> str:
    """Empty for a player's own card."""
    return "" if card.is_own else _("Example: {example}").format(example=_(EXAMPLES[card.id]))


def card_sheet(shown: Shown, die: Die) -> Sheet:
    """What the card itself does not say. For one's own that may be its text, which can outgrow the card."""
    card = shown.setup.card(die)
    about = f"{example_words(card) or card_text(card)} {stock_words(shown, die)}"
    return Sheet(words.die_title(shown.setup, die), text=about, faces=die)


def die_sheet(setup: Setup, die: Die, note: str = "") -> Sheet:
    if die in COLOURS:
        does = f"{words.card_words(setup, die)}\n{example_words(setup.card(die))}"
    else:
        does = (
            _("An extra die, which goes round the table. Ties are settled from its holder.")
            if die is Die.START
            else ""
        )
    return Sheet(words.die_title(setup, die), text=f"{note} {does}".strip(), faces=die)


def piece_note(piece: Piece) -> str:
    return " ".join([*[_("Borrowed for this round.")] * piece.borrowed, *[_("Already used.")] * piece.used])


def zone_sheet(setup: Setup, zone: Zone | None) -> Sheet:
    if zone is None:
        return Sheet(_("[die] All dice"), text=_("Every die that this runner owns, wherever it lies."))
    about = _(_ZONES[zone]).format(count=setup.numbers.at_risk_from)
    return Sheet(f"[{zone.id}] {_(words.ZONE_NAMES[zone])}", text=about)


def stock_words(shown: Shown, die: Die) -> str:
    about = _("Costs {price}[money]; {count} left.")
    return about.format(price=shown.setup.prices[die], count=shown.supply[die])


def counter_sheets(setup: Setup, state: ShownSeat) -> dict[str, Sheet]:
    """The explanations of a seat's counters, by the name of each counter's icon."""
    figures = {
        "steps": max(0, setup.track.steps_to_go(state.place)),
        "base": state.limit.base,
        "hands": state.limit.hand_tokens,
        "lines": state.limit.red_lines,
        "total": state.limit.total,
        "gift": words.gift_words(setup.numbers.next_fan(state.fans)),
    }
    return {
        mark: Sheet(f"[{mark}] {_(title)}", text=_(text).format(**figures))
        for mark, (title, text) in _COUNTERS.items()
    }


def totals_sheet(setup: Setup) -> Sheet:
    return Sheet(_("What the hits are worth"), text=_(_TOTALS).format(price=setup.numbers.foot_price))


def perk_sheet(shown: Shown, seat: int, perk: Perk) -> Sheet:
    """One of the seat's own perks, or else one that all its rivals have."""
    title, does = f"[perk] {perk_name(perk)}", perk_text(perk)
    if perk not in perks_of(shown.setup, seat):
        return Sheet(title, text=_("Your rivals’ rule, not yours: “{rule}”").format(rule=does))
    if perk in perks_of_every_rival(shown.setup, seat):
        does = _("{rule} Every rival has it too.").format(rule=does)
    paid = payouts_so_far(shown, seat).get(perk)
    return Sheet(title, text=f"{does}\n{payout_words(perk, paid)}" if paid else does)


def perk_lines(setup: Setup, seat: int) -> list[str]:
    """A runner's perks, for a rival to read."""
    words = _("[perk] {perk}: “{rule}”")
    return [words.format(perk=perk_name(perk), rule=perk_text(perk)) for perk in perks_of(setup, seat)]


def space_sheet(course: Course, number: int) -> Sheet:
    space, steps_left = course.spaces[number], course.steps_left[number]
    title, about = _TERRAINS[space.terrain]
    lines = [_(about)]
    if space.rewards:
        lines.append(_("Only if you stop here: {reward}").format(reward=words.rewards_words(space)))
    if space.jetpack:
        lines.append(_("[jetpack] Cross it from any side, and the steps left double, even bought ones."))
    for shortcut in space.shortcuts[:2]:
        price = words.shortcut_price(shortcut)
        lines.append(_("[shortcut] Jump to the end of the arrow for {price}.").format(price=price))
    if 0 < steps_left < len(course.spaces):
        lines.append(_("Steps to the finish: {steps}.").format(steps=steps_left))
    return Sheet(_(title), text=" ".join(filter(None, lines)))
