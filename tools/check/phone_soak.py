"""Races on phones whose taps meet cuts, reloads and doubles: `python -m tools.check.phone_soak`.

Each tap must be played exactly once, and each record must pass its check. It needs Chromium.
"""

import argparse
from collections import Counter
from collections.abc import Callable
from contextlib import ExitStack, closing
from random import Random

from playwright.sync_api import Browser
from websockets.protocol import Side

from game.cast import RUNNERS
from game.courses.setups import build_setup
from game.paths import scratch_home
from game.play.link.ending import no_tie_break_can_follow
from game.play.seats.entrant import Entrant
from game.records import Match, check
from game.records.record import HUMAN
from game.rules import PASS
from tools.driving.phones import SIZES, Guest, chromium, hold, unattended_room
from tools.driving.recorded_races import new_match
from tools.driving.rough_network import RoughProxy

_CHANCE_OF_A_MISHAP = 0.8


class Sufferer:
    """A phone behind a bad network. Each method is a way to press a button."""

    def __init__(self, guest: Guest, proxy: RoughProxy, chance: Random) -> None:
        self.guest, self._proxy, self._chance = guest, proxy, chance

    def _tap(self, button: str, *, lost: bool) -> None:
        """Either the tap or the host's answer to it goes nowhere."""
        self._proxy.deafen(Side.SERVER if lost else Side.CLIENT)
        self.guest.click(button)
        for _frame in range(self._chance.randrange(4)):
            self.guest.step()

    def cut_before_the_host_hears(self, button: str) -> None:
        self._tap(button, lost=True)
        self._proxy.cut()

    def cut_before_the_phone_hears(self, button: str) -> None:
        self._tap(button, lost=False)
        self._proxy.cut()

    def reload(self, button: str) -> None:
        self._tap(button, lost=self._chance.random() < 0.5)
        self.guest.page.reload()

    def wake_with_a_dead_socket(self, button: str) -> None:
        self._proxy.deafen(Side.CLIENT)
        self._tap(button, lost=True)
        self.guest.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    def double_tap(self, button: str) -> None:
        """The page's own timer makes the second tap, while the host answers the first."""
        again = "() => { document.querySelector(selector).click(); window.tapped = true; }"
        self.guest.click(button, f"window.tapped = false, setTimeout({again}, {self._chance.randrange(300)})")
        self.guest.until(lambda: self.guest.page.evaluate("window.tapped"), "the second tap")

    @property
    def mishaps(self) -> list[Callable[[str], None]]:
        return [
            self.cut_before_the_host_hears,
            self.cut_before_the_phone_hears,
            self.reload,
            self.wake_with_a_dead_socket,
            self.double_tap,
        ]


def _take_a_turn(match: Match, seat: int, guest: Guest, press: Callable[[str], None]) -> None:
    guest.settle()
    button, prompt, entries = guest.until(guest.sensible_button), guest.prompt, match.record.entries
    assert prompt
    meant, before = (prompt.confirm() if button == "#confirm" else PASS), len(entries)
    press(button)
    guest.until(lambda: len(entries) > before, f"the tap to be played after {press.__name__}")
    guest.settle()
    played = [(entry.seat, entry.action) for entry in entries[before:]]
    # The host passes the last shopping by itself.
    if match.race.winner is not None or no_tie_break_can_follow(match.race):
        played[1:] = [each for each in played[1:] if each[1] != PASS]
    if played != [(seat, meant)]:
        raise AssertionError(f"After {press.__name__}, seat {seat}'s {meant} became {played}.")


def _ask_for_every_push(guest: Guest) -> None:
    """Switch safe pushes off, so that each tap plays exactly one action."""
    guest.settle()
    for button in ('[data-panel="help"]', '[data-touch="auto-push"]'):
        guest.click(button)
        guest.settle()


def soak(browser: Browser, mishaps: int, seed: int, phones: int = 4) -> Counter[str]:
    """How often each thing happened. Raises `AssertionError`."""
    chance, tally, suffered = Random(seed), Counter[str](), 0
    with ExitStack() as stack:
        room = stack.enter_context(closing(unattended_room()))
        table = []
        for seat in range(phones):
            proxy = stack.enter_context(closing(RoughProxy(room.entrances.links()[0])))
            guest = stack.enter_context(
                closing(Guest(browser, room.advance, size=SIZES[seat % 2], rests=True))
            )
            guest.join(room, proxy.link)
            table.append(Sufferer(guest, proxy, chance))
        entrants = [
            Entrant(HUMAN, runner=runner, device=each.guest.member.device)
            for each, runner in zip(table, RUNNERS, strict=False)
        ]
        while suffered < mishaps:
            match = new_match(build_setup("race-1"), entrants, chance.getrandbits(32))
            hold(room, match, entrants)
            for each in table if not tally else ():
                _ask_for_every_push(each.guest)
            while match.race.winner is None and suffered < mishaps:
                seat = chance.choice(match.race.waiting_seats())
                press: Callable[[str], None] = table[seat].guest.click
                if chance.random() < _CHANCE_OF_A_MISHAP:
                    ways = table[seat].mishaps
                    press, suffered = ways[suffered % len(ways)], suffered + 1
                _take_a_turn(match, seat, table[seat].guest, press)
                tally[press.__name__] += 1
            if divergence := check(match.record).divergence:
                raise AssertionError(divergence)
            tally["records_checked"] += 1
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mishaps", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    with scratch_home(), chromium() as browser:
        for what, count in soak(browser, asked.mishaps, asked.seed).items():
            print(f"{count:4} {what.replace('_', ' ')}")


if __name__ == "__main__":
    main()
