from itertools import combinations

import numpy as np
import pygame

from game.modes.season.kits import KITS
from game.modes.season.offers import KEPT_DICE
from game.modes.season.perks import WARES, Family
from game.modes.season.twists import FINAL_TWISTS, RACE_TWISTS, TIERS, Hardship, Twist, rules_of
from game.ui.art.icons import draw_icon
from game.ui.art.perks import PERK_FOLDER, perk_picture
from game.ui.art.svg import rasterise
from tools.art.badges import PICTURES, frames

TWISTS = [rule for rule in (*RACE_TWISTS, *FINAL_TWISTS, *rules_of(TIERS[-1])) if isinstance(rule, Twist)]
IDS = {
    *WARES,
    *(kit.catch.id for kit in KITS.values()),
    *(twist.perk.id for twist in TWISTS),
    *(hardship.name.lower().replace("_", "-") for hardship in Hardship),
    KEPT_DICE,
}


def least_difference(pictures):
    """How many pixels differ plainly between the two that are most alike, and their names."""
    return min(
        (np.count_nonzero(abs(pictures[one].astype(int) - pictures[other]) > 48), one, other)
        for one, other in combinations(pictures, 2)
    )


def test_every_id_has_its_picture_and_no_picture_is_spare():
    assert set(PICTURES) == IDS
    assert {path.stem for path in PERK_FOLDER.iterdir()} == IDS


def test_small_badges_differ_without_their_colours():
    greys = {
        name: pygame.surfarray.array_red(pygame.transform.grayscale(perk_picture(name, 32))) for name in IDS
    }
    pixels, *names = least_difference(greys)
    assert pixels > 100, names


def test_each_family_and_catches_and_twists_have_an_outline_of_their_own():
    kinds = {ware.family.name: frames.of_ware(ware) for ware in WARES.values()}
    assert len(kinds) == len(Family)
    kinds |= {"catch": frames.CATCH, "fair": frames.FAIR_TWIST, "hard": frames.HARD_TWIST}
    outlines = {
        kind: pygame.surfarray.array_alpha(rasterise(frames.badge(frame, ""), (32, 32)))
        for kind, frame in kinds.items()
    }
    pixels, *names = least_difference(outlines)
    assert pixels > 32, names


def test_an_unknown_perk_shows_the_plain_badge():
    plain = pygame.image.tobytes(draw_icon("perk", 32), "RGBA")
    assert pygame.image.tobytes(perk_picture("from-a-later-version", 32), "RGBA") == plain
