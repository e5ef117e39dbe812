"""Another checkout's bench and this one's, in turn: python -m tools.measure.frames PATH

It prints this checkout's frames as ratios to the other's 99th percentile, and each bench's peak memory.
The other always opens its race from the lobby. It needs Linux.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
from pathlib import Path

from game.commands.bench import WAYS, add_size_flag

_HERE = Path(__file__).parents[2]
_SPANS, _RANKS = ("frame_ms", "cpu_ms"), ("p50", "p99", "max")


def bench(checkout: Path, flags: list[str]) -> dict[str, float]:
    command = [sys.executable, "-m", "game", "bench", "--json", *flags]
    environment = os.environ | {"PYTHONPATH": str(checkout)}
    with subprocess.Popen(command, cwd=checkout, env=environment, stdout=subprocess.PIPE) as process:
        assert process.stdout
        output = process.stdout.read()
        _pid, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"The bench of {checkout} failed.")
    report = json.loads(output)
    times = {f"{span} {rank}": report[span][rank] for span in _SPANS for rank in _RANKS}
    return times | {"opening": report.get("opening_ms", 0), "MB": usage.ru_maxrss / 1024}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("other", metavar="PATH", type=Path, help="the root of the other checkout")
    add_size_flag(parser)
    add("--people", default="4", help="as for the bench (default: %(default)s)")
    add("--opened", nargs="+", choices=WAYS, default=WAYS[:1], help="the ways to open this checkout's race")
    add("--turns", type=int, choices=range(1, 10), default=3, metavar="1..9", help="to take the median of")
    args = parser.parse_args()
    if not (args.other / "game" / "commands" / "bench.py").is_file():
        parser.error(f"{args.other} is no checkout with a bench")
    flags = ["--size", "{}x{}".format(*args.size), "--people", args.people]
    benches = {"other": (args.other.resolve(), flags)}
    benches |= {way: (_HERE, [*flags, "--opened", way]) for way in args.opened}
    turns = [{name: bench(*each) for name, each in benches.items()} for _ in range(args.turns)]
    rows = {
        name: {key: statistics.median(turn[name][key] for turn in turns) for key in turns[0][name]}
        for name in benches
    }
    for span in _SPANS:
        print(f"{span:8}  median    99th slowest    99th slowest opening      MB")
        for name, row in rows.items():
            times = [row[f"{span} {rank}"] for rank in _RANKS]
            ratios = (f"{ms / rows['other'][f'{span} p99']:6.2f}×" for ms in times[1:])
            print(
                f"{name:8}",
                *(f"{ms:7.1f}" for ms in times),
                *ratios,
                f"{row['opening']:7.0f} {row['MB']:7.0f}",
            )
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
