"""What a card's hooks can ask about, and what they can do."""

from collections.abc import Sequence
from functools import lru_cache

from game.rules.actions import Effect
from game.rules.bookkeeper import Bookkeeper
from game.rules.card import Condition, Hook
from game.rules.decisions import colour_of
from game.rules.dice import OWNABLE, Die, Face, Zone
from game.rules.events import Event
from game.rules.numbers import BOX_SEATS, Gain
from game.rules.piece import Piece
from game.rules.state import Stage, Table
from game.rules.steps import losing, moving, paying, rolling, supply
from game.rules.steps.step import Step
from game.rules.stream import Stream
from game.rules.vocabulary import When

gain_of = lru_cache(maxsize=1024)(Gain)


class Turn(Bookkeeper):
    """One seat's side of the table. While a hook runs, `piece` is the die whose ability it is."""

    __slots__ = ("piece", "queued")

    def __init__(self, table: Table, seat: int, stream: Stream, log: list[Event] | None) -> None:
        super().__init__(table, seat, stream, log)
        self.queued: list[Step] = []
        self.piece: Piece

    def then(self, step: Step) -> None:
        """Put a step ahead of the rest of the agenda, but behind those that were just put there."""
        self.queued.append(step)

    def trigger(self, hook: Hook, piece: Piece) -> None:
        self.piece = piece
        hook(self)

    def trigger_perks(self, when: When) -> None:
        if self.setup.acting:
            for hook in self.setup.perk_hooks.get(when, ()):
                hook(self)

    def holds(self, condition: Condition | None, piece: Piece) -> bool:
        self.piece = piece
        return condition is None or condition(self)

    # Questions

    @property
    def card(self) -> Die:
        return self.piece.die

    @property
    def power(self) -> bool:
        return self.piece.face is Face.POWER

    @property
    def fans(self) -> int:
        return self.player.fans

    def active(self, *kinds: Die) -> list[Piece]:
        return [piece for piece in self.player.active if piece.die in kinds]

    def owned(self, *kinds: Die) -> list[Piece]:
        return [piece for piece in self.player.pool if piece.die in kinds]

    def is_active(self, colour: Die) -> bool:
        return bool(self.active(colour))

    def active_colours(self) -> int:
        return len({colour_of(piece.die) for piece in self.player.active})

    def unused_symbols(self) -> list[Piece]:
        return [piece for piece in self.active(self.card) if piece.is_symbol and not piece.used]

    def rivals_with_fewer_swords(self) -> int:
        """How many rivals have fewer swords, counting no more than the box seats."""
        return min(BOX_SEATS - 1, sum(rival.swords < self.player.swords for rival in self.table.players))

    def rivals_ahead(self) -> int:
        """How many rivals were further along as the round began, counting no more than the box seats."""
        places = (player.began_at for player in self.table.players)
        return min(BOX_SEATS, self.track.position(self.player.began_at, places)) - 1

    def lines_ahead(self) -> int:
        """The red lines still ahead on this lap. A tie-break has none."""
        return 0 if self.table.tie_break else self.track.lines_ahead_on_lap(self.player.place)

    def borrowable(self, kinds: Sequence[Die]) -> list[Die]:
        return [die for die in kinds if die in self.table.lendable]

    # Payments

    def gain(self, *, feet: int = 0, water_feet: int = 0, coins: int = 0, credits: int = 0) -> None:
        if credits and paying.cost_of_credits(self):
            self.then(paying.Offer((Gain(credits=credits),), self.card))
            credits = 0
        if feet or water_feet or coins or credits:
            self.took_effect(self.card)
            self.pay_out(gain_of(feet, water_feet, coins, credits), self.card)

    def gain_either(self, *gains: Gain) -> None:
        self.then(paying.Offer(gains, self.card))

    def offer_at_cost(self, gain: Gain) -> None:
        """Offer the gain together with the card's `cost`. The player takes both or neither."""
        self.then(paying.Offer((gain,), self.card, at_cost=True))

    def pay_cost(self) -> None:
        self.queued += paying.steps_to_pay(self.cards[self.card].cost, self.card)

    def gain_fan_without_credits(self) -> None:
        self.took_effect(self.card)
        self.add_fan(self.card, credits=False)

    # Rolling

    def roll_from_draw(self, count: int) -> None:
        self.then(rolling.RollFromDraw(self.card, count))

    def roll_all(self, kinds: tuple[Die, ...], zones: tuple[Zone, ...], times: int = 1) -> None:
        self.then(rolling.RollAll(self.card, kinds, zones, times))

    def roll_chosen(
        self, most: int, kinds: tuple[Die, ...], zones: tuple[Zone, ...], *, different_colours: bool = False
    ) -> None:
        self.then(rolling.RollChosen(self.card, most, kinds, zones, different_colours))

    def show_a_face(self) -> None:
        self.then(rolling.ShowFace(self.card))

    def borrow(self, kinds: tuple[Die, ...], *, must: bool = False) -> None:
        self.then(rolling.Borrow(self.card, kinds, must))

    def return_to_roll(self, *, with_another: bool = False) -> None:
        """Move this die back to Roll. It moves "before a push", so a push must follow."""
        self.took_effect(self.card)
        self.move_dice([self.piece], Zone.ROLL, self.card)
        self.player.must_push = True
        if with_another:
            self.then(rolling.ReturnAnother(self.card))

    def use(self, symbols: int = 1) -> None:
        self.mark_used(self.piece)
        for piece in self.unused_symbols()[: symbols - 1]:
            self.mark_used(piece)

    def shield_next_push(self) -> None:
        self.player.shielded = True
        self.affect(Effect.SHIELD, self.card)

    def call_for_push(self) -> None:
        if self.table.stage is Stage.ROLL and not self.player.must_push:
            self.player.must_push = True
            self.affect(Effect.MUST_PUSH, self.card)

    # Gaining and losing dice

    def gain_die(self, kinds: Sequence[Die], *, must: bool = False) -> None:
        self.then(supply.GainDie(tuple(kinds), must, self.card))

    def priced_up_to(self, price: int | None) -> tuple[Die, ...]:
        return tuple(die for die in OWNABLE if price is None or self.table.setup.prices[die] <= price)

    def must_lose_this(self) -> None:
        self.then(losing.LoseThis(self.piece))

    def may_lose_from(self, zone: Zone) -> None:
        self.then(losing.LoseDice(OWNABLE, zones=(zone,), card=self.card))

    def may_lose_this_and_another(self) -> None:
        self.then(losing.LoseDice(OWNABLE, along_with=self.piece, card=self.card))

    def give_die_to_weakest(self) -> None:
        swords = {seat: self.table.players[seat].swords for seat in self.table.order if seat != self.seat}
        fewest = min(swords.values())
        self.then(losing.GiveDie(self.card, tuple(seat for seat in swords if swords[seat] == fewest)))

    # The next draw

    def free_next_round(self, *kinds: Die) -> None:
        self.player.free_dice = tuple(sorted({*self.player.free_dice, *kinds}))
        self.affect(Effect.FREE_DICE, self.card)

    def lift_next_limit(self) -> None:
        self.player.no_limit = True
        self.affect(Effect.NO_LIMIT, self.card)

    def draw_freely_next_round(self) -> None:
        self.player.draws_freely = True
        self.lift_next_limit()

    # The course

    def step_at_once(self) -> None:
        self.then(moving.StepAtOnce(self.card))

    def take_reward_within(self, steps: int) -> None:
        self.then(moving.RewardNearby(self.card, steps))
