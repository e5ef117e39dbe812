"""Whether the race is sure to end with this round."""

from game.rules import PASS, Ask, Race, Stops
from game.rules.state import Stage
from game.rules.steps.moving import Move


def no_tie_break_can_follow(race: Race) -> bool:
    """Whether the race ends with this round, so that dice bought now will never be rolled."""
    table, rank = race.table, race.table.setup.track.rank
    if table.stage is not Stage.RUN or not table.is_last_round:
        return False
    reach: list[set[int]] = []
    for seat, player in enumerate(table.players):
        decision = race.decision(seat)
        if decision and isinstance(decision.options, Stops):
            reach.append(set(map(rank, decision.options.prices)))
        elif any(isinstance(step, Move) for step in player.agenda):
            return False
        else:
            reach.append({rank(player.place)})
    surely_reached = max(map(min, reach))
    at_the_front = [each for ranks in reach for each in ranks if each >= surely_reached]
    return len(at_the_front) == len(set(at_the_front))


def is_idle_choice(race: Race, seat: int) -> bool:
    """Whether the seat is offered a change to its dice, though it will never roll them again."""
    decision = race.decision(seat)
    if not decision or decision.ask not in (Ask.SHOP, Ask.LOSE, Ask.GAIN):
        return False
    return PASS in decision.options and no_tie_break_can_follow(race)
