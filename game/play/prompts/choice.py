"""Choosing one of a few things: a face, a die from the supply, a payment, a rival or a rescue."""

from collections import Counter
from typing import Literal, assert_never

from game.i18n import _, ngettext
from game.play.prompts.controls import BigButton, Chip, Controls, Sheet
from game.play.prompts.hint import action_words
from game.play.prompts.outlook import fight_words
from game.play.prompts.prompt import Asked, Prompt, stepped
from game.play.words.cards import card_text
from game.play.words.marks import GAIN_ICONS
from game.play.words.terms import (
    ZONE_NAMES,
    die_name,
    distance_words,
    face_marks,
    face_name,
    gain_marks,
    percent,
    position_words,
    seat_mark,
    shown_face,
)
from game.rules import (
    PASS,
    Accept,
    Action,
    Ask,
    Buy,
    Die,
    Face,
    Gain,
    GiveTo,
    MoveTo,
    Pass,
    Pick,
    Push,
    Show,
    Take,
    TakeReward,
    Use,
    Zone,
)
from game.rules.dice import COLOURS
from game.rules.odds import chance_that_rescue_fails

ChoiceAsk = Literal[Ask.RESCUE, Ask.SHOW, Ask.BORROW, Ask.RIVAL, Ask.PAYMENT, Ask.GAIN]


