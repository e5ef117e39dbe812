"""Hats, by id. The origin of each is the middle of the top of a cube."""

from game.ui.art.svg import (
    AMBER,
    BLUE,
    BROWN,
    CREAM,
    GOLD,
    MINT,
    PINK,
    RED,
    SLATE,
    STEEL,
    VIOLET,
    WHITE,
    box,
    disc,
    flat,
    line,
    lit,
    outlined,
    pair,
    shape,
    solid,
    star,
    tube,
)

_DRAWINGS = {
    "party": solid("M-12 0Q0 5 12 0L1-23Z", MINT, flat("M-9-5L6-12L8-8L-11-1ZM-4-14L3-19L4-16L-6-10Z", PINK))
    + shape(disc(1, -23, 3.6), GOLD),
    "propeller": line("M0-13V-20", 2.6)
    + pair(shape("M0-20Q8-26 16-21Q8-17 0-20Z", RED, 2))
    + shape("M10-3H23Q27 2 20 2H8Z", MINT)
    + solid("M-16 1Q-16-14 0-14T16 1Q0 4-16 1Z", BLUE, flat("M0-14Q-8-8-7 2H7Q8-8 0-14Z", GOLD)),
    "cowboy": solid(
        "M-14-2L-11-18Q-6-22 0-17Q6-22 11-18L14-2Z", lit(BROWN, 0.25), flat("M-14-3L-13-9H13L14-3Z", RED)
    )
    + shape("M-28-9Q-20-2 0-3T28-9Q27 4 0 4T-28-9Z", lit(BROWN, 0.25)),
    "pirate": shape("M-28-2Q-17-7-14-16Q0-28 14-16Q17-7 28-2Q0 7-28-2Z", SLATE)
    + line("M-21-2Q0 3 21-2", 1.6, GOLD)
    + line("M-6-4L6-9M6-4L-6-9", 1.8, WHITE)
    + flat(disc(0, -13, 4.4), WHITE)
    + pair(flat(disc(1.8, -13, 1.1))),
    "top": solid("M-12-1L-14-23H14L12-1Z", SLATE, flat("M-12-2L-12.6-9H12.6L12-2Z", RED))
    + line("M-8-19V-13", 1.8, WHITE, 0.6)
    + shape(box(-20, -3, 40, 6, 3), SLATE),
    "viking": pair(shape("M13-3Q28-4 26-23Q21-13 11-12Z", CREAM))
    + solid("M-17 0Q-17-18 0-18T17 0Z", STEEL, flat(box(-2.5, -18, 5, 18), AMBER))
    + shape(box(-19, -4, 38, 7, 3), AMBER),
    "starry": shape(disc(0, -1, 23, 4.6), VIOLET)
    + shape("M-13-2Q-8-14-5-21Q-10-21-14-18Q-7-29 3-24Q9-14 13-2Q0 2-13-2Z", VIOLET)
    + flat(star(1, -10, 5.4), GOLD),
    "crown": shape("M-16 1L-20-18L-9-9L0-22L9-9L20-18L16 1Q0 5-16 1Z", GOLD)
    + flat(disc(0, -5, 3.2), RED)
    + pair(flat(disc(10, -3.5, 2.2), BLUE)),
    "halo": tube(disc(0, -16, 17, 5), 3.6, GOLD, 1.8)
    + flat(star(23, -22, 4.5, 0.35, 4) + star(-23, -8, 3.5, 0.35, 4), GOLD),
}
DRAWINGS = {hat: outlined(2.6, drawing) for hat, drawing in _DRAWINGS.items()}
