"""Has a whole table play: `python -m tools.check.full_table phones|mixed`.

It plays a cup against the real window, or with `--no-window` a race against `cubitos host`. Phones are pages
in Chromium, and screenshots go to gallery/table.
"""

import argparse
import json
import os
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from functools import partial
from itertools import count
from pathlib import Path

import pygame
from playwright.sync_api import Browser

from game.courses.setups import build_setup
from game.i18n import _, languages
from game.modes.cup.planning import as_first_of_a_cup
from game.modes.cup.standings import cup_before, cup_of
from game.net.room.opening import Opening
from game.paths import scratch_home
from game.play.plan import RacePlan
from game.play.seats.devices import LEFT_KEYS
from game.play.seats.entrant import Entrant, Presence, with_runners
from game.records import Record, read_record, saved_races
from game.records.record import HUMAN
from game.records.tags import LENT_TAG, STAND_IN_TAG
from game.rules.setup import FEWEST_SEATS, MOST_SEATS
from game.ui.input.intents import Command
from game.ui.scenes.cup.ceremony import CeremonyScene
from game.ui.scenes.cup.scoreboard import ScoreboardScene
from game.ui.scenes.race import RaceScene
from game.ui.widgets.dialog import Dialog
from tools.driving.copies import LONGEST_RACE, GameCopy, check_records
from tools.driving.driver import Driver
from tools.driving.phones import SIZES, Handset, chromium
from tools.driving.playing import record_of, take_turn

_PHONE, _PAD, _GUEST = "phone", "pad", "guest"
TABLES = {
    "phones": (_PHONE,) * 8,
    "mixed": (_PAD, _PHONE, _GUEST, "pip@easy", _PHONE, _PAD, _PHONE, "bruno@easy"),
}
_SPEED = 20
_PICTURED_ROUNDS = 1, 6
_FRAMES_TO_A_DRAWN_ONE = 10


class _Guests(ExitStack):
    """The phones and the other PCs of a table, which take their seats and then play by themselves."""

    def __init__(self, browser: Browser, home: Path, folder: Path) -> None:
        super().__init__()
        self._browser, self._home, self._folder = browser, home, folder
        self.phones: list[Handset] = []
        self.pcs: list[GameCopy] = []

    def come(self, players: Sequence[str], link: str, step: Callable[[], object]) -> None:
        for number in range(players.count(_GUEST)):
            self.pcs.append(GameCopy(self._home / f"guest-{number}", "join", link, "--bot", "baseline"))
            self.callback(self.pcs[-1].kill)
        for number in range(players.count(_PHONE)):
            language, size = ("uk", "en")[number % 2], SIZES[number % 2]
            self.phones.append(
                phone := self.enter_context(closing(Handset(self._browser, step, language, size)))
            )
            phone.context.set_default_timeout(1000 * LONGEST_RACE)
            phone.open(link)
            phone.tap("#confirm")
            phone.race_by_itself()
            _paint(phone, False)

    def photograph(self, name: str) -> None:
        for number, phone in enumerate(self.phones[:2], 1):
            _paint(phone, True)
            phone.page.screenshot(path=self._folder / f"{name}-phone-{number}.png")
            _paint(phone, False)

    def pick(self) -> bool:
        """Have the phone that may pick a cup's next race do so, and say whether one did."""
        script = (
            "() => { const b = document.querySelector('[data-touch=pick-race]'); b?.click(); return !!b; }"
        )
        return any(phone.page.evaluate(script) for phone in self.phones)

    def see_the_result(self) -> None:
        for phone in self.phones:
            phone.until(partial(phone.page.evaluate, "!result.hidden"), "the result")
            assert not phone.errors, phone.errors
        self.photograph("result")


def _paint(phone: Handset, is_painted: bool) -> None:
    """Laying out and painting the pages that nobody looks at would be most of the trial's work."""
    phone.page.evaluate("shows => { document.body.style.display = shows ? '' : 'none'; }", is_painted)


def race_with_no_window(
    guests: _Guests, players: Sequence[str], home: Path, course: str | None
) -> list[Record]:
    seats = ",".join("remote" if each in (_PHONE, _GUEST) else each for each in players)
    host = GameCopy(
        home / "host",
        "host",
        "--no-window",
        "--port",
        "0",
        "--speed",
        str(_SPEED),
        "--players",
        seats,
        *(["--course", course] if course else []),
    )
    guests.callback(host.kill)
    guests.come(players, host.link(), tuple)
    time.sleep(5)
    guests.photograph("race")
    assert host.process.wait(LONGEST_RACE) == 0, host.output
    guests.see_the_result()
    return [read_record(path) for path in host.races]


