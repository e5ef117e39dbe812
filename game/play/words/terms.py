"""The game's things in a player's words, with icons."""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import assert_never

from game.i18n import N_, _, ngettext
from game.play.words.cards import card_name, card_text
from game.play.words.marks import GAIN_ICONS, MARKS
from game.rules import Die, Effect, Face, Gain, Setup, Zone
from game.rules.course import Reward, RewardKind, Shortcut, Space
from game.rules.numbers import pay_of
from game.rules.vocabulary import Deed

ZONE_NAMES = {
    Zone.DRAW: N_("Draw"),
    Zone.ROLL: N_("Roll"),
    Zone.ACTIVE: N_("Active"),
    Zone.DISCARD: N_("Discard"),
}

_PLAIN_DICE = {
    Die.LIGHT_GREY: N_("Light grey die"),
    Die.DARK_GREY: N_("Dark grey die"),
    Die.START: N_("Start die"),
}


def use_words(effect: Effect) -> str:
    """The words on the button that uses an ability."""
    match effect:
        case Effect.REROLL:
            return _("Add it to your push")
        case Effect.SHIELD:
            return _("Make the push safe")
        case Effect.BORROW:
            return _("Borrow a die")
        case Effect.SACRIFICE:
            return _("Lose it and go on")
        case Effect.ROLL_GREYS:
            return _("Roll all greys")
        case Effect.MUST_PUSH | Effect.DOUBLE_SWORDS | Effect.KEEP_DICE | Effect.FREE_DICE | Effect.NO_LIMIT:
            return _("Use")
        case _:
            assert_never(effect)


def seat_mark(seat: int) -> str:
    return f"[seat-{seat + 1}]"


def listed(things: Sequence[str]) -> str:
    if len(things) < 2:
        return "".join(things)
    return _("{some} and {last}").format(some=", ".join(things[:-1]), last=things[-1])


def die_mark(die: Die) -> str:
    return f"[die-{die.id}]"


def die_name(setup: Setup, die: Die) -> str:
    """A die's name. A coloured die goes by that of its card."""
    return _(_PLAIN_DICE[die]) if die in _PLAIN_DICE else card_name(setup.card(die))


def die_title(setup: Setup, die: Die) -> str:
    return f"{die_mark(die)}\N{NO-BREAK SPACE}{die_name(setup, die)}"


def face_name(setup: Setup, die: Die, face: Face) -> str:
    """A die's name, and the face that it shows if it shows one."""
    return f"{die_name(setup, die)}, {face_marks(setup, die, face)}" if face else die_name(setup, die)


def dice_marks(dice: Iterable[Die]) -> str:
    counts = sorted(Counter(dice).items())
    return " ".join(f"{count if count > 1 else ''}{die_mark(die)}" for die, count in counts)


def gain_marks(gain: Gain) -> str:
    amounts = ((getattr(gain, name), icon) for name, icon in GAIN_ICONS.items())
    return " ".join(f"{amount}[{icon}]" for amount, icon in amounts if amount)


def gift_words(gift: Gain) -> str:
    """What a step of the fan track pays, which may be nothing."""
    return gain_marks(gift) or _("nothing")


def has_power(setup: Setup, die: Die) -> bool:
    """Whether the power symbol does more, in this race, than the plain one."""
    return die in setup.card_of and "[power]" in card_text(setup.card(die))


def swims_by_perk(setup: Setup) -> bool:
    return any(clause.deed is Deed.WATER_FEET for perk in setup.acting for clause in perk.clauses)


def can_swim(setup: Setup) -> bool:
    """Whether any card of this race, or a perk of the seat whose set-up it is, gives a water foot."""
    return swims_by_perk(setup) or any("[water-foot]" in card_text(card) for card in setup.cards)


def card_words(setup: Setup, die: Die) -> str:
    """A card's text, after the face that sets it off."""
    words = _("When it rolls {symbol}: {effect}")
    return words.format(symbol=f"[{MARKS[die]}]", effect=card_text(setup.card(die)))


def shown_face(setup: Setup, die: Die, face: Face) -> Face:
    return Face.SYMBOL if face is Face.POWER and not has_power(setup, die) else face


def face_marks(setup: Setup, die: Die, face: Face) -> str:
    face = shown_face(setup, die, face)
    if face in (Face.SYMBOL, Face.POWER):
        return f"[{MARKS[die]}]" + "[power]" * (face is Face.POWER)
    return gain_marks(pay_of(face))


def percent(chance: Fraction | float) -> str:
    """A chance as a percentage, never 0% or 100% for what is not certain."""
    rounded = round(chance * 100)
    if rounded == 0 < chance:
        return "<1%"
    return ">99%" if rounded == 100 and chance < 1 else f"{rounded}%"


def reward_words(reward: Reward) -> str:
    match reward.kind:
        case RewardKind.CREDITS:
            return _("Gain {things}.").format(things=f"{reward.amount}[credit]")
        case RewardKind.FAN:
            return _("Gain {things}.").format(things="1[fan]")
        case RewardKind.LOSE_DIE:
            count = reward.amount or 1
            words = ngettext(
                "You may be rid of any {count} die.", "You may be rid of any {count} dice.", count
            )
            return words.format(count=count)
        case RewardKind.GAIN_DIE if reward.amount is not None:
            return _("A free die, worth up to {price}.").format(price=reward.amount)
        case RewardKind.GAIN_DIE:
            return _("Gain any die.")
        case _:
            assert_never(reward.kind)


def rewards_words(space: Space) -> str:
    return " ".join(map(reward_words, space.rewards[:4]))


def shortcut_price(shortcut: Shortcut, gap: str = " ") -> str:
    """What a shortcut costs. `gap` stands before the "or" of two prices."""
    prices = ((shortcut.money, "money"), (shortcut.feet, "foot"))
    first, *others = [f"{price}[{mark}]" for price, mark in prices if price is not None] or [""]
    return gap.join([first, *(_("or {price}").format(price=other) for other in others)])


def run_words(steps: int) -> str:
    if not steps:
        return _("Stay here")
    return ngettext("Run {count} space", "Run {count} spaces", steps).format(count=steps)


def headway_words(steps: int, nearer: int) -> str:
    """What a run of so many steps does to the steps to go. Empty if each is a step nearer."""
    if nearer == steps:
        return ""
    if nearer < 0:
        return _("{count} further from the finish").format(count=-nearer)
    if not nearer:
        return _("no nearer the finish")
    words = _("{count} nearer the finish") if nearer > steps else _("only {count} nearer the finish")
    return words.format(count=nearer)


def distance_words(to_go: int) -> str:
    if to_go > 0:
        return ngettext("{count} to go", "{count} to go", to_go).format(count=to_go)
    return _("{count} past the line").format(count=-to_go) if to_go else _("Finish!")


def position_words(position: int) -> str:
    return (_("1st"), _("2nd"), _("3rd"), _("4th"), _("5th"), _("6th"), _("7th"), _("8th"))[position - 1]
