"""Bad input gets a line or two that name the cause and the choices, and status 2."""

import errno
import json
import os
import subprocess
import sys
from multiprocessing.context import SpawnProcess
from pathlib import Path

import pytest

from game.cli import COMMANDS
from game.records import read_record
from game.rules import Numbers
from game.rules.house_rules import SPRINT_PURSE


@pytest.mark.parametrize(
    ("line", "cause", "choice"),
    [
        ("fly", "fly", "simulate"),
        ("--fast", "--fast", "--version"),
        ("play --fast", "--fast", "--speed"),
        ("play --setup race-9", "race-9", "grand-finale"),
        ("play --course moon", "moon", "nothing-goes-right"),
        ("play --cards joker", "joker", "smelly-cat"),
        ("play --cards smelly-cat,dope-cat", "dope-cat", "choose one"),
        ("play --players human,wizard", "wizard", "baseline"),
        ("play --players human" + ",easy" * 8, "not 9", "2 to 8"),
        ("host --players remote" + ",remote" * 8, "not 9", "2 to 8"),
        ("play --players human", "not 1", "2 to 8"),
        ("play --players easy" + ",human" * 5, "not 5", "At most 4 people"),
        ("host --players remote" + ",human" * 5, "not 5", "At most 4 people"),
        ("play --players human,absent.py:Bot", "absent.py", "cannot be loaded"),
        ("play --players human,bot.py", "bot.py", "file.py:Class"),
        ("play --laps 0", "'0'", "1 or more"),
        ("play --laps 10", "not 10", "1 to 9"),
        ("play --seed x", "'x'", "--seed"),
        ("play --speed 0", "'0'", "0.1 to 1000"),
        ("play --speed nan", "'nan'", "0.1 to 1000"),
        ("play --language xx", "xx", "en"),
        ("odds", "DIE=COUNT", "required"),
        ("odds pink=2", "pink", "light-grey"),
        ("odds red=-1", "red=-1", "0 to 999"),
        ("odds red=", "red=", "0 to 999"),
        ("odds red=1000 --json", "red=1000", "0 to 999"),
        ("list cards", "cards", "--json"),
    ],
)
def test_bad_input(cubitos, line, cause, choice):
    status, out, err = cubitos(*line.split())
    assert (status, out) == (2, "")
    assert 1 <= len(err.splitlines()) <= 2
    assert cause in err
    assert choice in err


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(cubitos, command):
    status, out, _err = cubitos(command, "--help")
    assert status == 0 and out.startswith(f"usage: cubitos {command}")
    assert COMMANDS[command][1:] in " ".join(out.split())


def run_with_no_display(tmp_path, *arguments):
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "PYGAME_HIDE_SUPPORT_PROMPT")
    environment = {key: value for key, value in os.environ.items() if key not in unset}
    environment["XDG_RUNTIME_DIR"] = str(tmp_path)
    command = [sys.executable, "-m", "game", *arguments]
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=300)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux runs with no display")
@pytest.mark.parametrize("arguments", [(), ("play",)], ids=["title", "play"])
def test_with_no_display_it_says_so_and_points_to_simulate(tmp_path, arguments):
    result = run_with_no_display(tmp_path, *arguments)
    assert (result.returncode, result.stdout) == (2, "")
    first, second = result.stderr.splitlines()
    assert "no display" in first
    assert "cubitos simulate" in second


@pytest.mark.parametrize("line", ["list", "odds red=2"])
def test_json_is_one_object_and_nothing_else(tmp_path, line):
    result = run_with_no_display(tmp_path, *line.split(), "--json")
    assert (result.returncode, result.stderr) == (0, "")
    assert isinstance(json.loads(result.stdout), dict)


RECORD = Path(__file__).parent.parent / "records" / "format-1" / "unfinished-6.json"


@pytest.mark.parametrize(
    "arguments",
    [
        ["simulate", "--races", "2", "--jobs", "2", "--players", "normal,baseline", "--max-rounds", "2"],
        ["odds", "red=2"],
        ["list"],
        ["check-course", "nothing-goes-right"],
        ["replay", RECORD, "--check"],
        ["replay", RECORD, "--report"],
    ],
    ids=["simulate", "odds", "list", "check-course", "replay --check", "replay --report"],
)
def test_a_command_with_no_window_does_not_load_pygame(tmp_path, monkeypatch, arguments):
    """Nor do its workers, which find the same stand-in first."""
    (tmp_path / "pygame.py").write_text("raise SystemExit('pygame was imported')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    result = run_with_no_display(tmp_path, *arguments)
    assert (result.returncode, result.stderr) == (0, "")


def test_a_sprint_is_simulated_with_the_usual_purse(cubitos, tmp_path):
    assert cubitos("simulate", "--sprint", "--races", "1", "--jobs", "1", "--save", str(tmp_path))[0] == 0
    [file] = tmp_path.glob("race-*.json")
    assert read_record(file).setup.numbers == Numbers(sprint=SPRINT_PURSE)
    assert cubitos("replay", str(file), "--check")[0] == 0


@pytest.mark.parametrize("command", [["check-setup"], ["simulate", "--setup"], ["check-course"]])
def test_a_file_in_an_unknown_users_home_is_named_as_missing(cubitos, command):
    status, out, error = cubitos(*command, "~nobody-here/friday.json")
    assert (status, out, error.count("\n")) == (2, "", 1) and "friday.json" in error


@pytest.mark.parametrize(
    "line",
    [
        "simulate --jobs 2",
        "simulate --jobs 1 --players mine.py:Mine,easy",
        "check-course nothing-goes-right --races 2 --jobs 2",
        "check-setup friday.json",
        "season --bot easy --jobs 2",
    ],
)
def test_a_worker_that_cannot_start_gets_one_line_with_the_cause(cubitos, monkeypatch, tmp_path, line):
    def refuse(process):
        raise OSError(errno.EMFILE, "Too many open files")

    monkeypatch.setattr(SpawnProcess, "start", refuse)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "friday.json").write_text('{"format": "cubitos-setup", "version": 1}')
    status, out, error = cubitos(*line.split())
    assert (status, out, error.count("\n")) == (2, "", 1) and "Too many open files" in error
