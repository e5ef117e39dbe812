"""`cubitos` with no command."""

from game.ui.app import App
from game.ui.scenes.title import TitleScene


def open_title() -> int:
    app = App()
    app.push(TitleScene(app))
    return app.run()