class ChoicePrompt(Prompt):
    def __init__(self, asked: Asked, ask: ChoiceAsk) -> None:
        super().__init__(asked)
        self.ask = ask
        self.choices = sorted(filter(self._is_worth_showing, self.options), key=self._order)
        self.focus = 0

    def _is_worth_showing(self, option: Action) -> bool:
        """Whether an option gets a chip. A power face that does no more than the symbol gets none."""
        if isinstance(option, Show):
            return shown_face(self.asked.setup, option.die, option.face) is option.face
        return option != PASS

    def _order(self, option: Action) -> tuple[int, ...]:
        """A sort key: the dearest dice first, and their symbols before their other faces."""
        if not isinstance(option, Show | Take):
            return ()
        face = option.face if isinstance(option, Show) else 0
        return -self.asked.setup.prices[option.die], -option.die, -face

    def _describe(self, option: Action) -> tuple[Chip, str]:
        """How an option looks, and what it would do."""
        setup, view = self.asked.setup, self.asked.view
        match option:
            case Show(die, face):
                does = card_text(setup.card(die)) if face >= Face.SYMBOL else face_marks(setup, die, face)
                does = _("{card}: {effect}").format(card=die_name(setup, die), effect=does)
                misses = sum(piece.die is die for piece in view.me.roll) if self.ask is Ask.SHOW else 0
                chip = Chip((die, face), count=f"×{misses}" * (misses > 1), name=face_name(setup, die, face))
                return chip, f"{does}\n{self._whereabouts(die)}"
            case Take(die):
                does = name = die_name(setup, die)
                if die in COLOURS:
                    does = _("{card}: {effect}").format(card=name, effect=card_text(setup.card(die)))
                return Chip((die, Face.SYMBOL), name=name), f"{does}\n{self._whereabouts(die)}"
            case Accept(gain):
                warnings = [_(cost.warning) for cost in self.asked.decision.costs_of(option)]
                result, *more = (
                    fight_words(view, self.asked.names) if gain.swords else [self._sum_words(gain)]
                )
                lines = result, *warnings, *more
                return Chip(label="+" * bool(gain.swords) + gain_marks(gain)), "\n".join(lines)
            case GiveTo(rival):
                return Chip(label=self.asked.names[rival], seat=rival), self._rival_words(rival)
            case Use(piece):
                return self.use_chip(option), card_text(setup.card(piece.die))
            case Push() | Pass() | Pick() | Buy() | MoveTo() | TakeReward():
                raise ValueError(f"{option} belongs to another kind of prompt")
            case _:
                assert_never(option)

    def _whereabouts(self, die: Die) -> str:
        """Where the seat's dice of a kind lie and, if the choice is from the supply, how many that holds."""
        view = self.asked.view
        zones = Counter(piece.zone for piece in view.me.pool if piece.die is die)
        order = sorted(zones, key=lambda zone: zone is not Zone.ROLL)
        held = ", ".join(f"{_(ZONE_NAMES[zone])}\N{NO-BREAK SPACE}×{zones[zone]}" for zone in order)
        words = _("Yours: {dice}.").format(dice=held) if held else _("You have none.")
        if self.ask is Ask.SHOW:
            return words
        return words + " " + _("In the supply: {count}.").format(count=view.table.supply[die])

    def _sum_words(self, gain: Gain) -> str:
        """What the seat holds of the things that a payment gives, and what it would hold then."""
        me, given = self.asked.view.me, [name for name in GAIN_ICONS if getattr(gain, name)]
        now, then = (
            " ".join(f"{getattr(me, name) + getattr(more, name)}[{GAIN_ICONS[name]}]" for name in given)
            for more in (Gain(), gain)
        )
        return _("You have {now}; this makes {then}.").format(now=now, then=then)

    def _rival_words(self, rival: int) -> str:
        table = self.asked.view.table
        player = table.players[rival]
        count = sum(not piece.borrowed and piece.die is not Die.START for piece in player.pool)
        facts = (
            position_words(table.position(rival)),
            distance_words(table.setup.track.steps_to_go(player.place)),
            ngettext("{count} die", "{count} dice", count).format(count=count),
        )
        return f"{self.asked.names[rival]}: {' · '.join(facts)}"

    def _rescue_buttons(self, use: Use) -> tuple[BigButton, BigButton]:
        view = self.asked.view
        fails = chance_that_rescue_fails(use.effect, view.me, view.setup.numbers.faces)
        odds = _("{chance} to save you").format(chance=percent(1 - fails)) * self.asked.show_odds
        loss, fan = gain_marks(view.bust_loss()), "+1[fan]"
        cost = _("Lose {things}, win 1[fan]").format(things=loss) if loss else fan
        return BigButton(_("Use"), odds), BigButton(_("Bust"), cost, fan)

    def _question(self) -> str:
        match self.ask:
            case Ask.RESCUE:
                return _("no hits! Avoid the bust?")
            case Ask.SHOW:
                return _("turn a miss to which face?")
            case Ask.BORROW:
                return _("borrow which face?")
            case Ask.RIVAL:
                return _("give a die to whom?")
            case Ask.PAYMENT:
                return self._payment_question()
            case Ask.GAIN:
                if PASS not in self.options:
                    return _("you must take a die. Which?")
                return _("take which die, for free?")
            case _:
                assert_never(self.ask)

    def _payment_question(self) -> str:
        match self.choices:
            case [Accept(gain)]:
                return _("double your [sword]?") if gain.swords else _("take it?")
        return _("take which payment?")

    def _controls(self) -> Controls:
        described = [self._describe(option) for option in self.choices]
        chips, texts = zip(*described, strict=True)
        question = self.titled(self._question())
        sheet = Sheet(question, chips, self.focus, text=texts[self.focus], other_texts=texts)
        chosen = self.choices[self.focus]
        if isinstance(chosen, Use):
            return Controls(*self._rescue_buttons(chosen), sheet)
        card = chosen.die if isinstance(chosen, Take) and chosen.die in COLOURS else None
        verb = _("Take") if isinstance(chosen, Take | Accept) else _("Choose")
        brief = seat_mark(chosen.rival) if isinstance(chosen, GiveTo) else ""
        button = BigButton(verb, action_words(self.asked.view, self.ask, chosen, self.asked.names), brief)
        return Controls(button, self.skip_button(), sheet, card)

    def _choice(self) -> Action | None:
        return self.choices[self.focus]

    def select(self, action: Action) -> None:
        if isinstance(action, Show):
            action = Show(action.die, shown_face(self.asked.setup, action.die, action.face))
        if action in self.choices:
            self.focus = self.choices.index(action)

    def take_over(self, earlier: Prompt) -> None:
        if isinstance(earlier, ChoicePrompt):
            self.select(earlier.choices[earlier.focus])

    def steer(self, across: int, down: int, columns: int) -> None:
        self.focus = stepped(self.focus, len(self.choices), across, down, columns)

    def point(self, chip: int) -> None:
        self.focus = chip
