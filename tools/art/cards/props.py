"""What the characters hold, gripped at the origin and pointing up, and what lies about them."""

from game.ui.art.cube import cube
from game.ui.art.svg import (
    AMBER,
    BLUE,
    BROWN,
    CORAL,
    CREAM,
    GOLD,
    GREEN,
    MINT,
    ORANGE,
    PINK,
    RED,
    SKY,
    SLATE,
    STEEL,
    WHITE,
    at,
    box,
    disc,
    flat,
    line,
    outlined,
    pair,
    shape,
    solid,
    star,
    tube,
)
from tools.art.cards.wardrobe import DARK, KHAKI
from tools.art.icons import controls, pieces

WOOD = "#e8b46c"


def _small(drawing: str, scale: float = 0.26) -> str:
    return at(-50 * scale, -92 * scale, outlined(2 / scale, drawing), scale=scale)


def die(colour: str = WHITE) -> str:
    pips = flat(disc(-9, -33, 5) + disc(3, -22, 5) + disc(15, -11, 5))
    return at(0, 0, outlined(6, cube(colour, pips)), scale=0.34)


def pennant(colour: str) -> str:
    return shape("M0-44L24-35L0-26Z", colour) + flat(star(8, -35, 4), WHITE) + tube("M0 6V-45", 2, WOOD, 1.5)


def guitar(colour: str) -> str:
    return (
        shape("M-6-8L-15 20L0 12L15 20L6-8Z", colour)
        + shape(box(-2.5, -36, 5, 40), WOOD, 1.6)
        + shape("M-4-35L-3-47L6-44L4-35Z", colour, 1.8)
        + line("M-3 8H3", 2, WHITE)
    )


def glove(colour: str) -> str:
    return (
        shape(disc(-9, -8, 5), colour)
        + shape(box(-9, -22, 22, 23, 10), colour)
        + shape(box(-6, -1, 15, 7, 2), WHITE)
        + line("M-3-14q2-4 6-4", 2, WHITE)
    )


def rock(x: float, y: float, scale: float) -> str:
    outline = "M-20 0L-23-13L-11-27L10-29L22-15L20 0Z"
    stone = solid(outline, "#8d90ab", flat("M-23-13L-11-27L10-29L4-15Z", "#c0c3d8"))
    return at(x, y, outlined(3 / scale, stone), scale=scale)


def fumes(colour: str) -> str:
    """On the card's own canvas."""
    wisps = ((48, 92), (68, 58), (172, 56), (196, 88))
    fly = flat(disc(-3, -4, 3.4, 2.4) + disc(3, -4, 3.4, 2.4), WHITE) + flat(disc(0, 0, 3))
    return "".join(tube(f"M{x} {y}q-10-9 0-18t0-18", 5, colour, 2) for x, y in wisps) + scatter(
        fly, (28, 44), (186, 18), (216, 62)
    )


def scatter(thing: str, *places: tuple[float, float], scale: float = 1.3) -> str:
    """On the card's own canvas, each copy at a different tilt."""
    return "".join(
        at(x, y, outlined(2, thing), turn=(x * 7 + y * 3) % 50 - 25, scale=scale) for x, y in places
    )


