import errno
import multiprocessing
import subprocess
import sys
from contextlib import closing

import pytest

from game.bots import make_bot
from game.bots.advice import advise
from game.bots.thinker import Thinker
from game.errors import InputError
from game.rules import Race
from tests.bots.racing import decisions, published

PATIENCE = 60

BOTS = """
import os, time
class Raises:
    def choose(self, view, decision): raise KeyError("oops")
class Exits:
    def choose(self, view, decision): os._exit(1)
class Hangs:
    def choose(self, view, decision):
        print("thinking", flush=True)
        time.sleep(600)
"""


@pytest.fixture
def bots(tmp_path):
    (tmp_path / "bots.py").write_text(BOTS)
    return tmp_path / "bots.py"


@pytest.fixture
def race():
    return Race(published(0), 2, seed=4)


@pytest.fixture
def thinker(race):
    with closing(Thinker(race.table.setup, 4)) as thinker:
        yield thinker


def test_it_answers_as_the_bots_do_for_the_table_as_it_was_when_asked(thinker):
    asked = []
    for race, decision, action in decisions(published(0), ["hard", "normal"], seed=4):
        view = race.view(decision.seat)
        asked.append((thinker.choose(["hard", "normal"][decision.seat], view), action))
        if race.round == 3:
            asked.append((thinker.advise(view), advise(view, decision)))
    assert [future.result(PATIENCE) for future, _ in asked] == [expected for _, expected in asked]


def test_no_process_starts_before_the_first_question(race):
    before = set(multiprocessing.active_children())
    with closing(Thinker(race.table.setup, 4)):
        assert set(multiprocessing.active_children()) <= before


def test_failures_come_back_as_bad_input_and_it_goes_on(thinker, race, bots):
    for name in ("Raises", "Exits"):
        with pytest.raises(InputError, match=f"bots.py:{name}, in the race with seed 4"):
            thinker.choose(f"{bots}:{name}", race.view(0)).result(PATIENCE)
    expected = make_bot("easy", 4, 0).choose(race.view(0), race.decision(0))
    assert thinker.choose("easy", race.view(0)).result(PATIENCE) == expected


def test_a_built_in_bot_whose_worker_dies_keeps_the_seed_secret(thinker, race):
    others = set(multiprocessing.active_children())
    thinker.choose("easy", race.view(0)).result(PATIENCE)
    (worker,) = set(multiprocessing.active_children()) - others
    worker.kill()
    with pytest.raises(InputError, match=r"^The bot easy stopped with no answer\.$"):
        thinker.choose("easy", race.view(0)).result(PATIENCE)


def test_a_worker_that_cannot_start_is_named_and_tried_again(thinker, race, monkeypatch):
    def refuse(_process):
        raise OSError(errno.ENOMEM, "Cannot allocate memory")

    with monkeypatch.context() as patch:
        patch.setattr("game.bots.thinker._SECONDS_BETWEEN_STARTS", 0)
        patch.setattr(multiprocessing.get_context("spawn").Process, "start", refuse)
        with pytest.raises(
            InputError, match=r"^The bot easy could not be started: Cannot allocate memory\.$"
        ):
            thinker.choose("easy", race.view(0)).result(PATIENCE)
    assert thinker.choose("easy", race.view(0)).result(PATIENCE) in race.decision(0).options


def test_closing_ends_a_bot_that_hangs(thinker, race, bots):
    thinker.choose("easy", race.view(0)).result(PATIENCE)
    hanging, queued = thinker.choose(f"{bots}:Hangs", race.view(0)), thinker.choose("easy", race.view(0))
    thinker.close()
    assert queued.cancelled()
    assert hanging.cancelled() or isinstance(hanging.exception(PATIENCE), InputError)


def test_the_worker_dies_with_a_parent_that_is_killed(bots):
    code = (
        "from game.bots.thinker import *; from game.courses.setups import *; from game.rules import Race;"
        "setup = build_setup(); thinker = Thinker(setup, 1);"
        f"thinker.choose({f'{bots}:Hangs'!r}, Race(setup, 2, 1).view(0)).result()"
    )
    with subprocess.Popen([sys.executable, "-c", code], stderr=subprocess.PIPE, text=True) as parent:
        assert parent.stderr.readline() == "thinking\n"
        parent.kill()
        parent.communicate(timeout=PATIENCE)  # The pipe stays open for as long as the worker lives.
