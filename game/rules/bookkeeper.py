"""The only code that moves one seat's dice, money and runner. Each change reports itself as an event."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from game.rules import events
from game.rules.actions import Effect
from game.rules.card import Hook
from game.rules.dice import Die, Zone
from game.rules.numbers import Gain
from game.rules.piece import Piece
from game.rules.state import Table
from game.rules.stream import Stream

_ROLL = Zone.ROLL


class Bookkeeper(ABC):
    __slots__ = ("cards", "log", "numbers", "player", "seat", "setup", "stream", "table", "track")

    def __init__(self, table: Table, seat: int, stream: Stream, log: list[events.Event] | None) -> None:
        self.table = table
        self.seat = seat
        self.player = table.players[seat]
        self.stream = stream
        self.log = log
        """Where events go. None in a race that nobody watches, which then spends no time on events."""
        self.setup = setup = table.setup.for_seat(seat)
        self.cards = setup.card_of
        self.numbers = setup.numbers
        self.track = setup.track

    @abstractmethod
    def trigger(self, hook: Hook, piece: Piece) -> None:
        """Run one of a card's hooks for one die."""

    def report(self, event: events.Event) -> None:
        if self.log is not None:
            self.log.append(event)

    def took_effect(self, card: Die | None) -> None:
        if card is not None:
            self.table.triggered[card] += 1

    def affect(self, effect: Effect, card: Die) -> None:
        self.took_effect(card)
        self.report(events.Affected(self.seat, effect, card))

    def move_dice(self, pieces: Sequence[Piece], to: Zone, card: Die | None = None) -> None:
        player = self.player
        zones = player.draw, player.roll, player.active, player.discard
        target = zones[to]
        for piece in pieces:
            zones[piece.zone].remove(piece)
            target.append(piece.moved[to])
        if self.log is not None and pieces:
            self.log.append(events.DiceMoved(self.seat, tuple(pieces), to, card))

    def move_zone(self, source: list[Piece], to: Zone) -> None:
        self.player.zone(to).extend([piece.moved[to] for piece in source])
        if self.log is not None and source:
            self.log.append(events.DiceMoved(self.seat, tuple(source), to))
        source.clear()

    def draw(self, pieces: Sequence[Piece], card: Die | None = None) -> None:
        """Move dice from Draw to Roll. Naming one in Discard takes all of Draw first, and then refills it."""
        refilled = [piece.moved[Zone.DRAW] for piece in pieces if piece.zone]
        if refilled:
            self.move_dice(self.player.draw.copy(), _ROLL, card)
            self.move_zone(self.player.discard, Zone.DRAW)
        self.move_dice(refilled or pieces, _ROLL, card)

    def toss(self, pieces: Sequence[Piece], card: Die | None = None, *, push: bool = False) -> bool:
        """Roll some dice that are in Roll, and say whether any hit."""
        player = self.player
        results = self.stream.toss(sorted(pieces), self.setup.outcomes)
        if self.log is not None and results:
            could_bust = push and player.at_risk and not player.shielded
            self.log.append(events.Rolled(self.seat, tuple(results), push, could_bust, card))
        hits = []
        for piece in results:
            if piece.face:
                hits.append(piece)
                player.roll.remove(piece.moved[_ROLL])
        self.activate(hits)
        return bool(hits)

    def roll_from_anywhere(self, pieces: Sequence[Piece], card: Die) -> bool:
        self.took_effect(card)
        self.move_dice([piece for piece in pieces if piece.zone is not _ROLL], _ROLL, card)
        return self.toss([piece.moved[_ROLL] for piece in pieces], card)

    def activate(self, hits: Sequence[Piece]) -> None:
        player = self.player
        player.active += hits
        if len(player.active) >= self.numbers.at_risk_from:
            player.at_risk = True
        for piece in hits:
            if piece.is_symbol and (now := self.cards[piece.die].now):
                self.trigger(now, piece)

    def mark_used(self, piece: Piece) -> Piece:
        active = self.player.active
        active[active.index(piece)] = used = piece.as_used()
        self.report(events.Used(self.seat, piece))
        return used

    def lose(self, pieces: Sequence[Piece], card: Die | None = None) -> None:
        for piece in pieces:
            self.player.zone(piece.zone).remove(piece)
            if not piece.borrowed:
                self.table.lost[piece.die] += 1
                self.player.lost_a_die = True
        if self.log is not None and pieces:
            self.log.append(events.DiceLost(self.seat, tuple(pieces), card))

    def pay_out(
        self, gain: Gain, card: Die | None = None, *, from_space: bool = False, perk: str | None = None
    ) -> None:
        """Pay the player. A fan always comes alone, and then pays its step of the fan track."""
        player = self.player
        player.feet += gain.feet
        player.water_feet += gain.water_feet
        player.coins += gain.coins
        player.hand_tokens += gain.hand_tokens
        if gain.credits:
            player.credits += gain.credits
            player.gained_credit = True
        if gain.fans:
            self.add_fan(card, from_space=from_space)
        elif self.log is not None:
            self.log.append(events.Gained(self.seat, gain, card, from_space, perk))

    def add_fan(self, card: Die | None = None, *, credits: bool = True, from_space: bool = False) -> None:
        player, fan_track = self.player, self.numbers.fan_track
        before, player.fans = player.fans, min(player.fans + 1, len(fan_track))
        if player.fans > before:
            self.report(events.Gained(self.seat, Gain(fans=1), card, from_space))
        reward = self.numbers.next_fan(before)
        if credits:
            self.pay_out(reward)
        elif reward.hand_tokens:
            self.pay_out(Gain(hand_tokens=reward.hand_tokens))

    def spend(self, money: int) -> tuple[int, int]:
        """Pay, coins first, and say how many coins and credits went."""
        player = self.player
        coins = min(money, player.coins)
        player.coins -= coins
        player.credits -= money - coins
        return coins, money - coins

    def reach_finish(self) -> None:
        if not self.player.finished:
            self.player.finished = True
            self.report(events.Finished(self.seat))
