"""Races two `join --bot` guests through a rough network, while host and guests are killed at random."""

import argparse
import json
import tempfile
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

from websockets.protocol import Side

from game.records import Record, read_record
from game.records.format.encoding import encode
from tools.driving.copies import LONGEST_RACE, GameCopy, check_records
from tools.driving.rough_network import Capture, RoughProxy


@dataclass(frozen=True)
class Weather:
    delay: float = 0.3
    jitter: float = 0.1
    calm: float = 10.0
    """The most seconds from one kill or cut to the next."""


def race_in(weather: Weather, kills: int, seed: int, course: Sequence[str] = ()) -> Counter[str]:
    """One race with up to this many kills, counted by kind. Raises `AssertionError` if anything is amiss."""
    chance, done = Random(seed), Counter[str]()
    with tempfile.TemporaryDirectory() as scratch:
        players = "--players", "remote,remote,baseline"
        copies = [
            host := GameCopy(Path(scratch, "host"), "host", "--no-window", "--port", "0", *players, *course)
        ]
        try:
            with closing(RoughProxy(host.link(), weather.delay, weather.jitter, seed)) as proxy:
                guests = [
                    GameCopy(Path(scratch, name), "join", proxy.link, "--bot", "baseline") for name in "ab"
                ]
                copies += guests
                for _turn in _turns(host, guests, weather, chance):
                    if done["host"] + done["guest"] < kills:
                        done[_upset(host, guests, proxy, chance)] += 1
        finally:
            for copy in copies:
                copy.kill()
        record = read_record(host.races[0])
        check_records([record], guests)
        assert "Traceback" not in host.output, host.output
        check_captures(proxy.captures, record)
        assert not any(scratch.encode() in capture.to_guest for capture in proxy.captures)
    return done + Counter(races=1, actions=len(record.entries))


def _turns(host: GameCopy, guests: Sequence[GameCopy], weather: Weather, chance: Random) -> Iterator[None]:
    """Until both guests have finished. Whoever has given up is started again, as a person would."""
    deadline = time.monotonic() + LONGEST_RACE
    while not all(guest.has_left for guest in guests):
        assert time.monotonic() < deadline, [copy.output for copy in (host, *guests)]
        if host.races and any(host.home.glob("races/rooms/*.json")):
            host.arguments = ["host", "--no-window", "--resume", str(host.races[0]), "--exit-after-race"]
            yield
        if host.process.poll() or (host.process.poll() == 0 and not all(guest.races for guest in guests)):
            host.start()
        for guest in guests:
            if guest.process.poll() and not guest.has_left:
                guest.start()
        time.sleep(chance.uniform(0, weather.calm))


def _upset(host: GameCopy, guests: Sequence[GameCopy], proxy: RoughProxy, chance: Random) -> str:
    victim = chance.choice([None, host, chance.choice(guests)])
    if victim is None or victim.process.poll() is not None:
        proxy.cut()
        return "cuts"
    victim.kill()
    return "host" if victim is host else "guest"


def check_captures(captures: Sequence[Capture], record: Record) -> None:
    """Of a race with no undos: no seed before its end, and no action confirmed and lost, or doubled."""
    entries = [encode(entry) for entry in record.entries]
    played = [{"seat": entry["seat"], "action": entry["action"]} for entry in entries]
    events = [event for entry in entries for event in entry["events"]]
    answers: dict[int, dict[int, Any]] = {}
    for capture in captures:
        seat = None
        told: list[Any] = []
        seen: list[Any] = []
        for message in capture.messages(Side.CLIENT):
            notice = message.get("notice", {})
            if notice.get("is") == "ended":
                break
            assert str(record.seed) not in json.dumps(message) and "seed" not in json.dumps(message)
            if notice.get("is") == "welcome":
                seat, told, seen = notice["seat"], [], []
            told += notice.get("played", [])
            seen += notice.get("events", [])
        seen = seen[len(record.opening) :]
        assert told == played[: len(told)] and seen == events[: len(seen)]
        for request in (message.get("request", {}) for message in capture.messages(Side.SERVER)):
            if request.get("is") == "answer" and seat is not None:
                answers.setdefault(seat, {})[request["decision"]] = request["action"]
    assert answers.keys() == {seat for seat, runner in enumerate(record.runners) if runner.is_human}
    for seat, given in answers.items():
        actions, unused = [each["action"] for each in played if each["seat"] == seat], iter(given.values())
        # The host itself passes the last shop, which has no bearing on the race.
        assert all(action in unused for action in actions[:-1])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    args, total = parser.parse_args(), Counter[str]()
    while (left := args.kills - total["host"] - total["guest"]) > 0:
        total += race_in(Weather(), left, args.seed + total["races"])
        print(json.dumps(total), flush=True)


if __name__ == "__main__":
    main()
