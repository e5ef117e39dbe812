"""What phones cost the window, and how soon a tap is answered: `python -m tools.measure.phone_benchmark`.

The round of `cubitos bench` is played by four pads and by four phones, by turns, each time in a new process.
The phones are bare sockets in this process, since a real one's browser does not run on the host's PC.
"""

import argparse
import json
import multiprocessing
import os
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from multiprocessing.connection import Connection
from typing import Any

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from game.commands.bench import add_size_flag
from game.net.protocol import PROTOCOL, SOCKET_PATH
from game.paths import scratch_home
from game.play.seats.devices import LEFT_KEYS
from game.rules.numbers import BOX_SEATS
from game.ui.app import FRAMES_PER_SECOND
from game.ui.bench import Bench
from game.ui.scenes.lobby.scene import LobbyScene
from tools.driving.phones import sensible_touch

_SECONDS_TO_ANSWER = 0.4


class _PhoneBench(Bench):
    def __init__(self, size: tuple[int, int], parent: Connection) -> None:
        super().__init__(size)
        self._parent = parent

    def open_lobby(self, people: int, course: str | None) -> None:
        super().open_lobby(people, course)
        room = self.hosting.open()
        assert room
        room.seats.disconnect(LEFT_KEYS)
        self._parent.send(room.entrances.links()[0])
        while not room.seats.state.is_ready:
            room.advance()
            time.sleep(0.01)

    def press_start(self) -> None:
        assert isinstance(self.scene, LobbyScene)
        self.scene.start()


def _run_window(size: tuple[int, int], with_phones: bool, parent: Connection) -> None:
    with scratch_home(), closing(_PhoneBench(size, parent) if with_phones else Bench(size)) as app:
        parent.send(app.measure(BOX_SEATS, None).summary())


def _play_phone(link: str) -> list[float]:
    """The milliseconds from each tap in the race to the screen that answers it."""
    place, _, key = link.removeprefix("http://").partition("/#")
    parts: dict[str, Any] = {}
    waits = []
    with (
        suppress(ConnectionClosed),
        connect(f"ws://{place}{SOCKET_PATH}", proxy=None, max_size=None, max_queue=None) as socket,
    ):

        def listen(seconds: float | None = None) -> None:
            parts.update(json.loads(socket.recv(seconds)).get("parts", {}))

        socket.send(json.dumps({"kind": "hello", "protocol": PROTOCOL, "key": key, "client": "page"}))
        while True:
            while not sensible_touch(parts):
                listen()
            time.sleep(_SECONDS_TO_ANSWER)
            with suppress(TimeoutError):
                while True:
                    listen(0)
            if touch := sensible_touch(parts):
                number, is_racing, began = parts["done"] + 1, parts.get("header"), time.perf_counter()
                socket.send(
                    json.dumps({"kind": "gesture", "number": number, "turn": parts["turn"], "touch": touch})
                )
                while parts["done"] < number:
                    listen()
                waits += [(time.perf_counter() - began) * 1000] * bool(is_racing)
    return waits


def _one_round(size: tuple[int, int], with_phones: bool) -> tuple[dict[str, Any], list[float]]:
    context = multiprocessing.get_context("spawn")
    here, there = context.Pipe()
    window = context.Process(target=_run_window, args=(size, with_phones, there))
    window.start()
    there.close()
    with ThreadPoolExecutor(BOX_SEATS) as pool:
        phones = pool.map(_play_phone, [here.recv()] * BOX_SEATS if with_phones else [])
        summary = here.recv()
        window.join()
        return summary, [wait for phone in phones for wait in phone]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5, help="of each kind (default: %(default)s)")
    add_size_flag(parser)
    asked = parser.parse_args()
    os.environ.update(CUBITOS_BIND="127.0.0.1", CUBITOS_RELAYS="off")
    runs = [
        [_one_round(asked.size, with_phones) for with_phones in (False, True)] for _ in range(asked.rounds)
    ]
    for key in ("frame_ms", "cpu_ms"):
        pads, phones = (
            statistics.median(summary[key]["p99"] for summary, _ in kind) for kind in zip(*runs, strict=True)
        )
        print(f"{key} p99: {pads:.2f} with pads, {phones:.2f} with phones ({phones / pads - 1:+.0%})")
    waits = [wait for _, (_, each) in runs for wait in each]
    p50, p95 = (statistics.quantiles(waits, n=100)[at] for at in (49, 94))
    print(
        f"{len(waits)} taps: p50 {p50:.1f} ms, p95 {p95:.1f} ms = {p95 * FRAMES_PER_SECOND / 1000:.1f} frames"
    )


if __name__ == "__main__":
    main()
