"""The pictures of the perks for risk, fans, money and the course."""

from game.ui.art.svg import (
    AMBER,
    BLUE,
    BROWN,
    CORAL,
    CREAM,
    GOLD,
    MINT,
    PINK,
    RED,
    SKY,
    SLATE,
    STEEL,
    VIOLET,
    WHITE,
    at,
    box,
    disc,
    flat,
    line,
    lit,
    shaded,
    shape,
    solid,
    star,
    tube,
)
from tools.art.badges.props import (
    FAN,
    ICE,
    ball,
    coin,
    crowd,
    die,
    face,
    gloss,
    icon,
    prop,
    rounded,
    shirt,
    sparkle,
)
from tools.art.cards.props import WOOD
from tools.art.cards.wardrobe import DARK
from tools.art.icons import pieces
from tools.art.icons.season import HEART

_SANDAL = solid("M0-42C26-42 20-8 15 8C24 50-20 52-14 10C-20-10-24-42 0-42Z", CORAL) + tube(
    "M-15 2Q-10-16 0-24Q11-16 16 2", 5, WHITE, 3
)
_SOLE = rounded(
    "M0-44C24-44 22-10 14 10H-13C-22-10-22-44 0-44Z", GOLD, line("M-9-26H9M-10-15H10M-7-4H8", 3.4, AMBER)
) + shape("M-13 19H14V28C14 46-13 46-13 28Z", GOLD)
_FLIPPER = solid(
    "M-10-32Q0-48 10-32L12-8L23 40Q12 32 8 41Q0 33-8 41Q-12 32-23 40L-12-8Z",
    BLUE,
    line("M-5 4L-8 32M5 4L8 32", 3, ICE),
) + shape(disc(0, -21, 5, 10), GOLD, 3)

