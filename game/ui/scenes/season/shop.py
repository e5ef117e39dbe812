"""The shop between races."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import Rect, Surface
from pygame.typing import Point

from game.i18n import N_, _
from game.modes.season.choices import BuyLife, BuyPerk, DropGrey, MoveOn, Purchase, Restock, SellPerk, price
from game.modes.season.perks import MOST_PERKS, WARES, Ware
from game.modes.season.run import Season
from game.modes.season.twists import Hardship
from game.modes.season.words import FAMILY_NAMES, rule_words, why_not
from game.play.words.perks import perk_name, perk_text
from game.play.words.terms import die_mark
from game.rules import CARDS
from game.ui.app import App
from game.ui.art.icons import icon
from game.ui.art.perks import perk_picture
from game.ui.audio import Sound
from game.ui.drawing.palette import CORAL, CREAM, GOLD, MINT, MUTED, OUTLINE, PANEL, WELL, mix
from game.ui.drawing.pen import Pen
from game.ui.input.intents import Command
from game.ui.race.choreography.style import CONFETTI
from game.ui.scenes.season.base import StageScene
from game.ui.widgets.dialog import Answer, Dialog
from game.ui.widgets.hints import Hint
from game.ui.widgets.widget import Button, Widget

_WIDTH, _GAP = 344, 20
_FLIGHT_SECONDS = 0.55


@dataclass(eq=False)
class Goods(Button):
    """Something to buy, with its price and, if it cannot be had, why."""

    cost: int
    refusal: str

    @property
    def price_words(self) -> str:
        return f"{self.cost}[prize]" if self.cost else _("Free")


@dataclass(eq=False)
class PerkCard(Goods):
    ware: Ware
    note: str
    sway = 0.0

    def draw(self, pen: Pen, focused: bool) -> None:
        perk, colour = (
            self.ware.perk,
            mix(CREAM, MUTED, 0.8) if self.refusal else mix(CREAM, GOLD, 0.25 * focused),
        )
        pen.shadow(self.rect, 18, 16)
        part = partial(pen.part, pen.button(self.rect, colour, 18, 7))
        stage = part(8, 8, 320, 176)
        pen.rounded(stage, PANEL, 14)
        pen.centred(
            perk_picture(perk.id, pen.px(148)),
            (stage.centerx, stage.centery + pen.px(6) * self.sway * focused),
        )
        pen.label(self.label, part(10, 186, 316, 52), 32, OUTLINE, floor=18)
        pen.write(perk_text(perk), part(14, 236, 308, 140), 28, OUTLINE, floor=18, align="centre")
        pen.write(self.note, part(10, 378, 316, 58), 22, WELL, floor=18, align="centre")
        tag = part(8, 438, 320, 56)
        pen.panel(tag, WELL if self.refusal else GOLD if self.cost else MINT, 14, OUTLINE, 3)
        words = "[lock] " * bool(self.refusal) + self.price_words
        pen.label(words, pen.inset(tag, 6, 0), 34, CREAM if self.refusal else OUTLINE, floor=18)


class EmptySpot(Widget):
    """Where a perk stood that has been bought, so that a second press buys no neighbour."""

    def draw(self, pen: Pen, focused: bool) -> None:
        pen.board(self.rect, border=WELL)
        pen.icon("check", 120, pen.part(self.rect, 0, 130, _WIDTH, 140).center)
        pen.label(self.label, pen.part(self.rect, 14, 280, _WIDTH - 28, 100), 32, MUTED, floor=18)


@dataclass(eq=False)
class Service(Goods):
    about: str

    def draw(self, pen: Pen, focused: bool) -> None:
        part = partial(pen.part, pen.button(self.rect, mix(PANEL, WELL, focused), 18, 7))
        pen.icon("lock" if self.refusal else self.icon, 64, part(8, 8, 68, 104).center)
        pen.write(
            self.label, part(84, 4, 274, 46), 28, MUTED if self.refusal else CREAM, floor=18, heavy=True
        )
        pen.write(self.price_words, part(358, 4, 88, 46), 32, GOLD, floor=18, heavy=True, align="right")
        about, colour = (self.refusal, mix(CORAL, CREAM, 0.3)) if self.refusal else (self.about, MUTED)
        pen.write(about, part(84, 50, 362, 64), 24, colour, floor=18, valign="top")


class ShopScene(StageScene):
    heading = N_("The shop")

    def __init__(self, app: App, season: Season, before: Season | None = None) -> None:
        super().__init__(app, season)
        self._has_a_new_die = bool(before and len(season.kept) > len(before.kept))
        self._shelf = season.for_sale
        self._landings: dict[str, float] = {}
        """When the picture that flies to each chip gets there."""

    def choices(self) -> list[Widget]:
        season, rect = self.season, self.metrics.rect
        if not set(season.for_sale) <= set(self._shelf):
            self._shelf = season.for_sale
        left = 960 - (len(self._shelf) * (_WIDTH + _GAP) - _GAP) / 2
        cards = [
            self._card(rect(left + place * (_WIDTH + _GAP), 190, _WIDTH, 516), WARES[perk])
            for place, perk in enumerate(self._shelf)
        ]
        offered: list[tuple[Purchase, str, str, str]] = [
            (
                DropGrey(),
                "lose-die",
                _("Lose a grey die"),
                _("For good, so your best dice come round sooner."),
            ),
            (BuyLife(), "life", _("One more life"), _("Survive one more poor place.")),
            (Restock(), "shuffle", _("Restock"), _("See other perks. It gets dearer each time.")),
        ]
        services = [
            Service(rect(60 + 476 * place, 724, 462, 132), label, *self._terms(purchase), about, icon=mark)
            for place, (purchase, mark, label, about) in enumerate(offered)
        ]
        for perk in season.perks:
            chip, paid = self.chips[perk], -price(season, SellPerk(perk))
            chip.action = partial(self._ask_to_sell, perk)
            chip.about += "\n" + _("Choose it to sell it for {count}[prize].").format(count=paid)
        leave = Button(
            rect(1488, 724, 372, 132), _("Next race"), self._leave, colour=GOLD, size=40, icon="finish"
        )
        leave.centred = True
        return [*cards, *services, leave]

    def _card(self, rect: Rect, ware: Ware) -> Widget:
        name = perk_name(ware.perk)
        if ware.perk.id not in self.season.for_sale:
            return EmptySpot(rect, name)
        return PerkCard(rect, name, *self._terms(BuyPerk(ware.perk.id)), ware, self._note(ware))

    def _terms(self, purchase: Purchase) -> tuple[Callable[[], None], int, str]:
        return partial(self._buy, purchase), price(self.season, purchase), why_not(self.season, purchase)

    @property
    def _is_full(self) -> bool:
        return len(self.season.perks) >= MOST_PERKS

    def _note(self, ware: Ware) -> str:
        if ware.perk.id == self.season.prize_perk:
            return _("[trophy] You won this perk.")
        if not self._is_full and (refusal := why_not(self.season, BuyPerk(ware.perk.id))):
            return refusal
        if ware.die is None:
            return _(FAMILY_NAMES[ware.family])
        count = sum(CARDS[card].die is ware.die for card in self.season.kept)
        return _("For {die}. You start with {count}.").format(die=die_mark(ware.die), count=count)

    def hints(self) -> list[Hint]:
        return [(Command.CONFIRM, _("Choose")), (Command.BACK, _("Leave for now"))]

    def _buy(self, purchase: Purchase) -> None:
        before, start = self.season, self.focus.current.rect.center
        if refusal := why_not(before, purchase):
            self.app.refuse(refusal)
            return
        self.choose(purchase)
        if self.season is before:
            return
        self.app.audio.play(Sound.BUY_PERK if isinstance(purchase, BuyPerk | BuyLife) else Sound.COIN)
        if isinstance(purchase, BuyPerk):
            self._fly(purchase.perk, start)
        elif isinstance(purchase, BuyLife):
            self._fly("lives", start, icon("life", self.metrics.px(64)))
        elif isinstance(purchase, DropGrey):
            self.effects.rise(icon("die-light-grey", self.metrics.px(72)), self.chips["greys"].rect.center)
        elif isinstance(purchase, SellPerk):
            self._fly("purse", start, icon("prize", self.metrics.px(64)))
        else:
            for card in self.focus.widgets[: len(self.season.for_sale)]:
                self.effects.burst(card.rect.center, CONFETTI, 14, self.metrics.px(170))

    def _fly(self, name: str, start: Point, picture: Surface | None = None) -> None:
        chip = self.chips[name]
        picture = chip.picture(chip.rect.height) if chip.picture else picture
        if picture and not self.effects.calm:
            self.effects.fly(picture, start, chip.rect.center, _FLIGHT_SECONDS)
            self._landings[name], chip.is_due = self.seconds + _FLIGHT_SECONDS, True

    def _ask_to_sell(self, perk_id: str) -> None:
        sale, perk = SellPerk(perk_id), WARES[perk_id].perk
        sell = _("Sell for {count}[prize]").format(count=-price(self.season, sale))
        answers: list[Answer] = [(_("Keep"), None), (sell, partial(self._buy, sale))]
        self.app.push(
            Dialog(self.app, _("Sell {perk}?").format(perk=perk_name(perk)), perk_text(perk), answers)
        )

    def _leave(self) -> None:
        leave = partial(self.choose, MoveOn())
        if prize := self.season.prize_perk:
            words = _("You won {perk}, and it is free. It will not wait for you.")
            answers: list[Answer] = [(_("Stay"), None), (_("Go without it"), leave)]
            message = words.format(perk=perk_name(WARES[prize].perk))
            self.app.push(Dialog(self.app, _("Leave your prize behind?"), message, answers))
        else:
            leave()

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._has_a_new_die:
            self._has_a_new_die = False
            self.app.audio.play(Sound.KEEP_DIE)
            self._fly(f"die-{len(self.season.kept) - 1}", self.metrics.rect(960, 340, 0, 0).topleft)
        for name in [name for name, at in self._landings.items() if at <= self.seconds]:
            del self._landings[name]
            if chip := self.chips.get(name):
                chip.is_due = False
                self.effects.burst(chip.rect.center, CONFETTI, 22, self.metrics.px(110))

    def paint(self, pen: Pen) -> None:
        about = _("A perk works in every race from now on. To sell one of yours, choose it below.")
        if self._is_full:
            words = _(
                "[lock] You hold {count} perks. To take another, choose one of yours below and sell it."
            )
            about = words.format(count=MOST_PERKS)
        elif Hardship.SMALL_SHOP in self.season.hardships:
            about = "[tier] {}. {}".format(*rule_words(Hardship.SMALL_SHOP))
        colour = GOLD if self._is_full else CREAM
        pen.write(about, pen.rect(160, 124, 1600, 56), 30, colour, floor=20, align="centre", outline=OUTLINE)
        if isinstance(card := self.focus.current, PerkCard):
            card.sway = math.sin(self.seconds * 3)