COIN = shape(disc(0, 0, 7), GOLD) + line(disc(0, 0, 3.8), 1.3, AMBER)
CREDIT = shape(box(-9, -5.5, 18, 11, 1.5), MINT) + shape(box(-5, -2.5, 10, 5, 1), WHITE, 1)
NOTE = shape("M0 1V-12L9-8V-4L3-6V4A4.6 4 0 1 1 0 1Z", WHITE, 1.6)
SPARKLE = flat(star(0, 0, 8, 0.35, 4), WHITE)
FAN = shape(star(0, 0, 8), PINK, 1.6)
SNORE = tube("M-4-4H4L-4 4H4", 2, WHITE, 1.4)
FLAME = shape("M0 0C-18-2-12-18-7-24L-4-17Q-4-30 4-36Q4-24 11-17Q16-2 0 0Z", ORANGE) + flat(
    "M0-2Q-9-6 0-18Q9-6 0-2Z", GOLD
)
BAT = shape("M-2 8L-6-38A6 6 0 0 1 6-38L2 8Z", WOOD) + line("M-2-20L-3-37", 1.4, CREAM)
BALL = shape(disc(0, -8, 7), WHITE) + line("M-4-13q3 5 0 10M4-13q-3 5 0 10", 1.2, RED)
MITT = shape("M-8 2Q-18-14-9-13Q-10-25 2-24Q16-24 13-8L8 2Z", "#8a5230") + line(
    "M-2-22v8M4-22v8M9-19l-1 6", 1.2
)
SWORD = solid("M0-50L5-42V-7H-5V-42Z", WHITE, flat("M0-50L5-42V-7H0Z", STEEL)) + shape(
    box(-10, -9, 20, 5, 2.5), GOLD
)
CUTLASS = shape("M-3-6Q-6-32 8-46Q14-26 4-6Z", STEEL) + shape(box(-8, -8, 17, 4.6, 2), GOLD)
WAND = tube("M0 6V-24", 2.4, BROWN, 1.6) + shape(star(0, -31, 10), GOLD)
CANE = tube("M0 24V-14a6 6 0 0 1 12 0", 3, DARK, 1.4)
STAFF = (
    tube("M0 24V-32", 3, BROWN, 1.8) + shape("M0-52L9-40L0-28L-9-40Z", MINT) + line("M-3-40l3-5", 1.6, WHITE)
)
BROOM = (
    tube("M0 14V-26", 2.4, BROWN, 1.6)
    + shape("M-4-24L-11-46H11L4-24Z", KHAKI)
    + line("M-3-44l1 12M4-44l-2 12", 1.2)
)
SHOVEL = tube("M0 14V-24", 2.6, WOOD, 1.6) + shape("M-9-22V-34Q-7-43 0-47Q7-43 9-34V-22Z", STEEL)
MICROPHONE = tube("M0 5V-12", 3.4, DARK, 1.4) + shape(disc(0, -17, 6.6), STEEL) + line("M-5-17H5M0-22V-12", 1)
LENS = (
    tube("M0 5V-10", 3, BROWN, 1.6)
    + tube(disc(0, -20, 10), 2, GOLD, 1.5)
    + flat(disc(0, -20, 7.6), "#dff4ff", 0.7)
)
MARACA = (
    tube("M0 5V-10", 2.4, WOOD, 1.5)
    + shape(disc(0, -18, 8, 10), CORAL)
    + line("M-6-18l3-3l3 3l3-3l3 3", 1.8, GOLD)
)
MUG = (
    tube("M7-15q11 4 0 11", 2.4, WHITE, 1.6)
    + shape(box(-9, -20, 18, 20, 3), WHITE)
    + flat(star(0, -10, 5), CORAL)
    + line("M-3-24q-3-4 0-8M4-24q-3-4 0-8", 2, WHITE)
)
DRINK = (
    tube("M-2-16L-5-31L-11-32", 1.6, CORAL, 1.2)
    + line("M3-16L9-30", 1.4)
    + shape("M-1-32Q12-42 19-24Z", PINK, 1.6)
    + shape("M-12-17A12 15 0 0 0 12-17Z", "#8a5230")
    + shape(disc(0, -17, 12, 3), WHITE, 1.6)
)
CONE = (
    shape("M-7-14L0 6L7-14Z", WOOD)
    + shape("M-9-14A10 11 0 1 1 9-14Z", PINK)
    + shape(disc(0, -32, 3), RED, 1.4)
)
BONE = shape("M-3 6V-20A5 5 0 1 1 0-27A5 5 0 1 1 3-20V6A5 5 0 1 1 0 13A5 5 0 1 1-3 6Z", CREAM)
FISH_BONES = (
    tube("M0 0V-22M-6-10H6M-7-17H7", 1.8, WHITE, 1.3)
    + shape("M-8-23Q0-42 8-23Z", WHITE, 1.6)
    + flat(disc(1, -28, 1.4))
)
FISH = (
    shape("M0-4L-8 5H8Z", SKY)
    + shape("M0-2Q-18-20 0-36Q18-20 0-2Z", SKY)
    + flat(disc(2, -27, 1.6))
    + line("M-6-21q6 3 12 0", 1.2)
)
FORK = tube("M0 8V-32M-6-32V-24q6 7 12 0V-32", 2.2, STEEL, 1.5)
HOT_DOG = (
    shape(box(-8, -28, 16, 28, 7), WOOD)
    + tube("M0 1V-30", 5, "#d9503f", 1.5)
    + line("M0-3q3-3 0-6t0-6t0-6t0-6", 1.5, GOLD)
)
PRETZEL = tube("M-8-4L6-20C18-26 16-2 0-2S-18-26-6-20L8-4", 3.4, "#c47a3a", 1.6)
MONEY_BAG = (
    shape("M-4-22L-9-30H9L4-22Q18-12 15-3Q13 3 0 3T-15-3Q-18-12-4-22Z", KHAKI)
    + line("M-5-22H5", 3, RED)
    + at(0, -8, COIN, scale=0.9)
)
CASE = (
    line("M-5 4V-1H5V4", 2.4)
    + shape(box(-13, 3, 26, 18, 3), "#7a4630")
    + line("M-13 10H13", 1.3)
    + shape(box(-2.5, 8, 5, 5), GOLD, 1.2)
)
BINDLE = (
    tube("M0 8V-40", 2.2, BROWN, 1.5)
    + shape("M0-36Q20-40 19-24Q10-12 2-24Z", RED)
    + flat(disc(8, -29, 1.8) + disc(14, -26, 1.8) + disc(9, -22, 1.5), WHITE)
)
PINCER = shape("M0 2C-20-4-16-26-5-32L0-15L6-32C18-24 18-4 0 2Z", "#ff7a5c")
CARDS = "".join(
    at(0, 2, shape(box(-6, -26, 13, 20, 2), WHITE, 1.5), flat(star(0, -17, 4, 0.6, 2), RED), turn=turn)
    for turn in (-28, 0, 28)
)
CARROT = at(
    7, -8, shape("M22-3l8-6l-2 6l5 3l-10 3Z", GREEN, 1.5), shape("M0 0L22-5Q26 0 22 5Z", ORANGE, 1.6), turn=8
)
PAPER = (
    shape(box(-11, -28, 24, 28, 1.5), WHITE)
    + flat(box(-7, -24, 16, 4) + box(-7, -17, 7, 8), SLATE)
    + line("M3-16h6M3-11h6M-7-5H9", 1.2)
)
TROPHY = _small(controls.TROPHY, 0.32)
SHIELD = shape("M-12-18Q0-24 12-18Q14 4 0 10Q-14 4-12-18Z", BLUE) + flat(star(0, -8, 7), GOLD)
SNEAKER = _small(pieces.SNEAKER)
BOLT = _small(pieces.BOLT)

