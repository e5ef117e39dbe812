from tools.calibration import Sample, sample, verdict


def races(wins_in_ten, luck=0.0):
    """A hundred races of one position that was given 70%."""
    return [Sample([luck + (-1) ** n / 10], [(0.7, n % 10 < wins_in_ten)]) for n in range(100)]


def test_honest_figures_pass():
    table, is_well = verdict(races(7))
    assert is_well
    assert "| 70% | 100 | 70.0% | 70.0% | 9.0% | yes |" in table


def test_chances_that_are_too_high_and_luck_that_leans_each_fail():
    assert not verdict(races(6))[1]
    assert not verdict(races(7, luck=0.05))[1]


def test_a_seeded_race_gives_the_same_sample_with_one_winner_in_each_round():
    first = sample(0, 1, ["baseline"])
    assert first == sample(0, 1, ["baseline"])
    assert 2 * sum(won for _chance, won in first.positions) == len(first.positions) > 0
