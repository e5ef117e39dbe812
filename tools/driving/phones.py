"""Real Chromium as a phone, in a room on loopback. One thread gives the room its frames and taps the page."""

import shutil
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import Any

from playwright.sync_api import Browser, CDPSession, ViewportSize, sync_playwright

from game.net.phone.handler import PageHandler
from game.net.room.door import Member
from game.net.room.room import Room
from game.net.transport.addresses import Address
from game.net.transport.entrances import Entrances
from game.play.link.host import Host
from game.play.prompts import PlacePrompt, Prompt, PushPrompt
from game.play.prompts.choice import ChoicePrompt
from game.play.prompts.dice import DicePrompt
from game.play.seats.entrant import Entrant
from game.play.session import Session
from game.records import Match
from game.records.tags import KNOWN_DICE_TAG, has_a_guessable_seed
from game.rules import COLOURS, PASS, Action, Buy, MoveTo, Pick, TakeReward, Use
from tools.driving.playing import think_at_once
from tools.run import ROOT

SIZES = ((320, 568), (390, 844), (568, 320), (768, 1024), (1280, 720))
UPRIGHT, TALL, SIDEWAYS, TABLET, LAPTOP = SIZES
AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
PATIENCE_SECONDS = 60

_OFFLINE = (
    "--no-sandbox",
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-domain-reliability",
    "--disable-sync",
    "--no-pings",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
)
_NO_REST = "const wait = setTimeout; setTimeout = (work, ms) => wait(work, [300, 350].includes(ms) ? 0 : ms);"
_HEARTBEAT = "const every = setInterval; setInterval = (work, ms) => every((window.heartbeat = work), ms);"
"""So that a test can bring the next beat forward."""
_SPOT = """selector => {
  const target = document.querySelector(selector);
  if (!target?.checkVisibility() || target.disabled) return null;
  if (target instanceof HTMLElement) target.scrollIntoView({ block: "nearest" });
  const box = target.getBoundingClientRect(), spot = [box.x + box.width / 2, box.y + box.height / 2];
  document.elementFromPoint(...spot)?.closest("#toast")?.click();
  return target.contains(document.elementFromPoint(...spot)) ? spot : null;
}"""
_SENSIBLE_BUTTON = """() => {
  const [yes, no] = ["confirm", "pass"].map((id) => document.getElementById(id));
  const can = (button) => button && !button.hidden && !button.disabled;
  const declines = can(no) && (!can(yes) || (yes.matches(".danger") && stops.hidden));
  return declines ? "#pass" : can(yes) ? "#confirm" : null;
}"""
_FAULTS = ROOT / "tools" / "page" / "faults.js"
_LAID_OUT = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
_BARRIERS = """axe.run({ resultTypes: ["violations"], preload: false }).then(({ violations }) =>
  violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 90)}`)))"""


@contextmanager
def chromium() -> Iterator[Browser]:
    """The system's own, which can reach nothing but loopback."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=_OFFLINE)
        try:
            yield browser
        finally:
            browser.close()


def unattended_room(on_trouble: Callable[[object], object] = print, kept: Address | None = None) -> Room:
    """A room on loopback with no window, which keeps no results."""
    session = Session(on_trouble, lambda record: None, has_window=False)
    return Room(Entrances("127.0.0.1", 0, kept), session, on_trouble)


def hold(room: Room, match: Match, entrants: Sequence[Entrant], *, is_saved: bool = False) -> Host:
    """Hold a race with bots that answer at once. One with a short seed keeps it, as known dice."""
    if has_a_guessable_seed(match.record):
        match.record.tags[KNOWN_DICE_TAG] = "yes"
    return think_at_once(room.session.hold(match, entrants, is_saved=is_saved))


def sensible_touch(parts: dict[str, Any]) -> str | None:
    """For a page with no browser: take what is offered, but pass once a push is a risk."""
    confirm, decline = parts.get("confirm"), parts.get("pass")
    if not confirm:
        return None
    declines = decline and decline["enabled"] and (confirm["danger"] or not confirm["enabled"])
    return "pass" if declines and not parts.get("lights") else "confirm"


class Handset:
    """A phone that anyone could hold: it knows only what its page shows."""

    def __init__(
        self,
        browser: Browser,
        step: Callable[[], object],
        language: str = "en",
        size: tuple[int, int] = SIZES[0],
        *,
        rests: bool = False,
    ) -> None:
        """`step` gives the host a frame. Unless it `rests`, the page skips its short waits."""
        self.step = step
        self.context = browser.new_context(
            viewport=ViewportSize(width=size[0], height=size[1]),
            has_touch=True,
            is_mobile=True,
            locale=language,
            reduced_motion="reduce",
        )
        self.context.add_init_script(_HEARTBEAT)
        if not rests:
            self.context.add_init_script(_NO_REST)
        self.errors: list[str] = []
        self.new_tab()

    def new_tab(self) -> None:
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda note: self.errors.append(note.text) if "Policy" in note.text else None)

    def until(self, condition: Callable[[], Any], what: str = "") -> Any:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            self.step()
            if result := condition():
                return result
            if self.errors or time.monotonic() > deadline:
                raise AssertionError(f"Waited in vain for {what or condition}: {self.errors or self.words()}")
            time.sleep(0.02)

    def open(self, link: str) -> None:
        self.page.goto(link)
        self.until(lambda: self.page.evaluate("curtain.hidden && !!sprites.firstChild"), "the first screen")

    def words(self, selector: str = "body") -> str:
        return " ".join(self.page.inner_text(selector).split())

    def shows(self, words: str, selector: str = "body") -> None:
        self.until(lambda: words in self.words(selector), repr(words))

    def spot(self, selector: str) -> list[float] | None:
        """Where a finger can press it, if it can. A notice that is in the way is tapped away."""
        spot: list[float] | None = self.page.evaluate(_SPOT, selector)
        return spot

    def tap(self, selector: str) -> None:
        self.page.touchscreen.tap(*self.until(lambda: self.spot(selector), selector))

    def click(self, selector: str, beforehand: str = "") -> None:
        """As `tap`, but nothing can change between the look and the press. `beforehand` is a script."""
        press = f"{beforehand or 0}, document.querySelector(selector).click(), true"
        script = f"selector => ({_SPOT})(selector) && ({press})"
        self.until(lambda: self.page.evaluate(script, selector), selector)

    def sensible_button(self) -> str | None:
        """Take what is offered, but pass once a push is a risk."""
        button: str | None = self.page.evaluate(_SENSIBLE_BUTTON)
        return button

    def race_by_itself(self) -> None:
        """From now on the page presses its own sensible button in a race, which costs less than asking it."""
        press = f"hits.hidden || document.querySelector(({_SENSIBLE_BUTTON})())?.click()"
        self.page.evaluate(f"void (function again() {{ {press}; setTimeout(again, 100); }})()")

    def faults(self) -> list[str]:
        """What is too small for a thumb, overlaps, is cut off or broken, or is a missing picture."""
        self.page.evaluate(_LAID_OUT)
        faults: list[str] = self.page.evaluate(_FAULTS.read_text(encoding="utf-8"))
        return faults

    def barriers(self) -> list[str]:
        """What breaks a rule of axe-core, which `npm ci` installs."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text(encoding="utf-8") + ";0")
        barriers: list[str] = self.page.evaluate(_BARRIERS)
        return barriers

    @cached_property
    def _browser_settings(self) -> CDPSession:
        return self.context.new_cdp_session(self.page)

    def scale_text(self, scale: float) -> None:
        """As the browser's setting for the size of text does."""
        self._browser_settings.send("Page.setFontSizes", {"fontSizes": {"standard": round(16 * scale)}})

    def force_dark(self, is_forced: bool) -> None:
        """As a phone in dark mode does, whose browser darkens any page that does not say it is dark."""
        self.page.emulate_media(color_scheme="dark" if is_forced else "light")
        self._browser_settings.send("Emulation.setAutoDarkModeOverride", {"enabled": is_forced})

    def resize(self, size: tuple[int, int]) -> None:
        self.page.set_viewport_size(ViewportSize(width=size[0], height=size[1]))

    def close(self) -> None:
        self.context.close()


