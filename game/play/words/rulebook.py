"""The rules as the game tells them: a few pages of three illustrated points."""

from dataclasses import dataclass, replace

from game.i18n import N_, _
from game.play.words.terms import dice_marks
from game.rules import Numbers
from game.rules.dice import Die, Face


@dataclass(frozen=True)
class Posing:
    pose: str


Illustration = str | tuple[Die, Face] | Posing
"""An icon's name, a die that shows a face, or a runner in a pose."""


@dataclass(frozen=True)
class Paragraph:
    figures: tuple[Illustration, ...]
    title: str
    words: str


@dataclass(frozen=True)
class Page:
    title: str
    points: tuple[Paragraph, ...]


_MISS, _DARK_MISS = (Die.LIGHT_GREY, Face.BLANK), (Die.DARK_GREY, Face.BLANK)
_COIN, _FOOT = (Die.LIGHT_GREY, Face.COIN), (Die.DARK_GREY, Face.FOOT)
_CAT, _LLAMA = (Die.WHITE, Face.SYMBOL), (Die.BLUE, Face.SYMBOL)
_THEN = "arrow-right"

_SPRINT = Page(
    N_("The sprint"),
    (
        Paragraph(
            ("coin", _THEN, _CAT),
            N_("Shop first"),
            N_("Before round 1, everyone shops at once with {purse}[coin]. Coins that are left then vanish."),
        ),
        Paragraph(
            (_CAT, _CAT, _LLAMA),
            N_("Buy many"),
            N_("Buy any number of dice, even alike. Everyone has an equal share of each colour to buy from."),
        ),
        Paragraph(
            (_CAT, _THEN, Posing("run")),
            N_("A flying start"),
            N_("These dice go straight to Draw, so you can roll them in round 1."),
        ),
    ),
)