def cup_in_the_window(guests: _Guests, players: Sequence[str], args: argparse.Namespace) -> list[Record]:
    """Two races. Between them a phone that came last picks the next, or else the host does."""
    driver = guests.enter_context(closing(Driver(language=args.language)))
    app, frames, pictured = driver.app, count(), set[str]()
    app.speed_override = _SPEED
    app.flow.title()
    pads = {seat: driver.plug() for seat, each in enumerate(players) if each == _PAD}
    entrants = [
        Entrant(HUMAN, presence=Presence.VACANT)
        if each in (_PHONE, _GUEST)
        else Entrant(HUMAN if seat in pads else each, device=pads.get(seat))
        for seat, each in enumerate(players)
    ]
    room = app.hosting.open()
    assert room
    plan = RacePlan(build_setup(course=args.course), with_runners(entrants), app.session.new_seed())
    opening = Opening(room, as_first_of_a_cup(plan, 2, head_starts=False))
    app.flow.wait_for_guests(lambda: app.flow.race(opening.start()))

    def step() -> None:
        driver.drawing = next(frames) % _FRAMES_TO_A_DRAWN_ONE == 0
        driver.step(dt=0.05)
        driver.drawing = False

    def photograph(name: str) -> None:
        if name not in pictured:
            pictured.add(name)
            app.render()
            pygame.image.save(app.window.surface, args.folder / f"{name}.png")
            guests.photograph(name)

    guests.come(players, room.entrances.links()[0], step)
    deadline, number = time.monotonic() + 2 * LONGEST_RACE, 0
    while not isinstance(scene := driver.scene, CeremonyScene):
        assert time.monotonic() < deadline, f"{scene} never ended"
        if isinstance(scene, RaceScene):
            cup, shown = cup_before(record_of(scene).tags), scene.arena.shown
            number = cup.next_number if cup else 0
            if shown.round in _PICTURED_ROUNDS:
                photograph(f"race-{number}-round-{shown.round}-{'run' if shown.running else 'roll'}")
            for seat, pad in pads.items():
                if driver.scene is scene:
                    take_turn(driver, scene, seat, pad)
        elif number:
            driver.wait(2)
            photograph(f"race-{number}-{type(scene).__name__}")
            if isinstance(scene, Dialog):
                driver.click(_("Overrule"))
            elif not (isinstance(scene, ScoreboardScene) and guests.pick()):
                driver.press(next(iter(pads.values()), LEFT_KEYS), Command.CONFIRM)
        step()
        time.sleep(0.02)
    driver.wait(5)
    photograph("ceremony")
    guests.see_the_result()
    while any(each.process.poll() is None for each in guests.pcs):
        assert time.monotonic() < deadline, "a guest never left"
        step()
        time.sleep(0.02)
    records = [read_record(race.path) for race in saved_races()]
    cup = cup_of(records[0])
    assert len(records) == 2 and cup and cup.is_over
    return records


def _play_table(args: argparse.Namespace) -> None:
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    players = TABLES[args.table][: args.seats]
    args.folder.mkdir(parents=True, exist_ok=True)
    with (
        scratch_home(),
        tempfile.TemporaryDirectory() as scratch,
        chromium() as browser,
        _Guests(browser, Path(scratch), args.folder) as guests,
    ):
        if args.no_window:
            records = race_with_no_window(guests, players, Path(scratch), args.course)
        else:
            records = cup_in_the_window(guests, players, args)
        check_records(records, guests.pcs)
    for record in records:
        assert not record.tags.keys() & {STAND_IN_TAG, LENT_TAG}, "a bot has played for somebody"
        print(
            json.dumps(
                {"seats": len(record.runners), "rounds": record.rounds, "actions": len(record.entries)}
            )
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("table", choices=TABLES, help="eight phones; or two pads, three phones, a guest PC and two rivals")
    add(
        "--seats",
        type=int,
        choices=range(FEWEST_SEATS, MOST_SEATS + 1),
        help="only the table's first so many",
    )
    add("--course", help="for the table's first race, such as a short one")
    add("--no-window", action="store_true")
    add("--language", choices=languages(), default="en", help="the window's")
    add("--folder", type=Path, default=Path("gallery", "table"))
    args = parser.parse_args()
    if args.no_window and args.table != "phones":
        parser.error("--no-window is for the table of phones")
    _play_table(args)


if __name__ == "__main__":
    main()
