"""The three-quarter cube that every creature is made of.

The origin is at its foot. The front face spans x -21 to 27 and y -44 to 0; the top and the side run back from
it, up and to the left.
"""

from game.ui.art.svg import WHITE, box, flat, line, lit, shaded, solid

SILHOUETTE = (
    "M-27-54H11Q15-54 18-51L25-45Q27-43 27-39V-6Q27 0 21 0H-17Q-21 0-24-3L-31-9Q-33-11-33-15V-48"
    "Q-33-54-27-54Z"
)
_TOP = "M-27-54H11Q15-54 18-51L26-43H-20L-31-52Z"


def cube(colour: str, markings: str = "", side_shade: float = 0.2) -> str:
    return solid(
        SILHOUETTE,
        shaded(colour, side_shade),
        flat(_TOP, lit(colour, 0.45)),
        flat(box(-21, -44, 48, 44, 6), colour),
        line("M-18-34V-37Q-18-41-14-41H-8", 1.8, WHITE, 0.7),
        markings,
    )
