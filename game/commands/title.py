"""`cubitos` with no command."""

from game.ui.app import App
from game.ui.flow import Flow


def open_title(*, at_season: bool = False) -> int:
    app = App(Flow)
    if at_season:
        app.flow.leave_season()
    else:
        app.flow.launch()
    return app.run()
