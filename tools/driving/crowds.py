"""The screens after a race of five to eight, opened from finished records with every seat a person's."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from math import exp

from game.cast import RUNNERS
from game.modes.cup.planning import USUAL_ROUNDS
from game.modes.cup.standings import Cup, Heat
from game.modes.ghost.run import Ghost
from game.play.seats.devices import LEFT_KEYS
from game.play.seats.entrant import entrants_of
from game.records import Record, write_record
from game.records.rerun import play_through
from game.records.saves.library import race_path
from game.rules import Ask, Handicap, Pass, Push
from game.simulate.report import Mistake, Report, Review, RoundStats
from game.simulate.report.figures import Account
from game.ui.scenes.report import ReportScene
from tools.driving.driver import Driver
from tools.driving.known_report import answering, settle
from tools.driving.playing import finished_record
from tools.driving.recorded_races import recorded
from tools.driving.screens import choose

NAMES = ("Щ" * 12, "Оля", "Maximilian", "Sam", "Богданка", "Ada", "Grandpa Joe", "W" * 12)


@cache
def crowded_record(seats: int) -> Record:
    """Do not change it."""
    record = recorded(*["human"] * seats)
    looks = zip(record.runners, NAMES, RUNNERS, strict=False)
    return replace(record, runners=tuple(replace(each, name=name, runner=face) for each, name, face in looks))


def crowded_report(seats: int) -> Report:
    """A report made with no analysis: its chances follow the gaps, and each seat's mistake is a pass."""
    record = crowded_record(seats)
    track, ghosts = record.setup.track, [Ghost.of(record, seat) for seat in range(seats)]

    def after(rounds: int) -> RoundStats:
        steps = tuple(track.steps_to_go(ghost.place_after(rounds, track)) for ghost in ghosts)
        odds = [exp(-each * rounds / 25) for each in steps]
        dice = tuple(9 + rounds * (4 + seat) // 7 for seat in range(seats))
        return RoundStats(tuple(each / sum(odds) for each in odds), steps, dice)

    end = replace(
        after(record.rounds), win_chance=tuple(float(seat == record.winner) for seat in range(seats))
    )
    accounts = (
        Account(1 / seats, (won - 1 / seats) * 0.7, 0.04 * (3 - seat), -0.03 * seat, 0.09, won)
        for seat, won in enumerate(end.win_chance)
    )
    passes = {
        entry.seat: Mistake(n, race.copy().view(entry.seat), decision, Pass(), Push(), 0.1, 0.16)
        for n, (entry, race) in enumerate(zip(record.entries, play_through(record), strict=False))
        if entry.action == Pass() and race.round <= 3 + entry.seat
        if (decision := race.decision(entry.seat)) and decision.ask is Ask.PUSH
    }
    reviews = tuple(Review(seat, None, passes.get(seat)) for seat in range(seats))
    rounds = tuple(map(after, range(record.rounds)))
    return Report(rounds, end, record.winner, tuple(accounts), tuple(passes.values())[-3:], 0, reviews)


def podium(driver: Driver, seats: int) -> None:
    record = crowded_record(seats)
    driver.app.flow.results(record, entrants_of(record))
    driver.wait(1)


def _cup(seats: int, races_run: int) -> Cup:
    """Of seven races, in which the first two seats are level after an even number."""
    finishes = (tuple(range(1, seats + 1)), (2, 1, *range(3, seats + 1)))
    heats = [Heat(race, 10, finishes[n % 2]) for n, race in enumerate(USUAL_ROUNDS)]
    return Cup("shown", 7, (Handicap(),) * seats, True, tuple(heats[:races_run]))


def scoreboard(driver: Driver, seats: int) -> None:
    driver.app.flow.scoreboard(_cup(seats, 6), entrants_of(crowded_record(seats)))
    driver.wait(8, dt=1)


def ceremony(driver: Driver, seats: int) -> None:
    driver.app.flow.ceremony(_cup(seats, 7), entrants_of(crowded_record(seats)), tuple)
    driver.wait(8, dt=1)


def report(driver: Driver, seats: int) -> None:
    with answering(crowded_report(seats)):
        driver.open(ReportScene(driver.app, crowded_record(seats)))
    settle(driver)


def report_details(driver: Driver, seats: int) -> None:
    report(driver, seats)
    choose(driver, LEFT_KEYS, "Details")


def saved_races(driver: Driver, seats: int) -> None:
    for record in (crowded_record(seats), finished_record()):
        write_record(record, race_path(record.id))
    driver.app.flow.saved_races()


def ghost(driver: Driver, seats: int) -> None:
    driver.app.flow.ghost(crowded_record(seats))


CROWDED_SCREENS: dict[str, Callable[[Driver, int], None]] = {
    each.__name__.replace("_", "-"): each
    for each in (podium, scoreboard, ceremony, report, report_details, saved_races, ghost)
}
"""Each opens from the title, for a number of seats."""
