"""Going back to a decision of a finished race, in a new race of its own."""

import secrets
from collections.abc import Sequence
from dataclasses import replace

from game.records import Match, Record
from game.records.progress import RETRY_TAG
from game.records.record import HUMAN
from game.simulate.report import Mistake
from game.ui.app import App
from game.ui.lineup import Entrant
from game.ui.scenes.race import RaceScene, resume_race


def try_again(app: App, record: Record, mistake: Mistake, seated: Sequence[Entrant] | None) -> None:
    """A bot's decision is handed to the player, with its seat. If nobody is `seated`, seats are claimed."""
    seat = mistake.seat
    match = Match.retry(record, mistake.entry, secrets.randbits(32))
    match.record.tags[RETRY_TAG] = record.id
    match.record.runners = tuple(
        replace(runner, player=HUMAN) if n == seat else runner for n, runner in enumerate(record.runners)
    )
    if seated is None:
        resume_race(app, match.record)
        return
    entrants = [replace(entrant, player=HUMAN) if n == seat else entrant for n, entrant in enumerate(seated)]
    scene = RaceScene(app, match, entrants)
    for device in scene.entrants[seat].devices:
        scene.seating.turn_to(device, seat)
    app.reset(scene)
