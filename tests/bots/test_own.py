import pytest

from game import paths
from game.bots import make_bot
from game.errors import InputError
from game.rules import Race
from tests.bots.racing import decisions, published

EXAMPLE = f"{paths.MAPS.parent / 'examples' / 'sprinter.py'}:Sprinter"


@pytest.fixture
def bot_that(tmp_path):
    def write(*lines):
        body = "".join(f"        {line}\n" for line in lines)
        (tmp_path / "mine.py").write_text(f"class Mine:\n    def choose(self, view, decision):\n{body}")
        return f"{tmp_path / 'mine.py'}:Mine"

    return write


def test_the_example_beats_random():
    *_, (race, _, _) = decisions(published(0), [EXAMPLE, "random"], seed=1)
    assert race.winner == 0


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("return 1 / 0", r"ZeroDivisionError: division by zero \(line 3\)"),
        ("raise SystemExit(3)", "SystemExit"),
        ("return 'push'", "illegal action in round 1: 'push'"),
        ("return None", "illegal action"),
    ],
)
def test_a_fault_is_reported_with_the_name_and_the_seed(bot_that, line, complaint):
    with pytest.raises(InputError, match=rf"mine\.py:Mine, in the race with seed 77, .*{complaint}"):
        list(decisions(published(0), [bot_that(line), "random"], seed=77))


def test_a_bot_cannot_alter_the_race_or_write_on_standard_output(bot_that, capsys):
    name = bot_that(
        "view.me.credits = 99", "view.me.draw.clear()", "print('hello')", "return decision.options[0]"
    )
    race = Race(published(0), 2, seed=1)
    before = race.table.copy()
    make_bot(name, 1, 0).choose(race.view(0), race.decision(0))
    assert race.table == before
    assert tuple(capsys.readouterr()) == ("", "hello\n")


@pytest.mark.parametrize(
    ("source", "suffix", "complaint"),
    [
        (None, ":Mine", "FileNotFoundError"),
        ("class Mine(:", ":Mine", "SyntaxError"),
        ("class Mine: ...", ":Mine", "no class Mine with a method `choose`"),
        ("", ":Other", "no class Other"),
        ("", "", "file.py:Class"),
    ],
)
def test_a_bot_that_cannot_be_loaded_is_refused(tmp_path, source, suffix, complaint):
    if source is not None:
        (tmp_path / "mine.py").write_text(source)
    with pytest.raises(InputError, match=complaint):
        make_bot(f"{tmp_path / 'mine.py'}{suffix}", 0, 0)
