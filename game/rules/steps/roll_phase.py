"""Draw, push or pass, and bust."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.rules import events
from game.rules.actions import PASS, PUSH, Action, Effect, Pass, Pick, Push, Use
from game.rules.decisions import Ask, Decision, DiceOptions, Refusal
from game.rules.dice import Die, Zone
from game.rules.numbers import Gain
from game.rules.piece import START_DIE, Piece
from game.rules.setup import Setup
from game.rules.steps.step import Step
from game.rules.vocabulary import When

if TYPE_CHECKING:
    from game.rules.state import Player
    from game.rules.turn import Turn

_ASK_PUSH, _ASK_DRAW = Ask.PUSH, Ask.DRAW  # Looking up an enum's member is slow, and these are asked most.


def _without(pieces: list[Piece], kinds: tuple[Die, ...]) -> list[Piece]:
    return [piece for piece in pieces if piece.die not in kinds] if kinds else pieces


def _only(pieces: list[Piece], kinds: tuple[Die, ...]) -> list[Piece]:
    return [piece for piece in pieces if piece.die in kinds] if kinds else []


@dataclass(frozen=True, slots=True)
class Draw(Step):
    """Draw up to the limit. It is asked even with one option, since the answer throws the first roll."""

    past_limit: bool = False
    """Whether this draw goes on into Discard, after a player with no limit has emptied Draw."""

    def run(self, turn: "Turn") -> Decision:
        offered, least, most, forced = self._offer(turn)
        return Decision(turn.seat, _ASK_DRAW, DiceOptions(offered, least, most, forced=forced))

    def _offer(self, turn: "Turn") -> tuple[list[Piece], int, int, list[Piece]]:
        """The dice to pick from, the fewest and the most to pick, and those that come anyway."""
        player = turn.player
        free = player.free_dice
        if self.past_limit:
            return player.discard, 0, len(player.discard), []
        needed = max(0, player.limit - len(_without(player.roll, free)) + (START_DIE in player.roll))
        offered, forced = _without(player.draw, free), _only(player.draw, free)
        if needed > len(offered):
            needed -= len(offered)
            offered, forced = _without(player.discard, free), player.draw + _only(player.discard, free)
        if needed >= len(offered):
            return [], 0, 0, forced + offered
        if player.no_limit:
            return offered, needed, len(offered), forced
        return offered if needed else [], needed, needed, forced

    def answer(self, turn: "Turn", action: Action) -> None:
        assert isinstance(action, Pick)
        player = turn.player
        *_, forced = self._offer(turn)
        turn.draw([*forced, *action.pieces])
        if player.no_limit and not self.past_limit and not player.draw and player.discard:
            turn.then(Draw(past_limit=True))
            return
        _first_roll(turn)


@dataclass(frozen=True, slots=True)
class DrawFreely(Step):
    """Draw any dice from Draw and Discard. The rest stay where they are."""

    def run(self, turn: "Turn") -> Decision:
        offered = turn.player.draw + turn.player.discard
        return Decision(turn.seat, _ASK_DRAW, DiceOptions(offered, 0, len(offered)))

    def answer(self, turn: "Turn", action: Action) -> None:
        assert isinstance(action, Pick)
        turn.move_dice(action.pieces, Zone.ROLL)
        _first_roll(turn)


def _first_roll(turn: "Turn") -> None:
    player = turn.player
    player.free_dice, player.no_limit, player.draws_freely = (), False, False
    turn.toss(player.roll)
    turn.then(PUSH_OR_PASS)


def _uses(turn: "Turn", *, rescue: bool) -> tuple[Use, ...]:
    uses: tuple[Use, ...] = ()
    for piece in turn.player.active:
        if piece.is_symbol and not piece.used:
            card = turn.cards[piece.die]
            ability = card.rescue if rescue else card.before_push
            if ability and turn.holds(ability.when, piece) and Use(piece, ability.effect) not in uses:
                uses += (Use(piece, ability.effect),)
    return uses


@dataclass(frozen=True, slots=True)
class PushOrPass(Step):
    def run(self, turn: "Turn") -> Decision | None:
        player = turn.player
        uses = _uses(turn, rescue=False)
        if player.roll:
            options: tuple[Action, ...] = (PUSH,) if player.must_push else (PUSH, PASS)
        elif uses:
            options = (PASS,)
        else:
            self.answer(turn, PASS)
            return None
        return Decision(turn.seat, _ASK_PUSH, options + uses)

    def answer(self, turn: "Turn", action: Action) -> None:
        if type(action) is Push:
            self._push(turn)
        elif type(action) is Use:
            ability = turn.cards[action.piece.die].before_push
            assert ability
            turn.trigger(ability.do, action.piece)
            turn.then(self)
        elif turn.log is not None:
            turn.log.append(events.Passed(turn.seat))

    def _push(self, turn: "Turn") -> None:
        player, cards = turn.player, turn.cards
        rewarded: tuple[Piece, ...] = ()
        for piece in player.active:
            if piece.is_symbol and cards[piece.die].after_push:
                rewarded += (piece,)
        could_bust = player.at_risk and not player.shielded
        player.must_push = False
        hit = turn.toss(player.roll, push=True)
        player.shielded = False
        if hit or not could_bust:
            if could_bust:
                turn.trigger_perks(When.PUSH)
            _survive(turn, rewarded)
        else:
            turn.then(WouldBust(rewarded))

    def refusal(self, turn: "Turn", action: object) -> Refusal:
        if isinstance(action, Push):
            return Refusal.NO_DICE_TO_PUSH
        return Refusal.MUST_PUSH if isinstance(action, Pass) else Refusal.NOT_OFFERED


PUSH_OR_PASS = PushOrPass()


def _survive(turn: "Turn", rewarded: tuple[Piece, ...]) -> None:
    for piece in rewarded:
        after_push = turn.cards[piece.die].after_push
        assert after_push
        turn.trigger(after_push, piece)
    turn.then(PUSH_OR_PASS)


def kept_on_bust(setup: Setup, player: "Player") -> tuple[Die, ...]:
    """The kinds of dice that would stay in Active through the player's next bust, in that seat's set-up."""
    by_perks = (die for perk in setup.acting for die in perk.keeps_on_bust(player.busts + 1))
    return (*_kept_by_a_card(setup, player.active)[1], *by_perks)


def _kept_by_a_card(setup: Setup, active: list[Piece]) -> tuple[Die | None, tuple[Die, ...]]:
    """The card that keeps dice in Active through a bust, if one does, and the kinds that it keeps."""
    for piece in active:
        if piece.is_symbol and (kept := setup.card_of[piece.die].keeps_on_bust):
            return piece.die, kept
    return None, ()


@dataclass(frozen=True, slots=True)
class WouldBust(Step):
    rewarded: tuple[Piece, ...]
    """The "each push" symbols that were in Active before the push, and pay if it is saved."""

    def run(self, turn: "Turn") -> Decision | None:
        uses = _uses(turn, rescue=True)
        if uses:
            return Decision(turn.seat, Ask.RESCUE, (*uses, PASS), uses[0].piece.die)
        self.answer(turn, PASS)
        return None

    def answer(self, turn: "Turn", action: Action) -> None:
        if not isinstance(action, Use):
            self._bust(turn)
            return
        ability = turn.cards[action.piece.die].rescue
        assert ability
        turn.piece = action.piece
        if ability.do(turn):
            _survive(turn, self.rewarded)
        else:
            turn.then(self)

    def _bust(self, turn: "Turn") -> None:
        player = turn.player
        player.busted = True
        player.busts += 1
        turn.report(events.Busted(turn.seat))
        keeper, kept = _kept_by_a_card(turn.setup, player.active)
        if keeper is not None:
            turn.affect(Effect.KEEP_DICE, keeper)
        for perk in turn.setup.acting:
            if turn.active(*(kinds := perk.keeps_on_bust(player.busts))):
                turn.pay_out(Gain(), perk=perk.id)
                kept += kinds
        turn.move_dice([piece for piece in player.active if piece.die not in kept], Zone.DISCARD)
        turn.add_fan()
        turn.then(DiscardMisses())


@dataclass(frozen=True, slots=True)
class DiscardMisses(Step):
    def run(self, turn: "Turn") -> Decision | None:
        misses = [piece for piece in turn.player.roll if piece is not START_DIE]
        if not misses:
            return None
        return Decision(turn.seat, Ask.DISCARD, DiceOptions(misses, 1, len(misses), may_decline=True))

    def answer(self, turn: "Turn", action: Action) -> None:
        if isinstance(action, Pick):
            turn.move_dice(action.pieces, Zone.DISCARD)
