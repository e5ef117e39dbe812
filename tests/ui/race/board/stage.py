"""A board on a screen of its own, with the rects that the race screen gives it."""

import pygame
from pygame import Surface

from game.cast import RUNNERS
from game.courses.setups import build_setup
from game.play.prompts.reach import way_forward
from game.play.seats.entrant import Entrant
from game.ui.art.runners import Pose
from game.ui.drawing.metrics import Metrics
from game.ui.race.board.board import Board
from game.ui.race.layer import Layer

FRAME = 1 / 60


class Stage:
    def __init__(self, setup_id="race-1", size=(1920, 1080), **changes):
        pygame.font.init()
        self.track, self.metrics = build_setup(setup_id, **changes).track, Metrics(size)
        rect = self.metrics.rect
        self.large, self.small = rect(16, 108, 1376, 714), rect(1404, 450, 500, 330)
        self.minimap = rect(1404, 108, 500, 330)
        self.board = Board(self.track, [Entrant("human", runner=runner) for runner in RUNNERS[:4]])
        self.chore = self.board.prepare(self.metrics, [self.small, self.large], self.minimap)
        self.screen, self.lights, self.follow = Surface(size), {}, [0]
        self.show(self.large, self.minimap)

    def paint_ahead(self):
        for _ in self.chore:
            pass

    def show(self, view, minimap=None):
        self.layer = Layer(self.metrics)
        self.board.show_in(view, minimap)

    def advance(self, seconds=FRAME):
        for _ in range(round(seconds / FRAME)):
            for figure in self.board.figures:
                figure.update(FRAME, FRAME, self.board.figures)
            self.board.update(FRAME, self.lights, self.follow)
            self.board.work_ahead()

    def draw(self):
        self.board.paint(self.layer)
        self.layer.show(self.screen)
        self.board.draw(self.screen, self.lights, self.layer)
        return self.screen

    def way_from(self, place, steps):
        way = [place]
        for _ in range(steps):
            dry = [there for there in self.track.neighbours(way[-1]) if not self.track.is_water(there)]
            way.append(max(dry, key=self.track.rank))
        return way

    def put(self, *steps):
        """Stand each runner so many steps from the start."""
        for figure, count in zip(self.board.figures, steps, strict=False):
            figure.stand_at(self.way_from(self.track.start, count)[-1])

    def reach(self, seat, feet, bought=0, *, deciding=True):
        here = self.board.figures[seat].place
        prices = {here: 0}
        for steps in range(1, feet + bought + 1):
            prices = dict.fromkeys(self.track.within(here, steps), 4 * max(0, steps - feet)) | prices
        way = self.way_from(here, feet)
        return way_forward(self.track, here, prices, *((way[-1], tuple(way[1:])) if deciding else ()))

    def run(self, seat, steps, pace=0.2):
        """Yields after each frame."""
        figure = self.board.figures[seat]
        way = self.way_from(figure.place, steps)[1:]
        for place in way:
            figure.stride(place, pace, Pose.RUN, 0.14, last=place == way[-1])
            for _ in range(round(pace / FRAME)):
                self.advance()
                yield

    def in_view(self):
        return {place for place, _rect in self.board.spaces_in_view()}

    def shot(self):
        """Changes if the camera moves at all."""
        return [(place, tuple(rect)) for place, rect in self.board.spaces_in_view()]