_BUST = {
    "helmet": tube("M-22 14Q-14 46 8 38Q20 30 20 12", 4, SLATE, 3)
    + rounded("M-40 18C-50-52 44-54 38 8L-12 8L-18 20Z", RED, line("M-22-30Q10-34 20 6", 9, WHITE))
    + shape("M-4 2H44Q52 14 42 15H-4Z", SLATE)
    + shape(disc(-20, 6, 6), GOLD, 3.4)
    + gloss("M-31-8Q-30-16-25-20"),
    "glue-pot": tube("M6-12L24-42", 7, WOOD, 4)
    + rounded(box(-31, -12, 62, 54, 12), BLUE, flat(box(-20, 14, 40, 19, 4), GOLD))
    + shape(
        "M-34-12Q-34-22-22-22H22Q34-22 34-12Q34-4 26-4"
        "V4a6 6 0 0 1-12 0Q10-6 2-2V15a7 7 0 0 1-14 0V0Q-34 0-34-12Z",
        WHITE,
    ),
    "trampoline": tube("M-32 24L-36 42M32 24L36 42M0 32V45", 4, STEEL, 3.2)
    + shape(disc(0, 21, 45, 16), BLUE)
    + flat(disc(0, 20, 32, 8), DARK)
    + line("M-12 12L-16-2M0 12V2M12 12L16-2", 3.6, WHITE)
    + die(0, -26, WHITE, 18, 1.05),
    "insurance": tube("M0-6V32a9 9 0 0 1-18 0", 5, BROWN, 3.5)
    + tube("M0-46V-38", 3, GOLD, 3)
    + solid(
        "M-46 4C-44-54 44-54 46 4Q31-8 16 4Q0-8-16 4Q-31-8-46 4Z",
        BLUE,
        flat("M0-40Q18-26 16 4Q0-8-16 4Q-18-26 0-40Z", WHITE),
    )
    + coin(24, 27, 14),
    "adrenaline": icon(HEART, 0, 3, 0.98) + tube("M-44 0H-20L-10-20L4 22L15-8L21 0H44", 5.5, GOLD, 3),
    "ice-pack": at(
        0,
        2,
        rounded("M-10-24H10Q44-14 44 14C44 48-44 48-44 14Q-44-14-10-24Z", SKY),
        shape(box(-17, -40, 34, 17, 5), WHITE),
        *(
            at(0, 10, line("M0-18V18M-5-16L0-10L5-16M-5 16L0 10L5 16", 4, WHITE), turn=t)
            for t in (0, 60, 120)
        ),
        turn=14,
    ),
    "tightrope": tube("M-44 22L0 33L44 22", 4.5, CREAM, 3.4)
    + line("M-6 4L-2 28M10 2L18 16L27 14", 6)
    + tube("M-50 0L50-16", 4.5, RED, 3.4)
    + prop(rounded(box(-21, -21, 42, 42, 10), SKY, face(0, -6, "shocked", "wobble", 0.95)), 0, -18, 1.2, -9),
}
_FANS = {
    "fan-club": tube("M-16 0L-24-44", 3, WOOD, 3)
    + shape("M-23-44L40-34L-18-12Z", GOLD)
    + flat(star(-4, -30, 9), RED)
    + crowd("happy", "laugh", SKY, MINT, VIOLET),
    "megaphone": at(
        -6,
        2,
        shape(box(-22, 6, 13, 30, 5), SLATE),
        shape(box(-42, -12, 20, 24, 7), RED),
        solid("M-26-12Q2-14 22-32V32Q2 14-26 12Z", WHITE, flat("M-4-17L8-22V22L-4 17Z", RED)),
        shape(disc(23, 0, 9, 33), RED),
        tube("M42-18L49-23M44 0H53M42 18L49 23", 3.6, GOLD, 3),
        turn=-16,
    ),
    "t-shirts": prop(shirt(WHITE), -12, -10, 0.78, -14) + prop(shirt(BLUE, at(0, 2, FAN)), 6, 8, 0.88, 6),
    "autograph": at(
        -4,
        6,
        shape(box(-38, -28, 76, 62, 5), WHITE),
        line("M-28 18C-6-8-16-22-20-4C-22 30-8 18-5 6Q-4 22 4 10Q8 20 14 12M-26 26H22", 3.6, BLUE),
        turn=-8,
    )
    + at(
        12,
        12,
        shape("M0 0L-7-15H7Z", GOLD, 3.6),
        shape(box(-8, -62, 16, 47, 5), VIOLET),
        gloss("M-2-54V-36"),
        turn=28,
    ),
    "spotlight": shape("M-26-14L-12 34Q16 50 46 28L-8-28Z", "#ffe680", 3.6)
    + flat(disc(16, 31, 25, 8), WHITE)
    + at(
        -24, -28, shape("M-16 14L-12-12Q0-22 12-12L16 14Z", SLATE), shape(disc(0, 14, 18, 6), WHITE), turn=-38
    )
    + prop(FAN, 12, 15, 1.3),
}
_CREDITS = {
    "sandals": at(-21, 0, _SANDAL, turn=-10) + at(21, 2, _SANDAL, turn=10),
    "piggy-bank": coin(-4, -33, 14)
    + shape(box(-27, 22, 15, 20, 4) + box(7, 22, 15, 20, 4), shaded(PINK))
    + line("M-38 2q-12 0-8-10", 4)
    + at(-2, 6, rounded(disc(0, 0, 38, 29), PINK))
    + shape("M10-17L24-32L29-9", PINK)
    + shape(box(29, -3, 17, 21, 7), "#ffb9dd")
    + flat(disc(19, -1, 3.8) + disc(39, 7, 2.2, 4))
    + line("M-15-13H3", 4.5)
    + gloss("M-30 4Q-29-4-23-8"),
    "sponsor": solid(
        box(-24, -42, 48, 52, 4), DARK, flat(box(-24, -8, 48, 12), RED), line("M-14-33V-17", 4, SLATE)
    )
    + shape(box(-39, 4, 78, 11, 5), DARK)
    + icon(pieces.CREDIT, 12, 22, 0.56, -12),
    "golden-soles": at(-19, 6, _SOLE, turn=-12, scale=0.95)
    + at(20, -5, _SOLE, turn=12, scale=0.95)
    + sparkle(-32, -32, 14)
    + sparkle(37, 30, 12),
    "big-basket": tube("M-32 0C-32-56 32-56 32 0", 5, WOOD, 3.6)
    + die(-13, -10, RED, -16, 0.8)
    + die(14, -9, BLUE, 14, 0.8)
    + solid(
        "M-40 4H40L30 40H-30Z", WOOD, line("M-36 18H36M-33 29H33M-20 6L-16 40M0 6V40M20 6L16 40", 3, BROWN)
    )
    + shape(box(-45, -2, 90, 12, 6), WOOD),
}
_COURSE = {
    "toll-booth": solid(box(-42, -20, 36, 60, 3), CREAM, shape(box(-34, -11, 20, 20, 3), SKY, 3.4))
    + shape("M-48-19L-24-40L0-19Z", BLUE)
    + at(
        -12,
        26,
        solid(
            box(0, -7, 70, 14, 6), WHITE, flat("M14-7h12l-5 14h-12ZM38-7h12l-5 14h-12ZM60-7h7v14h-12Z", RED)
        ),
        shape(disc(0, 0, 8), SLATE),
        turn=-32,
    )
    + coin(22, -28, 14),
    "telescope": tube("M0 6L-20 43M0 6L20 43", 4.5, BROWN, 3.4)
    + at(
        0,
        -10,
        shape(box(-48, -7, 24, 14, 3), GOLD),
        shape(box(-30, -11, 36, 22, 3), VIOLET),
        shape(box(0, -15, 38, 30, 3), BLUE),
        shape(box(33, -19, 13, 38, 4), GOLD),
        gloss("M8-7H25"),
        turn=-26,
    ),
    "metal-detector": shape(disc(-12, 22, 32, 13), RED)
    + shape(disc(-12, 20, 17, 5), WHITE, 3)
    + tube("M-12 19L22-38H40", 5, STEEL, 3.6)
    + at(12, -20, shape(box(-14, -10, 28, 20, 4), SLATE), flat(box(-8, -5, 16, 9, 2), MINT), turn=-20)
    + coin(33, 28, 13)
    + line("M-36 0Q-28-8-18-8M-42-13Q-32-23-18-23", 4),
    "flippers": at(-21, 0, _FLIPPER, turn=10) + at(21, 0, _FLIPPER, turn=-10),
    "pearl": solid(
        "M-20 16L-42-8Q-48-26-31-28Q-28-44-12-39Q0-50 12-39Q28-44 31-28Q48-26 42-8L20 16Z",
        VIOLET,
        line("M-31-28L-10 10M-12-39L-3 6M12-39L3 6M31-28L10 10", 3, lit(VIOLET, 0.5)),
    )
    + shape("M-43 16Q0 2 43 16Q36 42 0 42T-43 16Z", PINK)
    + ball(0, 7, 19, WHITE)
    + sparkle(16, -8, 10, GOLD),
    "kite": line("M-8 22Q-10 44-26 36T-46 40", 3.6)
    + shape("M-34 26L-20 46L-16 30L-38 42Z", GOLD, 3)
    + at(
        8,
        -12,
        solid(
            "M0-38L32-10L0 42L-32-10Z", GOLD, flat("M0-38V42L-32-10H32Z", RED), line("M0-38V42M-32-10H32", 3)
        ),
        turn=24,
    ),
    "yellow-jersey": shirt(
        GOLD, line("M-7-6L2-13V20M-8 20H11", 6.5), line("M-42-14L-29-3M42-14L29-3", 4, WHITE)
    ),
    "pedometer": shape(box(-17, -47, 34, 94, 9), SLATE)
    + rounded(box(-34, -31, 68, 62, 18), CORAL)
    + shape(box(-24, -21, 48, 42, 10), ICE, 3.4)
    + "".join(flat(disc(x, y - 3, 6, 9) + disc(x, y + 11, 4.4, 3.6)) for x, y in ((-9, 1), (9, -4))),
}

PICTURES = _BUST | _FANS | _CREDITS | _COURSE
