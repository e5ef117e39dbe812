"""What the editor calls each choice, and the sentence that explains it."""

from typing import Any, NamedTuple

from game.i18n import N_, _
from game.play.words.cards import dice_icons
from game.rules import Die
from game.rules.vocabulary import Clause, Deed, Fight, Measure, When


class Term(NamedTuple):
    name: str
    about: str


COLOUR_NAMES = {
    Die.WHITE: N_("White"),
    Die.BROWN: N_("Brown"),
    Die.RED: N_("Red"),
    Die.GREEN: N_("Green"),
    Die.ORANGE: N_("Orange"),
    Die.PURPLE: N_("Purple"),
    Die.YELLOW: N_("Yellow"),
    Die.BLUE: N_("Blue"),
}
CARD_NAMES = {
    Die.WHITE: N_("Turbo Cat"),
    Die.BROWN: N_("Turbo Dog"),
    Die.RED: N_("Turbo Knight"),
    Die.GREEN: N_("Turbo Pineapple"),
    Die.ORANGE: N_("Turbo Beaver"),
    Die.PURPLE: N_("Turbosaurus"),
    Die.YELLOW: N_("Turbo Cheese"),
    Die.BLUE: N_("Turbo Llama"),
}
"""What a new card is called until the player names it."""
FIGHTS = {
    Fight.MOST: Term(
        N_("Most [sword]"), N_("The card acts for the one with most [sword]. A tie goes by turn order.")
    ),
    Fight.MOST_ALONE: Term(
        N_("Most [sword], no tie"),
        N_("The card acts for the one with most [sword], and in a tie for nobody."),
    ),
    Fight.BEATS_A_RIVAL: Term(
        N_("Beat any rival"), N_("The card acts for everyone who has more [sword] than some rival.")
    ),
}
FIELDS = {
    "when": Term(N_("When"), ""),
    "deed": Term(N_("What it does"), ""),
    "die": Term(N_("Which die"), N_("The colour of the dice that this line is about.")),
    "amount": Term(N_("How many"), N_("The line does this much each time that it acts.")),
    "per": Term(N_("Paid per"), N_("Choose something to count, and the line pays for each one.")),
    "every": Term(N_("For every"), N_("It takes this many to be paid once. Any left over pay nothing.")),
    "only_if": Term(N_("Only with"), N_("Choose something that you must have, or the line does nothing.")),
    "at_least": Term(N_("At least"), N_("With fewer than this, the line does nothing.")),
}
"""A line's controls, from the top down. Where a value has a sentence of its own, that is shown."""

_MOMENTS = {
    When.RUN: Term(N_("When you run"), N_("It acts once you have passed. After a bust it does nothing.")),
    When.NOW: Term(
        N_("At once"), N_("It acts as soon as the die lands on its symbol, while you still roll.")
    ),
    When.PUSH: Term(
        N_("After each push"), N_("While the die is in Active, it acts after each push with no bust.")
    ),
    When.AFTER_MOVE: Term(N_("After you move"), N_("It acts when your runner has stopped, before you shop.")),
    When.USE: Term(N_("When you choose"), N_("While the die is in Active, you may use it as you roll.")),
}
_DEEDS = {
    Deed.FEET: Term(N_("Gain [foot] feet"), N_("Each [foot] runs one space.")),
    Deed.WATER_FEET: Term(
        N_("Gain [water-foot] water feet"), N_("Each [water-foot] runs one space, on water or land.")
    ),
    Deed.COINS: Term(N_("Gain [coin] coins"), N_("[coin] is money for this round only.")),
    Deed.CREDITS: Term(
        N_("Gain [credit] credits"), N_("[credit] is money that you keep, even after a bust.")
    ),
    Deed.FANS: Term(
        N_("Win [fan] fans"), N_("You go up the fan track, and take its [hand] but not its [credit].")
    ),
    Deed.ROLL: Term(N_("Roll more dice"), N_("You may roll more dice from Draw, with no risk.")),
    Deed.SHOW_FACE: Term(N_("Turn a miss"), N_("A die in Roll becomes a hit, on a face that you choose.")),
    Deed.STEP: Term(
        N_("Step a space"), N_("Your runner may step at once, and stays there even if you bust.")
    ),
    Deed.REWARD: Term(
        N_("Take a reward nearby"), N_("You may take the reward of a space that you are not on.")
    ),
    Deed.GAIN_DIE: Term(N_("Gain a die"), N_("You may take a die from the supply without paying.")),
    Deed.LOSE_MISS: Term(
        N_("Lose a miss"), N_("You may be rid of a weak die, so that better ones come round sooner.")
    ),
    Deed.FREE_DICE: Term(
        N_("Draw dice free"), N_("Next round you draw dice of one colour on top of your limit.")
    ),
    Deed.REROLL: Term(
        N_("Roll it again"), N_("The die joins your next push, which makes a bust less likely.")
    ),
    Deed.SHIELD: Term(N_("Make a push safe"), N_("Your next push cannot bust.")),
    Deed.RESCUE: Term(N_("Stop a bust"), N_("You give up the die for good, and keep your other hits.")),
    Deed.LOSE_THIS: Term(
        N_("Catch: lose the die"), N_("The die goes back to the supply, so the card can be cheap.")
    ),
    Deed.GAIN_GREY: Term(
        N_("Catch: gain a grey"), N_("A weak die joins yours, so better ones come round later.")
    ),
    Deed.MUST_PUSH: Term(N_("Catch: must push"), N_("You may not pass until you have pushed once more.")),
}
_MEASURES = {
    Measure.POWER: Term(
        N_("The [power] face"), N_("The line acts only when the die lands on its [power] face.")
    ),
    Measure.HITS: Term(N_("Hits"), N_("It counts all your dice in Active, this one too.")),
    Measure.COLOURS: Term(
        N_("Colours in Active"), N_("It counts the colours in Active. The greys are one colour.")
    ),
    Measure.FANS: Term(N_("Your [fan]"), N_("It counts the fans that you have won so far.")),
    Measure.LINES_AHEAD: Term(
        N_("[red-line] ahead"), N_("It counts the red lines left on this lap, so it is best early.")
    ),
    Measure.RIVALS_AHEAD: Term(
        N_("Rivals ahead"), N_("It counts up to 3 rivals who were ahead of you as the round began.")
    ),
    Measure.RIVALS_BEATEN: Term(N_("Rivals beaten"), N_("It counts up to 3 rivals who have fewer [sword].")),
    Measure.DIE_LOST: Term(N_("A die lost"), N_("The line acts only if you have lost a die this round.")),
}


def colour_name(die: Die) -> str:
    return f"{dice_icons(die)} {_(COLOUR_NAMES[die])}" if die in COLOUR_NAMES else dice_icons(die)


def term(field: str, value: Any) -> Term:
    """The name of a field's value and what it means, translated."""
    about = _(FIELDS[field].about)
    match value:
        case When():
            found = _MOMENTS[value]
        case Deed():
            found = _DEEDS[value]
        case Measure() if value in _MEASURES:
            found = _MEASURES[value]
        case Measure():
            dice = dice_icons(None if value is Measure.GREY else Die[value.name])
            about = _("It counts your {dice} in Active, whatever face they show.")
            return Term(_("{dice} in Active").format(dice=dice), about.format(dice=dice))
        case Die():
            return Term(colour_name(value), about)
        case _:
            return Term("—" if value is None else str(value), about)
    return Term(_(found.name), _(found.about))


def about_field(field: str, line: Clause) -> str:
    if field == "amount" and line.deed is Deed.REWARD:
        return _("The reward may be this many spaces away.")
    return term(field, getattr(line, field)).about