SKATEBOARD = shape(disc(-20, 17, 4) + disc(16, 17, 4), GOLD) + tube(
    "M-38 6q3 5 10 5H24q7 0 10-5", 3.4, CORAL, 2
)
SKATES = "".join(
    shape(disc(x - 4, 14, 3.4) + disc(x + 6, 14, 3.4), GOLD, 1.8) + shape(f"M{x - 7} 1h9q9 2 9 10h-18Z", PINK)
    for x in (-16, 9)
)
ROCKET = (
    at(-44, 6, FLAME, turn=-90, scale=0.8)
    + shape("M-30 0L-46-8L-42 6L-46 19L-30 12Z", RED)
    + shape("M-40-2H26V14H-40Z", WHITE)
    + shape("M26-2Q40-1 48 6Q40 13 26 14Z", RED)
    + shape(disc(10, 6, 4), SKY, 1.6)
)
BENCH = shape(box(-44, 4, 6, 12) + box(34, 4, 6, 12), BROWN) + shape(box(-56, -1, 108, 7, 2), WOOD)
BURROW = shape("M-50 14Q-44-4-30 0Q-20-8-8-1Q6-6 14-1Q36-8 46 14Z", "#8a5a36") + flat(
    disc(-22, 6, 3, 2) + disc(20, 7, 4, 2) + disc(0, 9, 2), "#c79560"
)
BOULDER = shape("M-34 30C-36-6 30-6 28 30Z", "#a3a6bf") + line("M-20 14q4-6 12-7M8 12l6 5l-3 6", 1.8, SLATE)
RUBBER_RING = tube("M-38-6Q-4 14 28-3", 11, PINK, 2.2) + line("M-22 1l4 1.4M6 4l4-.8", 9, WHITE)
CAPE = shape("M-30-44Q-56-34-66-6Q-52-12-46 2Q-30-4-20 4L30 2L22-40Z", BLUE)
BAT_WINGS = pair(shape("M20-34Q40-62 62-46Q54-40 56-28Q46-32 42-20Q32-26 22-14Z", "#54428f"), axis=-5)
CRAB_LEGS = pair(tube("M20-8l16 2l6 14M16-2l12 4l2 9", 2.6, "#ff7a5c", 1.8), axis=-5)

