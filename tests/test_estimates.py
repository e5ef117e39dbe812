import pytest

from game.estimates import estimate


@pytest.mark.parametrize(
    ("chance", "whole", "tenths"),
    [
        (0, "<1%", "<0.1%"),
        (0.0004, "<1%", "<0.1%"),
        (0.005, "1%", "0.5%"),
        (0.4321, "43%", "43.2%"),
        (0.996, ">99%", "99.6%"),
        (1, ">99%", ">99.9%"),
    ],
)
def test_an_estimate_never_reads_as_none_or_as_certain(chance, whole, tenths):
    assert (estimate(chance), estimate(chance, 1)) == (whole, tenths)
