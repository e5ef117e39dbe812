"""The settings screen. Each change takes effect, and is saved, at once."""

from collections.abc import Mapping
from functools import partial

from pygame import Rect

from game import i18n
from game.i18n import N_, _
from game.ui.audio import Sound
from game.ui.drawing.palette import GOLD, MUTED
from game.ui.drawing.pen import Pen
from game.ui.settings import ANIMATION_SPEEDS, TEXT_SIZES
from game.ui.widgets.menu import MenuScene
from game.ui.widgets.values import Chooser, Slider, Toggle, Value
from game.ui.widgets.widget import Button, Widget

_ROWS = 6
_NOTES = {
    N_("Language"): N_("The language of all text. It changes at once."),
    N_("Text size"): N_("Larger text reads better from a sofa."),
    N_("Full screen"): N_("F11 or Alt+Enter does this too, on any screen."),
    N_("Reduced motion"): N_("Stills the title screen, and leaves out shakes and fades."),
    N_("Animation speed"): N_("How fast dice settle and runners run. A press always hurries them."),
    N_("Show the odds"): N_("Shows the exact chance of a bust before each push."),
    N_("Push while safe"): N_("After your first roll, a push that risks nothing follows by itself."),
    N_("Music"): N_("How loud the music is."),
    N_("Effects"): N_("How loud the dice, the steps and the menus are."),
    N_("Crowd"): N_("How loud the fans are."),
    N_("Rumble"): N_("A gamepad shakes on a toss and on a bust."),
    N_("Controls"): N_("See and change the keys and buttons."),
}


def _language_names() -> dict[str, str]:
    """Each language in its own words, so that it can be found from any other."""
    return {
        code: i18n.catalogue(code).pgettext("the name of this catalogue's own language", "English")
        for code in i18n.languages()
    }


class SettingsScene(MenuScene):
    heading = N_("Settings")

    @property
    def _boards(self) -> list[Rect]:
        return self.metrics.grid(self.metrics.rect(60, 150, 1800, 750), 2, 1, 30)

    def build(self) -> list[Widget]:
        metrics, settings = self.metrics, self.app.settings
        left, right = (
            metrics.grid(metrics.part(board, 30, 110, 825, 610), 1, _ROWS, 18) for board in self._boards
        )
        sizes = {size: f"{size}%" for size in TEXT_SIZES}
        speeds = {speed: f"{speed:.0%}" for speed in ANIMATION_SPEEDS}

        def toggle(rect: Rect, label: str, key: str) -> Widget:
            return Toggle(rect, label, getattr(settings, key), partial(self._set, key))

        def chooser(rect: Rect, label: str, options: Mapping[Value, str], key: str) -> Widget:
            return Chooser(rect, label, options, getattr(settings, key), partial(self._set, key))

        def volume(rect: Rect, label: str, key: str) -> Widget:
            return Slider(rect, label, getattr(settings, key), partial(self._set, key))

        return [
            Chooser(left[0], _("Language"), _language_names(), i18n.language(), self._set_language),
            chooser(left[1], _("Text size"), sizes, "text_size"),
            Toggle(left[2], _("Full screen"), settings.full_screen, self.app.set_full_screen),
            toggle(left[3], _("Reduced motion"), "reduced_motion"),
            chooser(left[4], _("Animation speed"), speeds, "animation_speed"),
            toggle(left[5], _("Show the odds"), "show_odds"),
            volume(right[0], _("Music"), "music_volume"),
            volume(right[1], _("Effects"), "effects_volume"),
            volume(right[2], _("Crowd"), "crowd_volume"),
            toggle(right[3], _("Rumble"), "rumble"),
            toggle(right[4], _("Push while safe"), "auto_push"),
            Button(right[5], _("Controls"), self.app.flow.controls, icon="pad"),
        ]

    def paint(self, pen: Pen) -> None:
        titles = (_("[gear] Screen and play"), _("[sound] Sound and input"))
        for board, title in zip(self._boards, titles, strict=True):
            pen.board(board)
            pen.write(title, pen.part(board, 36, 22, 810, 72), 40, GOLD, heavy=True)
        note = next((note for label, note in _NOTES.items() if _(label) == self.focus.current.label), "")
        pen.write(_(note), pen.rect(60, 915, 1800, 80), 30, MUTED, align="centre")

    def _set_language(self, code: str) -> None:
        self.app.language_override = None
        self._set("language", code)

    def _set(self, key: str, value: object) -> None:
        setattr(self.app.settings, key, value)
        self.app.apply_settings()
        if key == "crowd_volume":
            self.app.audio.play(Sound.CHEER)
        elif key == "rumble":
            self.app.devices.rumble(self.app.devices.last, 0.6, 0.2)
