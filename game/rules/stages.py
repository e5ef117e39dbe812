"""What happens to the whole table when every seat has finished a stage."""

from collections.abc import Sequence
from functools import lru_cache
from typing import assert_never

from game.rules import events
from game.rules.dice import DICE, Die
from game.rules.numbers import Gain
from game.rules.piece import START_DIE
from game.rules.state import Stage, Table
from game.rules.steps.moving import Move
from game.rules.steps.roll_phase import Draw, DrawFreely
from game.rules.steps.run_phase import RED_SYMBOL, AfterMove, Count, EndTurn, RunRolls
from game.rules.steps.sprint import SprintShop
from game.rules.steps.supply import Shop
from game.rules.steps.swords import contest_winners, count_swords
from game.rules.turn import Turn

_DRAW, _DRAW_FREELY, _RUN_ROLLS = Draw(), DrawFreely(), RunRolls()
_limit = lru_cache(maxsize=256)(events.Limit)
_RUN_AGENDA = (EndTurn(), Shop(), AfterMove(), Move(), Count())


def begin_next_stage(table: Table, turns: Sequence[Turn]) -> None:
    match table.stage:
        case Stage.ROLL:
            table.stage = Stage.RUN_ROLLS
            turns[0].report(events.RunBegan())
            if any(card.run_roll for card in table.setup.cards):
                for player in table.players:
                    player.agenda.append(_RUN_ROLLS)
        case Stage.RUN_ROLLS:
            # The stage lasts until those who may double their swords have chosen.
            if not any(player.swords for player in table.players):
                count_swords(table, turns)
            if not any(player.agenda for player in table.players):
                _begin_run(table, turns)
        case Stage.RUN | Stage.OVER:
            _end_round(table, turns)
        case _:
            assert_never(table.stage)


def limits(table: Table) -> list[events.Limit]:
    setup, track = table.setup, table.setup.track
    standing = [(track.rank(player.place), track.lines_behind(player.place)) for player in table.players]
    _, leader_lines = max(standing)
    return [
        _limit(setup.for_seat(seat).numbers.limit, player.hand_tokens, max(0, leader_lines - lines))
        for seat, (player, (_, lines)) in enumerate(zip(table.players, standing, strict=True))
    ]


def begin_race(table: Table, turns: Sequence[Turn]) -> None:
    """Begin round 1 or, in a sprint, round 0, which is only shopping."""
    if not any(turn.numbers.sprint for turn in turns):
        begin_round(table, turns)
        return
    table.stage = Stage.RUN
    _open_round(table, turns)
    for turn in turns:
        turn.pay_out(Gain(coins=turn.numbers.sprint))
        turn.player.agenda.append(SprintShop())


def begin_round(table: Table, turns: Sequence[Turn]) -> None:
    table.round += 1
    table.stage = Stage.ROLL
    _open_round(table, turns)
    for player in table.players:
        player.agenda.append(_DRAW_FREELY if player.draws_freely else _DRAW)


def _open_round(table: Table, turns: Sequence[Turn]) -> None:
    table.lendable = tuple([die for die in DICE if table.supply[die]])
    round_limits = limits(table)
    for player, limit in zip(table.players, round_limits, strict=True):
        player.begin_round(limit.total)
    table.players[table.start_seat].roll.append(START_DIE)
    if turns[0].log is not None:
        turns[0].report(
            events.RoundBegan(table.round, table.start_seat, tuple(round_limits), table.tie_break)
        )


def _begin_run(table: Table, turns: Sequence[Turn]) -> None:
    table.stage = Stage.RUN
    for turn in turns:
        turn.player.agenda += _RUN_AGENDA
    swords = [player.swords for player in table.players]
    if not any(swords):
        return
    red, winners = table.setup.card(Die.RED), contest_winners(table, swords)
    turns[0].report(events.SwordsCounted(tuple(swords), tuple(winners)))
    for seat in winners:
        turn = turns[seat]
        turn.player.won_swords = True
        if red.on_win:
            turn.trigger(red.on_win, RED_SYMBOL)
            turn.player.agenda += [_RUN_ROLLS, *reversed(turn.queued)]
            turn.queued.clear()


def _end_round(table: Table, turns: Sequence[Turn]) -> None:
    if table.is_last_round:
        standings = table.standings()
        first, second = (table.setup.track.rank(table.players[seat].place) for seat in standings[:2])
        if first > second:
            table.stage, table.winner = Stage.OVER, standings[0]
            turns[0].report(events.RaceWon(standings[0], tuple(standings)))
            return
        table.tie_break = True
    table.supply = [held + lost for held, lost in zip(table.supply, table.lost, strict=True)]
    table.lost = [0] * len(DICE)
    holder = table.players[table.start_seat]
    for piece in START_DIE.moved:
        if piece in holder.zone(piece.zone):
            holder.zone(piece.zone).remove(piece)
    if table.round:
        table.start_seat = (table.start_seat + 1) % len(table.players)
    begin_round(table, turns)
