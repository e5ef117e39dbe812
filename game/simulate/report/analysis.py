"""From a record to its report."""

from game.records import Record
from game.simulate.report.choices import choices_of, costliest, mistakes_among, weightiest
from game.simulate.report.figures import Report
from game.simulate.report.luck import luck_of
from game.simulate.report.timeline import moment_of, rounds_of


def analyse(record: Record) -> Report:
    """The same record always gives the same report. Raises `Divergence`."""
    seats = range(len(record.runners))
    people = [seat for seat in seats if record.runners[seat].is_human]
    rounds, choices = rounds_of(record), choices_of(record)
    weighed = weightiest(choices, rounds, people)
    mistakes = mistakes_among(weighed)
    return Report(
        rounds,
        moment_of(record.snapshot.table),
        record.winner,
        luck_of(record),
        tuple(sum((-each.cost for each in mistakes if each.seat == seat), 0.0) for seat in seats),
        costliest(mistakes, people or seats),
        len(choices) - len(weighed),
    )
