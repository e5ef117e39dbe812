"""Starting a race that needs no lobby: a stop of the Tour, the daily race, or one from a code."""

import secrets
from collections.abc import Mapping, Sequence
from datetime import date

from game.courses.codes import SharedRace, daily_race
from game.courses.setups import build_setup
from game.records.progress import DAILY_TAG, TOUR, TOUR_TAG
from game.records.record import HUMAN
from game.ui.app import App
from game.ui.art.runners import RUNNERS
from game.ui.lineup import Entrant


def today() -> date:
    return date.today()


def person(app: App) -> Entrant:
    """The first person of the lobby's last line-up, with no head start."""
    known = next((each for each in app.settings.lineup if each.is_human), Entrant(HUMAN))
    return Entrant(HUMAN, known.name, known.runner if known.runner in RUNNERS else RUNNERS[0])


def entrants_for(app: App, players: Sequence[str], turn: int = 0) -> list[Entrant]:
    """Each `turn` casts other runners in the other seats."""
    own = person(app)
    others = [runner for runner in RUNNERS if runner != own.runner]
    entrants = [
        Entrant(player, runner=others[(3 * turn + seat - 1) % len(others)])
        for seat, player in enumerate(players)
    ]
    if HUMAN in players:
        entrants[players.index(HUMAN)] = own
    return entrants


def tour_entrants(app: App, stop: str) -> list[Entrant]:
    return entrants_for(app, (HUMAN, *TOUR[stop]), list(TOUR).index(stop))


def start_stop(app: App, stop: str) -> None:
    # The race scene is the heaviest import of all, and itself leads back to the Tour.
    from game.ui.scenes.race import start_race

    start_race(app, build_setup(stop), tour_entrants(app, stop), secrets.randbits(32), {TOUR_TAG: stop})


def start_shared(app: App, race: SharedRace, tags: Mapping[str, str] | None = None) -> None:
    from game.ui.scenes.race import start_race

    start_race(app, race.setup, entrants_for(app, race.players), race.seed, tags)


def start_daily(app: App, day: date) -> None:
    start_shared(app, daily_race(day), {DAILY_TAG: day.isoformat()})
