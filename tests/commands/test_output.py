"""Output that cannot be written ends a command quietly, or with one plain line."""

import os
import subprocess
import sys
from functools import partial

import pytest

from game.courses.library import SHIPPED
from tests.courses.maps import sketch, write

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full, and limits on a process")

DISK_FULL = "cubitos: Cannot write the output: No space left on device.\n"


def run(*arguments, buffered=True, **options):
    environment = os.environ | {"PYTHONUNBUFFERED": "" if buffered else "1"}
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    command = [sys.executable, "-m", "game", *arguments]
    return subprocess.run(command, env=environment, text=True, timeout=300, **streams)


@pytest.fixture
def full_disk():
    with open("/dev/full", "w") as device:  # noqa: PTH123
        yield device


@pytest.fixture
def unread_pipe():
    reading, writing = os.pipe()
    os.close(reading)
    yield writing
    os.close(writing)


@pytest.mark.parametrize("buffered", [True, False])
@pytest.mark.parametrize("argument", ["list", "--help"])
def test_a_reader_that_has_gone_is_quiet_and_a_full_disk_is_named(unread_pipe, full_disk, argument, buffered):
    gone, full = (run(argument, buffered=buffered, stdout=stream) for stream in (unread_pipe, full_disk))
    assert (gone.returncode, gone.stderr) == (1, "")
    assert (full.returncode, full.stderr) == (2, DISK_FULL)


def test_a_result_that_cannot_be_printed_does_not_crash_the_window(tmp_path, home, full_disk):
    course = write(sketch("stf"), tmp_path)
    flags = ["--course", course, "--players", "baseline,baseline", "--seed", "1", "--speed", "1000"]
    result = run("play", *flags, "--exit-after-race", stdout=full_disk)
    assert (result.returncode, result.stderr) == (2, DISK_FULL)
    assert not (home / "logs").exists()


def test_a_refusal_with_nowhere_to_go_keeps_its_status_and_stays_out_of_the_output(full_disk):
    for result in (run("fly", stderr=full_disk), run("fly", preexec_fn=partial(os.close, 2))):
        assert (result.returncode, result.stdout) == (2, "")


@pytest.mark.parametrize("earlier", [None, b"an earlier picture"])
def test_a_picture_that_does_not_fit_on_the_disk_leaves_no_broken_file(tmp_path, earlier):
    import resource

    picture = tmp_path / "seen.png"
    if earlier:
        picture.write_bytes(earlier)
    small_disk = partial(resource.setrlimit, resource.RLIMIT_FSIZE, (4096, 4096))
    result = run("check-course", SHIPPED[0], "--picture", picture, preexec_fn=small_disk)
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr == f"cubitos: Cannot write the picture {picture}: File too large.\n"
    assert [file.read_bytes() for file in tmp_path.iterdir()] == ([earlier] if earlier else [])
