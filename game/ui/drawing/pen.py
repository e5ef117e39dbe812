"""Drawing in design units. Rectangles and points are in pixels, and all other sizes in design units.

pen.write(_("Gain 2[foot]"), pen.rect(60, 140, 400, 70), 30, GOLD, heavy=True, align="centre")
"""

from pygame import Rect, Surface, Vector2

from game.ui.art.icons import icon
from game.ui.drawing import draw, text
from game.ui.drawing.metrics import SMALLEST_FONT, Metrics
from game.ui.drawing.palette import CREAM, OUTLINE, PANEL, WELL, Colour

Point = tuple[float, float]


class Pen:
    """A surface, with the metrics that it is drawn on by. `draw` and `text` do the same work in pixels."""

    def __init__(self, surface: Surface, metrics: Metrics) -> None:
        self.surface, self.metrics = surface, metrics
        self.blit, self.fill = surface.blit, surface.fill
        self.px, self.font_px = metrics.px, metrics.font_px
        self.rect, self.part, self.inset, self.grid = metrics.rect, metrics.part, metrics.inset, metrics.grid

    def on(self, picture: Surface) -> "Pen":
        return Pen(picture, self.metrics)

    def write(
        self,
        words: str,
        rect: Rect,
        size: float,
        colour: Colour = CREAM,
        *,
        floor: float | None = None,
        fixed: bool = False,
        heavy: bool = False,
        align: text.Align = "left",
        valign: text.VerticalAlign = "middle",
        outline: Colour | None = None,
    ) -> Rect:
        """As `text.write`. The player's text size applies unless the size is `fixed`.

        With a `floor` of 0, the words may shrink to the smallest type that can be read.
        """
        return text.write(
            self.surface,
            words,
            rect,
            self.px(size) if fixed else self.font_px(size),
            colour,
            floor=None if floor is None else self.px(floor),
            heavy=heavy,
            align=align,
            valign=valign,
            outline=outline,
        )

    def label(
        self,
        words: str,
        rect: Rect,
        size: float,
        colour: Colour = CREAM,
        *,
        floor: float | None = None,
        fixed: bool = False,
        outline: Colour | None = None,
    ) -> Rect:
        """Write heavy words in the middle of `rect`, as on a button or over a screen."""
        return self.write(
            words, rect, size, colour, floor=floor, fixed=fixed, heavy=True, align="centre", outline=outline
        )

    def fits(self, words: str, rect: Rect, size: float, floor: float = 0, heavy: bool = False) -> bool:
        smallest = max(SMALLEST_FONT, self.px(floor))
        return text.fit(words, rect.size, self.font_px(size), smallest, heavy) is not None

    def shorten(self, name: str, rect: Rect, floor: float) -> str:
        """The name, cut to fit one heavy line of `rect` at the size `floor`."""
        return text.shorten(name, max(SMALLEST_FONT, self.px(floor)), rect.width, heavy=True)

    def width(self, words: str, size: float, heavy: bool = False) -> int:
        """The pixels that the words take on one line."""
        return text.measure(words, self.font_px(size), heavy=heavy)[0]

    def place(self, picture: Surface, **anchor: Point | float) -> Rect:
        """Draw a picture by any of `Rect`'s attributes, such as `midleft`."""
        return self.blit(picture, picture.get_rect(**anchor))

    def centred(self, picture: Surface, centre: Point | Vector2) -> Rect:
        return draw.centred(self.surface, picture, (centre[0], centre[1]))

    def icon(self, name: str, size: float, centre: Point) -> Rect:
        return self.centred(icon(name, self.px(size)), centre)

    def arrow(self, size: float, colour: Colour, centre: Point, degrees: int = 0) -> Rect:
        return self.centred(draw.arrow(self.px(size), colour, degrees), centre)

    def disc(self, centre: tuple[int, int], radius: float, colour: Colour) -> None:
        draw.disc(self.surface, centre, self.px(radius), colour)

    def rounded(self, rect: Rect, colour: Colour, radius: float) -> None:
        draw.rounded(self.surface, rect, colour, self.px(radius))

    def pill(self, rect: Rect, colour: Colour) -> None:
        draw.rounded(self.surface, rect, colour, rect.height // 2)

    def outline(self, rect: Rect, colour: Colour, radius: float, width: float) -> None:
        draw.outline(self.surface, rect, colour, self.px(radius), self.px(width))

    def panel(self, rect: Rect, colour: Colour, radius: float, border: Colour, width: float) -> None:
        draw.panel(self.surface, rect, colour, self.px(radius), border, self.px(width))

    def framed(
        self, picture: Surface, rect: Rect, radius: float, width: float, border: Colour = OUTLINE
    ) -> None:
        draw.framed(self.surface, picture, rect, self.px(radius), self.px(width), border)

    def shadow(self, rect: Rect, radius: float, spread: float) -> None:
        draw.shadow(self.surface, rect, self.px(radius), self.px(spread))

    def button(self, rect: Rect, colour: Colour, radius: float, lip: float, sunk: bool = False) -> Rect:
        return draw.button(self.surface, rect, colour, self.px(radius), self.px(lip), sunk)

    def focus_ring(self, rect: Rect, radius: float, width: float, colour: Colour) -> None:
        draw.focus_ring(self.surface, rect, self.px(radius), self.px(width), colour)

    def board(self, rect: Rect, colour: Colour = PANEL, border: Colour = WELL) -> Rect:
        """Draw the panel that menus stand on, and return where."""
        self.panel(rect, colour, 28, border, 4)
        return rect

    def raised_board(self, rect: Rect) -> Rect:
        """Draw the board of an overlay."""
        self.shadow(rect, 28, 30)
        return self.board(rect)
