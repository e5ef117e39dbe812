import random
from itertools import combinations

import pytest

from game.rules import PASS, PUSH, DiceOptions, Pick, Zone
from tests.rules.position import pieces

BAG = pieces("light*3 light@discard dark*2 white*2 white@active white:foot@active start blue", Zone.ROLL)


def colours(picked):
    return {"grey" if piece.die.id.endswith("grey") else piece.die.id for piece in picked}


@pytest.mark.parametrize("seed", range(40))
def test_dice_options_match_a_plain_listing(seed):
    rng = random.Random(seed)
    offered = sorted(rng.sample(BAG, rng.randrange(8)))
    least, most = sorted(rng.randrange(len(offered) + 1) for _ in range(2))
    different, may_decline = rng.random() < 0.4, rng.random() < 0.5
    options = DiceOptions(offered, least, most, may_decline=may_decline, different_colours=different)

    subsets = {picked for size in range(len(offered) + 1) for picked in combinations(offered, size)}
    allowed = {p for p in subsets if len(p) <= most and (not different or len(colours(p)) == len(p))}
    legal = {picked for picked in allowed if len(picked) >= least}

    assert len(options) == len(legal) + may_decline
    assert set(options) == {*map(Pick, legal), *[PASS] * may_decline}
    assert (PASS in options) is may_decline
    for picked in subsets:
        assert (Pick(picked[::-1]) in options) is (picked in legal)
    for picked in allowed:
        for piece in BAG:
            assert options.can_add(picked, piece) is (tuple(sorted((*picked, piece))) in allowed)


def test_a_huge_choice_is_counted_and_indexed_without_being_listed():
    offered = pieces("white*9 brown*9 red*9 green*9 orange*9 purple*9 yellow*9 blue*9", Zone.DRAW)
    options = DiceOptions(offered, 0, len(offered), may_decline=True)
    assert len(options) == 10**8 + 1
    assert options[-2:] == [Pick(tuple(offered)), PASS]
    with pytest.raises(IndexError):
        options[10**8 + 1]


@pytest.mark.parametrize("action", [PUSH, None, Pick([BAG[0]]), Pick((int(BAG[0]),)), Pick((BAG[0],) * 2)])
def test_anything_but_a_tuple_of_offered_dice_is_refused(action):
    assert action not in DiceOptions(BAG[:1], 1, 2)
