"""`cubitos` with no command."""

from game.ui.app import App
from game.ui.flow import Flow


def open_title() -> int:
    app = App(Flow)
    app.flow.launch()
    return app.run()
