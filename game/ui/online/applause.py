"""Guests' cheers on the screens that follow a race."""

from game.play.seats.requests import Cheering
from game.play.seats.words import cheer_words
from game.ui.app import App
from game.ui.audio import Sound


def show_applause(app: App) -> None:
    race = app.visiting.visit.race if app.visiting.visit else None
    seats = race.seats if race else app.session.seats
    for signal in seats.take_signals():
        if isinstance(signal, Cheering):
            app.toast(cheer_words(seats.state, signal))
            app.audio.play(Sound.CHEER, 0.7)
