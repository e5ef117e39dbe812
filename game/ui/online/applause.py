"""Guests' cheers on the screens that follow a race."""

from game.play.seats.requests import Cheering
from game.play.seats.seating import Seats
from game.play.seats.words import cheer_words
from game.ui.app import App
from game.ui.audio import Sound


def seats_at_table(app: App) -> Seats:
    """The seats of the race just run: at the PC that this one is visiting, or else its own."""
    race = app.visiting.visit.race if app.visiting.visit else None
    return race.seats if race else app.session.seats


def show_applause(app: App) -> None:
    seats = seats_at_table(app)
    for signal in seats.take_signals():
        if isinstance(signal, Cheering):
            app.toast(cheer_words(seats.state, signal))
            app.audio.play(Sound.CHEER, 0.7)
