"""Cheers and taunts: a seated person's in their panel, and a watcher's from the stands."""

from random import Random

import pygame
from pygame import Surface

from game.play.seats.requests import TAUNTS, Cheer, Cheering
from game.play.seats.seating import Seating
from game.play.seats.words import CHEER_WORDS, cheer_words
from game.ui.audio import Sound
from game.ui.drawing import text
from game.ui.drawing.palette import CREAM, OUTLINE, SEATS
from game.ui.drawing.pen import Pen
from game.ui.race.arena import Arena

_SECONDS = 2.0
_rng = Random()


def show_cheer(arena: Arena, seating: Seating, cheered: Cheering) -> None:
    if cheered.seat is None:
        _from_the_stands(arena, cheer_words(seating, cheered), cheered)
        return
    panel, is_taunt = arena.panels[cheered.seat], cheered.cheer in TAUNTS
    arena.play(Sound.TAUNT if is_taunt else Sound.CHEER, panel.seat)
    arena.reactions.to_cheer(panel.seat, CHEER_WORDS[cheered.cheer], is_taunt=is_taunt)
    spot = (panel.at.footer or panel.at.whole).center
    arena.effects.burst(spot, (SEATS[panel.seat], CREAM), 24, arena.px(150), 0.9)


def _from_the_stands(arena: Arena, said: str, cheered: Cheering) -> None:
    """Show a cheer rising from the foot of the course, where it hides no die and no button."""
    arena.app.audio.play(Sound.CHEER, 0.35 if cheered.cheer is Cheer.GASP else 0.7)
    if arena.calm:
        arena.app.toast(said)
        return
    bubble, course = _bubble(arena, said), arena.at.course or arena.at.stage
    sway = max(0, course.width - bubble.width) // 2
    spot = course.centerx + _rng.randint(-sway, sway), course.bottom - bubble.height
    if cheered.cheer is not Cheer.GASP:
        arena.effects.burst(spot, tuple(SEATS), 24, arena.px(150), 0.9)
    arena.effects.rise(bubble, spot, _SECONDS)


def _bubble(arena: Arena, said: str) -> Surface:
    metrics, px = arena.app.metrics, arena.px
    words = text.render(said, metrics.font_px(30), OUTLINE, heavy=True, width=px(400), align="centre")
    bubble = Surface((words.width + px(36), words.height + px(16)), pygame.SRCALPHA)
    pen = Pen(bubble, metrics)
    pen.panel(bubble.get_rect(), CREAM, 20, OUTLINE, 3)
    pen.centred(words, bubble.get_rect().center)
    return bubble