_PAGES = (
    Page(
        N_("The race"),
        (
            Paragraph(
                (Posing("run"), "finish"),
                N_("Be first home"),
                N_(
                    "Your dice move your runner. When someone reaches the finish, the round is played out "
                    "and the runner furthest ahead wins."
                ),
            ),
            Paragraph(
                ("roll", "foot", "money"),
                N_("Roll, run, shop"),
                N_(
                    "In each round everyone rolls at the same time. Then everyone runs and shops at the "
                    "same time."
                ),
            ),
            Paragraph(
                (_COIN, _THEN, _CAT),
                N_("Build your dice"),
                N_(
                    "You start with {dice}, which are mostly blank. Spend coins [coin] on coloured dice with "
                    "abilities."
                ),
            ),
        ),
    ),
    Page(
        N_("Rolling"),
        (
            Paragraph(
                (_MISS, _DARK_MISS, _MISS),
                N_("Draw {limit}"),
                N_(
                    "Choose dice from Draw until Roll holds your limit, {limit} at first. When Draw runs "
                    "out, all of Discard moves into it."
                ),
            ),
            Paragraph(
                (_COIN, _FOOT, _MISS),
                N_("Hits and misses"),
                N_(
                    "A die with a big picture is a hit, and goes to Active. A bare face is a miss, and stays "
                    "in Roll."
                ),
            ),
            Paragraph(
                ("roll", "help", "check"),
                N_("Push or pass"),
                N_(
                    "Push to roll all your misses again, as often as you dare. Pass to keep what is in "
                    "Active."
                ),
            ),
        ),
    ),
    Page(
        N_("Risk"),
        (
            Paragraph(
                (_COIN, _FOOT, _CAT),
                N_("{at_risk} means risk"),
                N_(
                    "Once Active has held {at_risk}[die], you are at risk for the rest of the round. "
                    "Until then a push is free."
                ),
            ),
            Paragraph(
                (_MISS, _DARK_MISS, Posing("bust")),
                N_("Bust"),
                N_(
                    "Push at risk and roll only blanks, and all of Active goes to Discard. You may "
                    "discard misses too, and still spend your credits."
                ),
            ),
            Paragraph(
                ("fan", "credit", "hand"),
                N_("Fans love a fall"),
                N_(
                    "A bust wins you a fan [fan], up to {fans}. The fan track pays credits [credit] and hand "
                    "tokens [hand]. Each token raises your limit for good."
                ),
            ),
        ),
    ),
    Page(
        N_("Running"),
        (
            Paragraph(
                (_FOOT, _FOOT, Posing("run")),
                N_("A space for a foot"),
                N_(
                    "Each foot [foot] moves you one space in any direction. Every {price}[money] buys one "
                    "more. Runners may share a space."
                ),
            ),
            Paragraph(
                ("coin", "plus", "credit"),
                N_("Money"),
                N_(
                    "Money [money] is coins [coin] and credits [credit] together. Coins are spent first and "
                    "vanish after the round. Credits keep."
                ),
            ),
            Paragraph(
                (_CAT, _LLAMA),
                N_("Buy up to {purchases}"),
                N_(
                    "After moving, buy up to {purchases}[die], never two of a colour. New dice wait in "
                    "Discard, and your hits join them there."
                ),
            ),
        ),
    ),
    Page(
        N_("Cards"),
        (
            Paragraph(
                (_CAT, _THEN, "foot"),
                N_("A card for each colour"),
                N_(
                    "A card sets the price of its colour and what its symbol does. Two symbols in Active "
                    "do it twice."
                ),
            ),
            Paragraph(
                ((Die.YELLOW, Face.SYMBOL), (Die.YELLOW, Face.POWER)),
                N_("When, and how much"),
                N_(
                    "“At once” acts as the die lands, and “while active” as you roll. The rest wait for the "
                    "run. A power face adds the card’s [power] part."
                ),
            ),
            Paragraph(
                ((Die.RED, Face.SYMBOL), "swords", (Die.RED, Face.POWER)),
                N_("Swords"),
                N_(
                    "Red dice roll swords [sword]. When all have finished rolling, swords are compared "
                    "and the red card pays out once."
                ),
            ),
        ),
    ),
    Page(
        N_("The course"),
        (
            Paragraph(
                ("credit", "fan", "gain-die", "lose-die"),
                N_("Rewards"),
                N_(
                    "Stop on one for credits [credit], a fan [fan], a free die [gain-die] up to a price, or "
                    "to clear out a weak die [lose-die]. Staying put earns nothing."
                ),
            ),
            Paragraph(
                (Posing("swim"), "water-foot"),
                N_("Water"),
                N_(
                    "Only a water foot [water-foot] takes you into water. Any foot takes you from water "
                    "to land."
                ),
            ),
            Paragraph(
                ("shortcut", Posing("jetpack")),
                N_("Shortcuts and jetpacks"),
                N_(
                    "Pay at a shortcut [shortcut] to leap to its exit. Step on a jetpack [jetpack] to "
                    "double the feet that you have left, once a round."
                ),
            ),
        ),
    ),
    Page(
        N_("Catching up"),
        (
            Paragraph(
                (Posing("run"), "red-line", "die"),
                N_("Red lines"),
                N_(
                    "They stop nobody. For each red line between you and the leader as a round begins, you "
                    "draw one more die."
                ),
            ),
            Paragraph(
                ((Die.START, Face.TWO_COINS), (Die.START, Face.FOOT)),
                N_("The start die"),
                N_(
                    "This extra die passes on each round. If dice run short in the shop, its holder is "
                    "served first."
                ),
            ),
            Paragraph(
                (Posing("victory"), "trophy"),
                N_("Photo finish"),
                N_(
                    "Run on past the finish: the furthest runner wins. If the leaders are level, everyone "
                    "plays another round."
                ),
            ),
        ),
    ),
)


def pages(numbers: Numbers) -> list[Page]:
    """The pages in the reader's language, for a race with these numbers."""
    figures = {
        "dice": dice_marks(numbers.starting_dice),
        "limit": numbers.limit,
        "at_risk": numbers.at_risk_from,
        "fans": len(numbers.fan_track),
        "price": numbers.foot_price,
        "purchases": numbers.purchases,
        "purse": numbers.sprint,
    }

    def worded(point: Paragraph) -> Paragraph:
        return replace(point, title=_(point.title).format(**figures), words=_(point.words).format(**figures))

    chosen = (_SPRINT, *_PAGES) if numbers.sprint else _PAGES
    return [Page(_(page.title), tuple(map(worded, page.points))) for page in chosen]
