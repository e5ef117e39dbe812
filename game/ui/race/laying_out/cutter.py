"""Cutting a rectangle into parts."""

from pygame import Rect

from game.ui.drawing.metrics import Metrics

GAP = 8


class Cutter:
    """A rectangle that parts are cut from, by design units."""

    def __init__(self, metrics: Metrics, rect: Rect, gap: float = GAP) -> None:
        self.rest, self._px, self._gap = rect.copy(), metrics.px, metrics.px(gap)

    def top(self, units: float) -> Rect:
        part = self.rest.move_to(height=self._px(units))
        self._shrink(0, part.height, top=part.bottom + self._gap)
        return part

    def bottom(self, units: float) -> Rect:
        part = self.rest.move_to(height=self._px(units), bottom=self.rest.bottom)
        self._shrink(0, part.height)
        return part

    def left(self, units: float) -> Rect:
        part = self.rest.move_to(width=self._px(units))
        self._shrink(part.width, 0, left=part.right + self._gap)
        return part

    def right(self, units: float) -> Rect:
        part = self.rest.move_to(width=self._px(units), right=self.rest.right)
        self._shrink(part.width, 0)
        return part

    def side(self, units: float, is_right: bool) -> Rect:
        return self.right(units) if is_right else self.left(units)

    def _shrink(self, across: int, down: int, **edge: int) -> None:
        width, height = (
            max(1, length - cut - self._gap * bool(cut))
            for length, cut in zip(self.rest.size, (across, down), strict=True)
        )
        self.rest = self.rest.move_to(width=width, height=height, **edge)


def split(area: Rect, share: float) -> tuple[Rect, Rect]:
    first = area.move_to(width=round(area.width * share))
    return first, area.move_to(left=first.right, width=area.width - first.width)


def split_down(area: Rect, share: float) -> tuple[Rect, Rect]:
    first = area.move_to(height=round(area.height * share))
    return first, area.move_to(top=first.bottom, height=area.height - first.height)
