"""Comparing what the screen shows with what the rules hold."""

from game.rules import Die, Zone

_COUNTS = ("place", "credits", "fans", "hand_tokens", "coins", "feet", "water_feet", "finished")


def assert_agrees(shown, table):
    for seat, player in zip(shown.seats, table.players, strict=True):
        assert {name: getattr(seat, name) for name in _COUNTS} == {n: getattr(player, n) for n in _COUNTS}
        assert [sorted(seat.zones[zone]) for zone in Zone] == [sorted(player.zone(zone)) for zone in Zone]
    assert (shown.round, shown.start_seat, shown.tie_break) == (
        table.round,
        table.start_seat,
        table.tie_break,
    )
    assert bool(shown.standings) == (table.winner is not None)
    if table.winner is None:
        assert shown.supply == table.supply
        assert [shown.lost.count(die) for die in Die] == table.lost
