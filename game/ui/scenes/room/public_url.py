"""Entering the URL at which the host's own tunnel or reverse proxy offers the room."""

from pygame import Rect

from game.errors import InputError
from game.i18n import N_, _
from game.net.transport.entrances import Entrances
from game.net.transport.public_url import LONGEST_URL, read_public_url
from game.ui.app import App
from game.ui.drawing import text
from game.ui.drawing.palette import GOLD
from game.ui.drawing.pen import Pen
from game.ui.widgets.address import AddressScene
from game.ui.widgets.widget import Button


class PublicUrlScene(AddressScene):
    heading = N_("Public address")

    def __init__(self, app: App, entrances: Entrances) -> None:
        super().__init__(app)
        self._entrances = entrances
        self.words = entrances.address.public_url or ""

    def make_big_button(self, place: Rect) -> Button:
        return Button(place, _("Done"), self._use, colour=GOLD, size=52)

    def take_pasted(self, words: str) -> None:
        self.take(words)

    def take(self, words: str) -> None:
        # With room to spare, so that a long one is refused rather than cut to fit.
        self.words, self.problem = words[: 2 * LONGEST_URL], ""
        self.focus.move_to(self.big_button)

    def _use(self) -> None:
        try:
            url = read_public_url(self.words)
        except InputError as error:
            self.refuse(str(error))
            return
        self._entrances.offer_at(url)
        self.app.settings.public_url = url or ""
        self.app.apply_settings()
        self.back()

    def paint(self, pen: Pen) -> None:
        advice = _(
            "Such as https://example.org/cubitos/, which must pass requests on to {target}. "
            "Friends anywhere can then play in a browser. If you have none, leave this empty."
        ).format(target=self._entrances.proxy_target)
        self.paint_form(pen, _("Where your own tunnel or reverse proxy offers the game"), text.quote(advice))
        self.paint_field(pen, self.words, 44, is_good=False, caret=True)
