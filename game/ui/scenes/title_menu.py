"""The entries of the title screen. Each imports its scene when it is chosen, so that the title opens fast."""

from collections.abc import Callable
from dataclasses import dataclass

from game.i18n import N_
from game.ui.app import App
from game.ui.tutorial.offer import start_tutorial


@dataclass(frozen=True)
class Entry:
    """There is room for four `main` entries, which are large, and for six others."""

    label: str
    icon: str
    action: Callable[[App], object]
    main: bool = False
    is_offered: Callable[[App], bool] = lambda app: True


def open_lobby(app: App) -> None:
    from game.ui.scenes.lobby.scene import LobbyScene

    app.push(LobbyScene(app, app.devices.last))


def _has_unfinished_race(_app: App) -> bool:
    from game.records import latest_unfinished

    return latest_unfinished() is not None


def _continue(app: App) -> None:
    from game.ui.scenes.saved_races import continue_latest

    continue_latest(app)


def _open_tour(app: App) -> None:
    from game.ui.scenes.tour.scene import TourScene

    app.push(TourScene(app))


def _open_saved_races(app: App) -> None:
    from game.ui.scenes.saved_races import SavedRacesScene

    app.push(SavedRacesScene(app))


def _open_cards(app: App) -> None:
    from game.ui.scenes.cards import CardsScene

    app.push(CardsScene(app))


def _open_rules(app: App) -> None:
    from game.ui.scenes.rules import RulesScene

    app.push(RulesScene(app))


def _open_settings(app: App) -> None:
    from game.ui.scenes.settings import SettingsScene

    app.push(SettingsScene(app))


def _open_credits(app: App) -> None:
    from game.ui.scenes.credits import CreditsScene

    app.push(CreditsScene(app))


ENTRIES = (
    Entry(N_("Continue"), "play", _continue, main=True, is_offered=_has_unfinished_race),
    Entry(N_("Race"), "finish", open_lobby, main=True),
    Entry(N_("Tutorial"), "hint", start_tutorial, main=True),
    Entry(N_("Tour"), "trophy", _open_tour, main=True),
    Entry(N_("Saved races"), "hourglass", _open_saved_races),
    Entry(N_("Cards"), "die", _open_cards),
    Entry(N_("Rules"), "book", _open_rules),
    Entry(N_("Settings"), "gear", _open_settings),
    Entry(N_("About"), "fan", _open_credits),
    Entry(N_("Quit"), "cross", App.quit),
)
