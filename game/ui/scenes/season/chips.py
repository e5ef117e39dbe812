"""What a Season holds, as small controls that explain themselves while in focus."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from functools import partial

from pygame import Rect, Surface

from game.cast import runner_name
from game.i18n import _
from game.modes.season.kits import KITS
from game.modes.season.offers import own_perks
from game.modes.season.perks import MOST_PERKS, WARES
from game.modes.season.run import LIVES, Season
from game.modes.season.twists import Side, Twist, rules_of
from game.modes.season.words import FIRST_TIER, LOST_FINAL, hint_cost, rule_words, tier_name, tier_rules
from game.play.words.cards import card_name, card_text
from game.play.words.perks import perk_name, perk_text
from game.play.words.terms import dice_marks, die_mark
from game.rules import CARDS, Die, Face
from game.rules.dice import GREYS
from game.rules.numbers import Numbers
from game.rules.perks import Perk, with_perks
from game.ui.art.perks import perk_picture
from game.ui.art.runners import runner_portrait
from game.ui.dice.stills import still
from game.ui.drawing import text
from game.ui.drawing.metrics import Metrics
from game.ui.drawing.palette import CORAL, CREAM, GOLD, MUTED, NIGHT, OUTLINE, PANEL, WELL
from game.ui.drawing.pen import Pen
from game.ui.widgets.widget import RADIUS, Button

_BOARD = (60, 872, 1800, 132)
_CATCH, _PERKS, _DICE = 410, 570, 1040
"""Where each part of the build begins on its board."""
_SIDE, _PITCH = 80, 88
_TIP_WIDTH, _WIDE_TIP = 560, 1100


@dataclass(eq=False)
class Chip(Button):
    """A picture, or else a few words, with an explanation under its `label`."""

    about: str
    _: KW_ONLY
    picture: Callable[[int], Surface] | None = None
    words: str = ""
    is_due: bool = False
    """Its picture is still on its way."""

    def draw(self, pen: Pen, focused: bool) -> None:
        if self.picture is None:
            pen.panel(self.rect, PANEL, RADIUS, WELL, 3)
            pen.label(self.words, pen.inset(self.rect, 8, 2), self.size, floor=18, fixed=True)
        elif not self.is_due:
            pen.centred(self.picture(self.rect.height), self.rect.center)

    def explain(self, pen: Pen) -> None:
        px, pad, title = pen.font_px(26), pen.px(20), pen.px(52)
        width = pen.px(_WIDE_TIP if self.about.count("\n") > 3 else _TIP_WIDTH)
        tip = Rect(0, 0, width + 2 * pad, text.measure(self.about, px, width)[1] + title + 3 * pad // 2)
        tip.midbottom = self.rect.centerx, self.rect.top - pen.px(48)
        if self.rect.centery < pen.surface.height // 2:
            tip.top = self.rect.bottom + pad
        tip.clamp_ip(pen.rect(30, 0, 1860, 1080))
        pen.shadow(tip, RADIUS, 20)
        pen.panel(tip, CREAM, RADIUS, OUTLINE, 4)
        head = Rect(tip.left + pad, tip.top + pad // 2, width, title)
        pen.write(self.label, head, 32, OUTLINE, floor=18, heavy=True)
        body = head.move_to(top=head.bottom, height=tip.bottom - head.bottom)
        pen.write(self.about, body, 26, OUTLINE, valign="top")


def die_picture(die: Die, size: int) -> Surface:
    """A die that shows its symbol, in about a square of this size."""
    return still(die, Face.SYMBOL, -4, round(size * 0.74))


def perk_chip(rect: Rect, perk: Perk, note: str = "") -> Chip:
    about = f"{perk_text(perk)}\n{note}".strip()
    return Chip(rect, perk_name(perk), None, about, picture=partial(perk_picture, perk.id))


def lives_marks(season: Season) -> str:
    return "[life]" * season.lives + "[life-lost]" * (LIVES - season.lives)


def status_chips(metrics: Metrics, season: Season) -> dict[str, Chip]:
    worded = ((title, *rule_words(rule)) for title, rule in tier_rules(season.tier))
    rules = "\n".join(f"{title.format(name=name)}. {words}" for title, name, words in worded)
    tier = tier_name(season.tier), None, rules or _(FIRST_TIER)
    poor = _("A poor place in a race costs a life. With none left, the Season is over.")
    lives = _("Lives"), None, f"{poor}\n{_(LOST_FINAL)}"
    prize = (
        _("Prize money"),
        None,
        _("Races pay it, and the shop between races takes it. What you save is kept."),
    )
    return {
        "tier": Chip(metrics.rect(284, 46, 130, 70), *tier, words=f"[tier]{season.tier}", size=38),
        "lives": Chip(metrics.rect(1476, 46, 214, 70), *lives, words=lives_marks(season), size=38),
        "purse": Chip(metrics.rect(1710, 46, 150, 70), *prize, words=f"{season.purse}[prize]", size=40),
    }


def build_chips(metrics: Metrics, season: Season) -> dict[str, Chip]:
    """The chips on the build's board. A perk's goes by its id, and a die's by its number."""

    def cell(left: int, place: int = 0) -> Rect:
        return metrics.part(metrics.rect(*_BOARD), left + place * _PITCH, 44, _SIDE, _SIDE)

    catch = _("Your runner’s catch. It takes no slot, and cannot be sold.")
    chips = {"catch": perk_chip(cell(_CATCH), KITS[season.runner].catch, catch)}
    for place, perk in enumerate(season.perks):
        chips[perk] = perk_chip(cell(_PERKS, place), WARES[perk].perk)
    added = (
        rule.perk
        for rule in rules_of(season.tier)
        if isinstance(rule, Twist) and rule.side is not Side.RIVALS
    )
    dice = with_perks(Numbers(), (*own_perks(season), *added)).starting_dice
    about = _("You start every race with {dice}.").format(dice=dice_marks(dice))
    greys = "\n".join(f"{dice.count(die)}{die_mark(die)}" for die in sorted(GREYS) if die in dice)
    chips["greys"] = Chip(cell(_DICE), _("Your dice"), None, about, words=greys, size=26)
    for place, card in enumerate(map(CARDS.__getitem__, season.kept)):
        rect = cell(_DICE + _PITCH).move(metrics.px(place * (_SIDE + 2)), 0)
        picture = partial(die_picture, card.die)
        chips[f"die-{place}"] = Chip(rect, card_name(card), None, card_text(card), picture=picture)
    if season.is_hinted:
        mark = metrics.part(metrics.rect(*_BOARD), 116, 88, 200, 38)
        chips["hinted"] = Chip(
            mark, _("Hinted"), None, hint_cost(season), words=f"[hint] {_('Hinted')}", size=24
        )
    return chips


def draw_build_board(pen: Pen, season: Season) -> None:
    board = pen.board(pen.rect(*_BOARD))
    pen.centred(runner_portrait(season.runner, pen.px(96)), pen.part(board, 12, 18, 96, 96).center)
    top = 6 if season.is_hinted else 24
    pen.write(runner_name(season.runner), pen.part(board, 116, top, 280, 46), 34, GOLD, floor=18, heavy=True)
    kind = _("Weekly Season") if season.week else tier_name(season.tier)
    pen.write(kind, pen.part(board, 116, top + 44, 280, 36), 24, MUTED, floor=18)
    perks = _("Perks: {count} of {most}").format(count=len(season.perks), most=MOST_PERKS)
    for words, left, width, colour in (
        (_("Catch"), _CATCH, 150, CORAL),
        (perks, _PERKS, 440, MUTED),
        (_("Dice that you start with"), _DICE, 700, MUTED),
    ):
        pen.write(words, pen.part(board, left, 6, width, 38), 24, colour, floor=18, heavy=True)
    for place in range(MOST_PERKS):
        pen.disc(pen.part(board, _PERKS + place * _PITCH, 44, _SIDE, _SIDE).center, 34, NIGHT)
