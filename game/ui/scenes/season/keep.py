"""Keeping one die of the race just run, with the shop that each choice leads to in view."""

import math
from dataclasses import dataclass
from functools import partial
from itertools import starmap

from game.i18n import N_, _
from game.modes.season.choices import MOST_OF_A_COLOUR, BuyPerk, KeepDie, MoveOn, after, bonus_for, price
from game.modes.season.perks import WARES
from game.play.words.cards import card_name
from game.play.words.perks import perk_name, perk_text
from game.play.words.terms import listed
from game.rules import CARDS, Card
from game.ui.art.perks import perk_picture
from game.ui.drawing.palette import FELT, GOLD, MUTED, OUTLINE, WELL, mix
from game.ui.drawing.pen import Pen
from game.ui.input.intents import Command
from game.ui.scenes.season.base import StageScene
from game.ui.scenes.season.chips import Chip, die_picture
from game.ui.widgets.card import draw_card_slip
from game.ui.widgets.hints import Hint
from game.ui.widgets.widget import RADIUS, Button, Widget

_PITCH, _PERK_PITCH = 220, 134
_NOTES = (1166, 594, 494, 172)


@dataclass(eq=False)
class DieTile(Button):
    card: Card
    hop = 0.0
    """How far it stands above the felt while in focus, from 0 to 1."""

    def draw(self, pen: Pen, focused: bool) -> None:
        pen.rounded(self.rect, mix(FELT, OUTLINE, 0.2 + 0.2 * focused if self.action else 0.8), RADIUS)
        x, y = pen.part(self.rect, 0, 14, _PITCH - 16, 160).center
        pen.centred(die_picture(self.card.die, pen.px(150)), (x, y - pen.px(12) * self.hop * focused))
        pen.label(self.label, pen.part(self.rect, 6, 176, _PITCH - 28, 74), 26, floor=18)
        foot = pen.part(self.rect, 6, 250, _PITCH - 28, 46)
        if not self.action:
            pen.icon("lock", 72, (x + pen.px(48), y + pen.px(44)))
            pen.label(
                _("{count} of {most}").format(count=MOST_OF_A_COLOUR, most=MOST_OF_A_COLOUR),
                foot,
                28,
                floor=18,
            )
        elif bonus := bonus_for(KeepDie(self.card.id)):
            pen.label(f"+{bonus}[prize]", foot, 32, GOLD, floor=18)


@dataclass(eq=False)
class ComingPerk(Chip):
    """A perk that the shop will have, with its price in `words`."""

    def draw(self, pen: Pen, focused: bool) -> None:
        assert self.picture
        pen.place(self.picture(pen.px(60)), midleft=self.rect.midleft)
        pen.write(
            self.words, pen.part(self.rect, 60, 0, _PERK_PITCH - 64, 62), 24, GOLD, floor=18, heavy=True
        )

    def explain(self, pen: Pen) -> None:
        """It is written beside the die's card, which a tip would cover."""
        notes = pen.board(pen.rect(*_NOTES), border=GOLD)
        pen.write(self.label, pen.part(notes, 20, 6, 454, 44), 30, GOLD, floor=18, heavy=True)
        pen.write(self.about, pen.part(notes, 20, 50, 454, 116), 26, floor=18, valign="top")


class KeepScene(StageScene):
    heading = N_("Keep a die")
    _shown = 0
    """The tile whose card is shown."""
    _considered: KeepDie | MoveOn | None = None
    """The choice whose shop is shown."""

    def choices(self) -> list[Widget]:
        keepable, kept = self.season.keepable, self.season.kept
        full = (card for card in dict.fromkeys(kept) if kept.count(card) >= MOST_OF_A_COLOUR)
        cards = [CARDS[card] for card in (*keepable, *full)]
        left = 960 - (len(cards) * _PITCH - 16) / 2
        self._tiles = [
            DieTile(
                self.metrics.rect(left + place * _PITCH, 250, _PITCH - 16, 304),
                card_name(card),
                partial(self.choose, KeepDie(card.id)) if card.id in keepable else None,
                card,
            )
            for place, card in enumerate(cards)
        ]
        none = _("Keep none: +{count}[prize]").format(count=bonus_for(MoveOn()))
        skip = Button(self.metrics.rect(1290, 782, 370, 74), none, partial(self.choose, MoveOn()), size=30)
        self._considered = self._considered or KeepDie(keepable[0])
        self._shop = after(self.season, self._considered)
        return [*self._tiles, skip, *starmap(self._coming_perk, enumerate(self._shop.for_sale))]

    def _coming_perk(self, place: int, perk_id: str) -> ComingPerk:
        perk, cost = WARES[perk_id].perk, price(self._shop, BuyPerk(perk_id))
        return ComingPerk(
            self.metrics.rect(596 + place * _PERK_PITCH, 788, _PERK_PITCH - 4, 62),
            perk_name(perk),
            None,
            perk_text(perk),
            picture=partial(perk_picture, perk_id),
            words=f"{cost}[prize]",
        )

    def update(self, dt: float) -> None:
        super().update(dt)
        index, before = self.focus.index, self._considered
        if index < len(self._tiles):
            self._shown = index
        if index < len(self.season.keepable):
            self._considered = KeepDie(self.season.keepable[index])
        elif index == len(self._tiles):
            self._considered = MoveOn()
        if self._considered != before:
            self.layout()

    def hints(self) -> list[Hint]:
        return [(Command.CONFIRM, _("Choose")), (Command.BACK, _("Leave for now"))]

    def paint(self, pen: Pen) -> None:
        about = _(
            "You start every later race with it, and its card comes along.\n"
            "The cheaper the die, the more prize money comes with it."
        )
        pen.write(about, pen.rect(260, 130, 1400, 88), 30, floor=20, align="centre", outline=OUTLINE)
        felt = pen.inset(self._tiles[0].rect.union(self._tiles[-1].rect), -24)
        pen.shadow(felt, 28, 20)
        pen.panel(felt, FELT, 28, OUTLINE, 5)
        tile = self._tiles[self._shown]
        tile.hop = abs(math.sin(self.seconds * 3.5)) if tile.action else 0
        draw_card_slip(pen, pen.rect(260, 594, 890, 172), tile.card)
        if not isinstance(self.focus.current, ComingPerk):
            notes = pen.board(pen.rect(*_NOTES), border=WELL)
            pen.write(self._notes(tile.card), pen.inset(notes, 20, 8), 26, MUTED, floor=18)
        shop = pen.board(pen.rect(260, 782, 1014, 74), border=WELL)
        pen.write(self._shop_words(), pen.part(shop, 20, 4, 306, 66), 24, floor=18)

    def _shop_words(self) -> str:
        if isinstance(self._considered, KeepDie):
            words = _("With this die, you take {count}[prize] to this shop:")
        else:
            words = _("With no die, you take {count}[prize] to this shop:")
        return words.format(count=self._shop.purse)

    def _notes(self, card: Card) -> str:
        if card.id not in self.season.keepable:
            words = _("[lock] You keep {most} of this colour already, and nobody may keep more.")
            return words.format(most=MOST_OF_A_COLOUR)
        held = _("You have kept {count} of this colour. The most is {most}.")
        lines = [held.format(count=self.season.kept.count(card.id), most=MOST_OF_A_COLOUR)]
        if suited := [
            perk_name(WARES[each].perk) for each in self.season.perks if WARES[each].die is card.die
        ]:
            lines.append(_("[perk] It works with {perks}.").format(perks=listed(suited)))
        return "\n".join(lines)
