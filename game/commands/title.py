"""`cubitos` with no command."""

from game.ui.app import App
from game.ui.scenes.title import TitleScene
from game.ui.tutorial.offer import offer_tutorial


def open_title() -> int:
    app = App()
    app.push(TitleScene(app))
    offer_tutorial(app)
    return app.run()
