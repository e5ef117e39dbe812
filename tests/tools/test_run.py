"""tools/run.py, with the slow programs that it calls (venv and pip) replaced by a recorder."""

import ast
import importlib.util
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tools import run


class Programs:
    def __init__(self):
        self.calls = []
        self.failing = None

    def __call__(self, command, **_options):
        module, target = command[2], command[-1]
        self.calls.append("venv" if module == "venv" else target)
        if module == "venv":
            python = run.python_in(target)
            python.parent.mkdir(parents=True, exist_ok=True)
            python.touch()
        return int(module == self.failing)

    def used_by(self, extra=""):
        self.calls.clear()
        run.environment(run.ROOT / ".venv", extra)
        return self.calls


@pytest.fixture
def programs(tmp_path, monkeypatch):
    clone = tmp_path / "мій клон"
    clone.mkdir()
    (clone / "pyproject.toml").write_text("one")
    monkeypatch.setattr(run, "ROOT", clone)
    monkeypatch.setattr(run.subprocess, "call", recorder := Programs())
    return recorder


def test_the_environment_is_made_once_and_grows_for_the_tests(programs):
    assert programs.used_by() == ["venv", "."]
    assert programs.used_by() == []
    assert programs.used_by("test") == [".[test]"]
    assert programs.used_by("test") == programs.used_by() == []


def test_a_changed_project_file_installs_again(programs):
    programs.used_by("test")
    (run.ROOT / "pyproject.toml").write_text("two")
    assert programs.used_by() == ["."]
    assert programs.used_by("test") == [".[test]"]


def test_a_moved_clone_gets_a_new_environment(programs, monkeypatch):
    programs.used_by()
    monkeypatch.setattr(run, "ROOT", run.ROOT.rename(run.ROOT.with_name("elsewhere")))
    assert programs.used_by() == ["venv", "."]


def test_a_failed_install_is_reported_and_tried_again(programs, capsys):
    programs.failing = "pip"
    assert run.main([]) == 2
    assert "could not be installed" in capsys.readouterr().err
    programs.failing = None
    assert programs.used_by()[-1] == "."


@pytest.mark.usefixtures("programs")
@pytest.mark.parametrize(
    ("typed", "started"),
    [
        (["odds", "light-grey=7"], ["-P", "-m", "game", "odds", "light-grey=7"]),
        (["test", "-k", "dice"], ["-m", "pytest", "-n", "auto", "--dist", "worksteal", "-k", "dice"]),
    ],
)
def test_arguments_are_passed_on(monkeypatch, typed, started):
    monkeypatch.setattr(run, "hand_over", lambda command, _folder=None: command)
    assert run.main(typed) == [run.python_in(run.ROOT / ".venv"), *started]


def test_the_exit_status_is_passed_back():
    assert run.hand_over([sys.executable, "-c", "raise SystemExit(7)"]) == 7


@pytest.mark.skipif(sys.platform == "win32", reason="Windows ends a process with no signal")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_signal_to_stop_reaches_the_game(name):
    game = "import sys; sys.stdin.read(); print('ran on')"
    script = (
        "import subprocess, sys; from tools import run; wait = subprocess.Popen.wait\n"
        "subprocess.Popen.wait = lambda game: print('waiting', flush=True) or wait(game)\n"
        f"sys.exit(run.hand_over([sys.executable, '-c', {game!r}]))"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", script], cwd=run.ROOT, **pipes) as launcher:
        assert launcher.stdout.readline() == "waiting\n"
        launcher.send_signal(number := signal.Signals[name])
        assert launcher.wait(30) == 128 + number
        assert "ran on" not in launcher.communicate()[0]


def test_an_old_python_is_told_which_it_needs(programs, monkeypatch, capsys):
    ast.parse(Path(run.__file__).read_text(encoding="utf-8"), feature_version=(3, 6))
    with monkeypatch.context() as patch:
        patch.setattr(sys, "version_info", (3, 9, 2))
        assert run.main([]) == 2
    assert "Python 3.11 or later, and this is 3.9" in capsys.readouterr().err
    assert programs.calls == []


@pytest.mark.usefixtures("programs")
def test_a_python_without_venv_is_told_what_to_install(monkeypatch, capsys):
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: name != "ensurepip")
    assert run.main([]) == 2
    assert "python3-venv" in capsys.readouterr().err
