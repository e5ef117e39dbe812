"""Pictures of every screen of the phone's page: `python -m tools.check.phone_gallery [--language uk]`.

Each file in gallery/phone shows one screen on phones, a tablet and a laptop. It needs Chromium and `npm ci`.
"""

import argparse
import io
from contextlib import closing
from itertools import chain
from pathlib import Path

from PIL import Image

from game.i18n import languages
from game.paths import scratch_home
from game.rules.numbers import BOX_SEATS
from game.rules.setup import MOST_SEATS
from tools.driving.phone_screens import each_decision, full_table_screens, other_screens
from tools.driving.phones import SIZES, Guest, chromium, unattended_room

_CORNERS = ((0, 0), (330, 0), (0, 854), (730, 0), (1508, 0))
_SHEET = 2788, 1174


def _photograph(guest: Guest, path: Path) -> None:
    sheet = Image.new("RGB", _SHEET, "grey")
    for size, corner in zip(SIZES[::-1], _CORNERS[::-1], strict=True):
        guest.resize(size)
        for fault in guest.faults() + guest.barriers():
            print(f"{path.stem} at {size}: {fault}")
        sheet.paste(Image.open(io.BytesIO(guest.page.screenshot())), corner)
    sheet.save(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", choices=languages(), default="en")
    parser.add_argument("--text", type=float, default=1, help="the size of the browser's text, such as 2")
    parser.add_argument("--dark", action="store_true", help="force the browser's dark mode")
    parser.add_argument(
        "--seats",
        type=int,
        choices=range(BOX_SEATS + 1, MOST_SEATS + 1),
        help="draw a race of so many instead",
    )
    parser.add_argument("--only", default="", help="the start of the names to draw")
    parser.add_argument("--folder", type=Path, default=Path("gallery", "phone"))
    asked = parser.parse_args()
    asked.folder.mkdir(parents=True, exist_ok=True)
    with scratch_home(), chromium() as browser, closing(unattended_room()) as room:
        guest = Guest(browser, room.advance, asked.language)
        guest.join(room)
        guest.scale_text(asked.text)
        guest.force_dark(asked.dark)
        screens = (f"screen-{name}" for name in other_screens(room, guest))
        decisions = (
            f"ask-{ask.id}-{card or setup}"
            for *_, (ask, card, setup) in each_decision(room, guest, of_every_card=True)
        )
        names = screens if asked.only.startswith("screen") else chain(screens, decisions)
        if asked.seats:
            names = (f"{asked.seats}-seats-{name}" for name in full_table_screens(room, guest, asked.seats))
        for name in names:
            if name.startswith(asked.only):
                _photograph(guest, asked.folder / f"{name}-{asked.language}.png")


if __name__ == "__main__":
    main()