AMPLIFIER = (
    shape(box(-17, -46, 34, 46, 3), DARK)
    + shape(disc(0, -16, 11), SLATE)
    + flat(disc(0, -16, 4))
    + shape(box(-13, -42, 26, 10, 2), GOLD, 1.4)
    + line("M-4-39l1.5-1v6M3-39l1.5-1v6", 1.6)
)
CACTUS = tube("M0-2V-40M0-16q-12 0-12-14M0-22q11 0 11-12", 6, GREEN, 2)
PALM = tube("M0 0Q-6-30 2-58", 5, BROWN, 2) + "".join(
    at(2, -58, shape("M0 0Q14-14 30 2Q14-2 0 0Z", GREEN), turn=turn, scale=side, tall=1)
    for turn, side in ((18, 1), (-18, -1), (-32, 1), (32, -1))
)
VASE = shape("M-5-24H5L3-18Q14-10 5 0H-5Q-14-10-3-18Z", SKY) + line("M-7-10l4-3l3 4l4-4l3 3", 1.4, WHITE)
BIN = (
    shape("M-12-26H12L10 0H-10Z", "#9a9db8")
    + line("M-5-21V-5M5-21V-5", 1.4)
    + at(0, -30, shape(box(-15, -2, 30, 5, 2), STEEL), turn=-14)
)
CHIPS = "".join(shape(box(-9, -5 * n - 5, 18, 5, 2), (RED, WHITE, BLUE)[n % 3], 1.4) for n in range(5))
COINS = "".join(
    shape(box(x - 8, -5 * n - 5, 16, 5, 2), GOLD, 1.4) for x, high in ((-7, 6), (7, 3)) for n in range(high)
)
SNOWMAN = (
    shape(disc(0, -11, 13), WHITE)
    + shape(disc(0, -30, 9), WHITE)
    + flat(disc(-3, -32, 1.3) + disc(3, -32, 1.3) + disc(0, -15, 1.5))
    + shape("M0-29l9 2l-9 1Z", ORANGE, 1)
)
FLOAT = line("M0-22V0", 1.4) + shape(disc(0, 0, 8), WHITE) + shape("M-8 0A8 8 0 0 1 8 0Z", RED)
