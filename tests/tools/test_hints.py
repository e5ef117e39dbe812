from game.rules import PASS, PUSH, Ask
from tests.rules.position import position
from tools.measure import hints
from tools.measure.hints import Compared, compare, judge, kept_share_won

RIGHT, FAR_OFF, TOO_SURE = (0.5, 0.6), (0.5, 0.7), (0.001, 0.1)


def is_well(*said):
    return judge([Compared(Ask.PUSH, chance, won, 1.0) for chance, won in said])[1]


def test_one_hint_in_a_hundred_may_be_far_off():
    assert is_well(FAR_OFF, *[RIGHT] * 99)
    assert not is_well(FAR_OFF, FAR_OFF, *[RIGHT] * 98)


def test_no_hint_may_be_falsely_certain():
    assert not is_well(TOO_SURE, *[RIGHT] * 99)


def beside_a_rival_who_finishes(at):
    rival = {"active": "purple", "draw": "light*7", "at": 28}
    return position(active="purple*2 light", roll="light", at=at, draw="light*7", rivals=[rival])


def test_a_pass_that_wins_is_found_to_win(monkeypatch, tmp_path):
    me = beside_a_rival_who_finishes(28)
    monkeypatch.setattr(hints, "near_the_finish", lambda *_: (me.race.view(0), me.decision))
    found = compare(0, seed=1, playouts=2, work=1, file=tmp_path / "kept")
    assert found.won == 1
    assert found.error < 0.01


def test_playouts_are_kept_for_their_own_position_and_action(monkeypatch, tmp_path):
    def won(at, action):
        return kept_share_won(beside_a_rival_who_finishes(at).race.view(0), action, "a", 2, tmp_path / "kept")

    assert won(28, PASS) == 1
    monkeypatch.setattr(hints, "share_won", lambda *_: 0.5)
    assert [won(28, PASS), won(28, PUSH), won(10, PASS)] == [1, 0.5, 0.5]
