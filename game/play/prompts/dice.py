"""Choosing dice: to draw, roll, discard, lose or give."""

from collections import Counter
from dataclasses import replace
from typing import Literal, assert_never

from game.i18n import _, ngettext, pgettext
from game.play.prompts.controls import BigButton, Chip, Controls, Sheet
from game.play.prompts.prompt import Asked, Prompt, stepped
from game.play.prompts.worth import worth_of
from game.play.words.perks import perk_name
from game.play.words.terms import ZONE_NAMES, dice_marks, die_name, face_name, shown_face
from game.rules import PASS, Action, Ask, DiceOptions, Die, Face, Pick, Piece, Zone
from game.rules.decisions import gives_dice_up
from game.rules.dice import GREYS
from game.rules.piece import START_DIE
from game.rules.steps.losing import LoseDice
from game.rules.vocabulary import Deed

DiceAsk = Literal[Ask.DRAW, Ask.ROLL, Ask.DISCARD, Ask.UNSETTLE, Ask.GIVE, Ask.LOSE]

_SOONEST_ROLLED = (Zone.ROLL, Zone.DRAW, Zone.DISCARD, Zone.ACTIVE)


class DicePrompt(Prompt):
    """A choice of dice. It opens filled in, so that one press will usually do."""

    def __init__(self, asked: Asked, ask: DiceAsk) -> None:
        super().__init__(asked)
        assert isinstance(self.options, DiceOptions)
        self.dice, self.ask = self.options, ask
        self._gives_up = gives_dice_up(ask)
        self.kinds = sorted(set(self.dice.offered), key=self._preference)
        self.single = self.dice.most == 1 and self.ask is not Ask.DRAW
        if self.single and self.ask is Ask.LOSE:
            # Active has paid by now, so dice there differ by kind alone.
            self.kinds = list({piece.moved[piece.zone]: piece for piece in self.kinds[::-1]}.values())
            self.kinds.sort(key=self._preference)
        self.focus = 0
        self.chosen: list[Piece] = []
        # One press must never throw away a good die that could have been kept.
        may_keep = self.dice.may_decline and self._gives_up
        for piece in self._in_order():
            if self.dice.can_add(self.chosen, piece) and (
                self._is_wanted(piece) or (self._short and not may_keep)
            ):
                self.chosen.append(piece)

    def _in_order(self) -> list[Piece]:
        """The dice on offer, as they are chosen. A perk that counts colours wants one die of each."""
        me, keyed = self.asked.view.me, []
        colours = {piece.die for piece in (*me.roll, *me.active, *self.dice.forced)}
        for piece in sorted(self.dice.offered, key=self._preference):
            is_new = not self._gives_up and piece.die not in colours
            keyed.append((self._preference(piece, is_new_colour=is_new), piece))
            colours.add(piece.die)
        return [piece for _key, piece in sorted(keyed)]

    def _preference(self, piece: Piece, *, is_new_colour: bool = False) -> tuple[object, ...]:
        """A sort key: the best dice are rolled first, and the worst are parted with first."""
        money = worth_of(self.asked.setup, piece.die, is_new_colour=is_new_colour)
        worth = money, piece.die is not Die.LIGHT_GREY
        if self._gives_up:
            # A weak die should go before it is rolled again, and a good one after it has paid.
            soonest = _SOONEST_ROLLED.index(piece.zone)
            return not piece.borrowed, worth, soonest if piece.die in GREYS else -soonest, piece
        return piece.zone is Zone.ACTIVE, -worth[0], not worth[1], piece

    def _is_wanted(self, piece: Piece) -> bool:
        if self.ask is Ask.DISCARD:
            return piece.die in GREYS
        return piece.die is Die.LIGHT_GREY if self._gives_up else piece.zone is not Zone.ACTIVE

    @property
    def _short(self) -> int:
        return max(0, self.dice.least - len(self.chosen))

    @property
    def _times(self) -> str:
        """The words that follow the dice, if they are rolled more than once."""
        times = self.dice.times
        words = _("twice") if times == 2 else ngettext("{count} time", "{count} times", times)
        return f" {words.format(count=times)}" * (times > 1)

    def _question(self) -> str:
        count = self.dice.most + len(self.dice.forced)
        has_misses = any(piece is not START_DIE for piece in self.asked.view.me.roll)
        match self.ask:
            case Ask.DRAW if not self.dice.offered and has_misses:
                words = _("misses stay: draw {count} more")
            case Ask.DRAW if not self.dice.offered:
                words = ngettext("draw {count} die", "draw {count} dice", count)
            case Ask.DRAW if self.dice.least < self.dice.most:
                words = _("no limit: draw all you like")
            case Ask.DRAW if has_misses:
                words, count = _("misses stay: choose {count} more"), self.dice.most
            case Ask.DRAW:
                words = ngettext("choose {count} die to draw", "choose {count} dice to draw", self.dice.most)
                count = self.dice.most
            case Ask.ROLL if self.dice.least < self.dice.most:
                words = ngettext("roll up to {count} die", "roll up to {count} dice", count)
            case Ask.ROLL:
                words = ngettext("roll {count} die", "roll {count} dice", count) + self._times
            case Ask.DISCARD:
                words = _("discard any misses?")
            case Ask.UNSETTLE:
                words = _("which die goes back too?")
            case Ask.GIVE:
                step, names = self.asked.view.me.agenda[-1], self.asked.names
                (name,) = (name for seat, name in enumerate(names) if step.may_give_to(seat))
                return self.titled(_("give which die to {name}?").format(name=name))
            case Ask.LOSE if not self.dice.may_decline:
                words = _("you must lose a die")
            case Ask.LOSE if perk := self._perk_that_asks():
                return _("{card}: {effect}").format(card=f"[perk] {perk}", effect=_("clear out a miss?"))
            case Ask.LOSE:
                words = ngettext("clear out any {count} die?", "clear out any {count} dice?", count)
            case _:
                assert_never(self.ask)
        return self.titled(words.format(count=count))

    def _perk_that_asks(self) -> str:
        """The name of the perk that offers to clear out a miss. Empty if a card or a space does."""
        step = self.asked.view.me.agenda[-1]
        if not isinstance(step, LoseDice) or step.card or step.zones != (Zone.ROLL,):
            return ""
        perks = self.asked.setup.acting
        return next((perk_name(p) for p in perks for each in p.clauses if each.deed is Deed.LOSE_MISS), "")

    def _chip(self, piece: Piece) -> Chip:
        held, zones = self.dice.offered.count(piece), {each.zone for each in self.kinds}
        badge = "hourglass" if piece.borrowed else piece.zone.id if len(zones) > 1 else ""
        face = piece.die, shown_face(self.asked.setup, piece.die, piece.face) or Face.SYMBOL
        zone = pgettext("under a die", "Active") if piece.zone is Zone.ACTIVE else _(ZONE_NAMES[piece.zone])
        is_by_kind = self.single and self.ask is Ask.LOSE
        if is_by_kind:
            face = piece.die, Face.SYMBOL
            held = sum(each.moved[each.zone] is piece.moved[piece.zone] for each in self.dice.offered)
        name = [face_name(self.asked.setup, piece.die, Face.BLANK if is_by_kind else piece.face)]
        name += [_(ZONE_NAMES[piece.zone]), *[_("borrowed")] * piece.borrowed]
        name += [_("used")] * (piece.used and not is_by_kind)
        chip = Chip(face, badge=badge, caption=zone if badge == piece.zone.id else "", name=", ".join(name))
        if self.single:
            return replace(chip, count=f"×{held}" if held > 1 else "")
        taken = self.chosen.count(piece)
        if not self._gives_up:
            return replace(chip, count=f"{taken}/{held}", dim=not taken)
        # Here as in a draw, the bright dice are those that the seat goes on with.
        if self.ask is Ask.DISCARD:
            fate = _("Discard {count}").format(count=taken) if taken else _("Keep")
            chip = replace(chip, badge=Zone.DISCARD.id * bool(taken), caption=fate)
        going = f"−{taken}" + f"/{held}" * (taken < held)
        return replace(chip, count=going if taken else f"×{held}", dim=bool(taken))

    def _detail(self, focus: int) -> str:
        lines = []
        is_plain_where = self.ask in (Ask.DRAW, Ask.DISCARD) and len({each.zone for each in self.kinds}) == 1
        if self.kinds and (self.single or not is_plain_where):
            piece = self.kinds[focus]
            where = f"[{piece.zone.id}]{_(ZONE_NAMES[piece.zone])}"
            lines.append(
                _("{die}, now in {zone}").format(die=die_name(self.asked.setup, piece.die), zone=where)
            )
        others = [piece.die for piece in self.dice.forced if self.kinds]
        notes = [_("You roll {dice} too.").format(dice=dice_marks(others))] * bool(others)
        if self.ask is Ask.DRAW and START_DIE in self.asked.view.me.roll:
            notes.append(_("[die-start] is yours this round, on top of your limit."))
        if notes:
            lines.append(" ".join(notes))
        if self.ask is Ask.DISCARD:
            lines.append(_("Each one that you keep takes a new die’s place next round."))
        if self.dice.different_colours:
            lines.append(_("One of each colour."))
        if self.dice.times > 1:
            lines.append(_("Hits stay, and misses are rolled again."))
        return "\n".join(lines)

    def _verb(self) -> str:
        match self.ask:
            case Ask.DRAW | Ask.ROLL:
                return _("Roll!")
            case Ask.DISCARD:
                return _("Discard them")
            case Ask.UNSETTLE:
                return _("Choose")
            case Ask.GIVE:
                return _("Give")
            case Ask.LOSE:
                return _("Clear out") if self.dice.may_decline else _("Lose this die")
            case _:
                assert_never(self.ask)

    @property
    def _draws_again(self) -> bool:
        """Whether another draw follows: under revision 1, one with no limit went on into Discard."""
        view = self.asked.view
        if self.ask is not Ask.DRAW or not view.me.no_limit:
            return False
        race = view.imagine(0)
        race.apply(view.seat, Pick(tuple(self.chosen)))
        return race.table.players[view.seat].no_limit

    def _primary(self) -> BigButton:
        verb = self._verb()
        if self._short:
            more = ngettext("Choose {count} more", "Choose {count} more", self._short)
            return BigButton(verb, more.format(count=self._short), enabled=False)
        if self._draws_again:
            return BigButton(_("Draw these"), _("Then choose from Discard"))
        count = len(self.chosen) + len(self.dice.forced)
        count += len(self.asked.view.me.roll) if self.ask is Ask.DRAW else 0
        if self._gives_up and len(set(self.chosen)) <= 3:
            return BigButton(verb, dice_marks(piece.die for piece in (*self.dice.forced, *self.chosen)))
        dice = ngettext("{count} die", "{count} dice", count).format(count=count) + self._times
        if self.ask is Ask.ROLL:
            return BigButton(verb, _("{dice}, at no risk").format(dice=dice), _("No risk"))
        return BigButton(verb, dice)

    def _controls(self) -> Controls:
        chips = tuple(map(self._chip, self.kinds))
        texts = tuple(map(self._detail, range(max(1, len(chips)))))
        focus = None if self.single and not self.chosen else self.focus
        sheet = Sheet(self._question(), chips, focus, not self.single, texts[self.focus], texts)
        if not chips:
            # There is nothing to choose, so the chips only show what will be rolled.
            counts = sorted(Counter(piece.die for piece in self.dice.forced).items())
            chips = tuple(
                Chip((die, Face.SYMBOL), count=f"×{count}", name=die_name(self.asked.setup, die))
                for die, count in counts
            )
            sheet = Sheet(sheet.title, chips, text=sheet.text)
        secondary = BigButton(_("Keep all")) if self.ask is Ask.DISCARD else self.skip_button()
        return Controls(self._primary(), secondary, sheet if chips else None)

    def dice_to_throw(self) -> tuple[Die, ...]:
        if self._gives_up or (self.hint and self.hint[0].action == PASS):
            return ()
        lying = self.asked.view.me.roll if self.ask is Ask.DRAW else ()
        return tuple(piece.die for piece in (*lying, *self.dice.forced, *self.chosen))

    def _choice(self) -> Action | None:
        return None if self._short else Pick(tuple(self.chosen))

    def select(self, action: Action) -> None:
        if isinstance(action, Pick):
            self.chosen = list(action.pieces)
            first = [(piece.die, piece.zone) for piece in self.chosen[:1]]
            self.focus = next((n for n, kind in enumerate(self.kinds) if (kind.die, kind.zone) in first), 0)
        elif action == PASS and not self.single:
            self.chosen = []

    def steer(self, across: int, down: int, columns: int) -> None:
        if not self.kinds:
            return
        if down and not self.single:
            self._change(more=down < 0)
        elif self.single and not self.chosen:
            self.point(self.focus)
        else:
            self.point(stepped(self.focus, len(self.kinds), across, down, columns))

    def point(self, chip: int) -> None:
        self.focus = chip if self.kinds else 0
        if self.single and self.kinds:
            self.chosen = [self.kinds[chip]]

    def click(self, chip: int, lower: bool) -> Action | None:
        self.point(chip)
        if self.single or not self.kinds:
            return None
        piece = self.kinds[chip]
        self._change(more=not lower and self.chosen.count(piece) < self.dice.offered.count(piece))
        return None

    def _change(self, *, more: bool) -> None:
        piece = self.kinds[self.focus]
        if not more:
            if piece in self.chosen:
                self.chosen.remove(piece)
            return
        # Where there is no room, the least wanted of the other dice makes way.
        others = sorted(Counter(self.chosen).keys() - {piece}, key=self._preference, reverse=True)
        for dropped in (None, *others):
            rest = self.chosen.copy()
            if dropped is not None:
                rest.remove(dropped)
            if self.dice.can_add(rest, piece):
                self.chosen = [*rest, piece]
                return