class Guest(Handset):
    """A phone whose test can also see the host's side."""

    member: Member
    handler: PageHandler

    def join(self, room: Room, link: str | None = None) -> None:
        self.open(link or room.entrances.links()[0])
        self.member = room.members[-1]
        handler = room.handlers[self.member]
        assert isinstance(handler, PageHandler)
        self.handler = handler

    @property
    def prompt(self) -> Prompt | None:
        return self.handler.seat.prompt if self.handler.seat else None

    def settle(self) -> None:
        """Until the page has drawn the present turn, and none of its gestures is on its way."""
        state = "[+document.body.dataset.turn, Object.values(sessionStorage).some((kept) => kept !== '[]')]"
        self.until(lambda: self.page.evaluate(state) == [self.handler.turn, False], "the host")

    def touch(self, touch: str, index: int | None = None) -> None:
        self.press(f'[data-touch="{touch}"]' + ("" if index is None else f'[data-index="{index}"]'))

    def press(self, selector: str) -> None:
        self.settle()  # The host drops a tap on the screen of an earlier turn.
        done = self.handler.done
        self.tap(selector)
        self.until(lambda: self.handler.done > done, f"the tap on {selector}")
        self.settle()

    def play(self, action: Action) -> None:
        """By the taps that a person would make."""
        self.settle()
        prompt = self.prompt
        if action == PASS:
            return self.touch("pass")
        if isinstance(prompt, PushPrompt) and isinstance(action, Use):
            return self.touch("chip", prompt.uses.index(action))
        if isinstance(prompt, ChoicePrompt):
            self.touch("chip", prompt.choices.index(action))
        elif isinstance(prompt, DicePrompt) and isinstance(action, Pick):
            self._pick(prompt, action)
        elif isinstance(prompt, PlacePrompt) and isinstance(action, MoveTo | TakeReward):
            self._aim(prompt, action)
        elif isinstance(action, Buy):
            self.touch("card", COLOURS.index(action.die))
        while self.prompt is prompt:  # A stop that would strand the runner is asked twice.
            self.touch("confirm")
        return None

    def _pick(self, prompt: DicePrompt, action: Pick) -> None:
        if prompt.single and prompt.kinds:
            self.touch("chip", prompt.kinds.index(action.pieces[0]))
            return
        for touch, sign in (("fewer", 1), ("more", -1)):
            for index, kind in enumerate(prompt.kinds):
                for _tap in range(sign * (prompt.chosen.count(kind) - action.pieces.count(kind))):
                    self.touch(touch, index)

    def _aim(self, prompt: PlacePrompt, action: MoveTo | TakeReward) -> None:
        space, track = f'[data-space="{action.place.space}"]', prompt.track
        while prompt.cursor != action.place:
            if track.course(action.place.lap) is track.course(prompt.cursor.lap) and self.spot(space):
                self.press(space)
            else:
                is_ahead = (track.rank(action.place), action.place) > (
                    track.rank(prompt.cursor),
                    prompt.cursor,
                )
                self.touch("further" if is_ahead else "nearer")
