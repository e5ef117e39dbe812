"""The window's main loop, and what every scene shares.

app = App(Flow)
app.flow.title()
status = app.run()
"""

import gc
import math
import sys
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

import pygame

from game import i18n, paths
from game.bots.own import is_own_bot
from game.errors import InputError
from game.i18n import _
from game.modes.results import keep_results
from game.play.session import Session
from game.records.progress.store import ProgressStore
from game.ui.audio import Audio, Sound
from game.ui.desktop import crash
from game.ui.desktop.window import Window
from game.ui.drawing import text
from game.ui.drawing.metrics import Metrics
from game.ui.drawing.pen import Pen
from game.ui.input.devices import Devices
from game.ui.input.intents import Intent
from game.ui.online.hosting import Hosting
from game.ui.online.visiting import Visiting
from game.ui.scene import Scene, Stack
from game.ui.settings import Settings, system_language
from game.ui.widgets.toasts import Toasts

if TYPE_CHECKING:
    from game.ui.flow import Flow

FRAMES_PER_SECOND = 60
LONGEST_FRAME = 0.1
"""Seconds. After a stall, animations go on from where they were instead of jumping."""
_PAINTING_BUDGET = 0.004
_NAP_MS = 25
_SWITCH_SECONDS = 0.0005
"""How long one thread may keep another waiting for the interpreter. Python's own is 5 ms."""
_DIMMING, _DIM_FROM, _DIM_UNTIL = (243, 243, 246), 0.08, 0.45
"""What each frame multiplies the picture by, between these seconds of loading."""
_LIGHT_FRAME, _LIGHT_WHILE_LOADING = 1.5, 2.5
"""A frame within this many times the lightest of the last five seconds always has time for a chore."""
_AWAKE_AFTER_WATCHING, _AWAKE_AFTER_A_PAD = 5.0, 120.0
"""Seconds. The system counts keys and the mouse as signs of life by itself, but not pads."""
_SPOILS_PICTURE = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED, pygame.WINDOWSHOWN)

_Loaded = TypeVar("_Loaded")
_metrics_of = lru_cache(maxsize=1)(Metrics)


class BackgroundTask(Protocol):
    """Work that goes on whatever is on the screen, also while the game sleeps."""

    def advance(self) -> bool:
        """Do a little, without blocking. True if there may be something new to show."""

    def close(self) -> None: ...


class App:
    def __init__(
        self,
        flow: Callable[["App"], "Flow"],
        size: tuple[int, int] | None = None,
        language: str | None = None,
    ) -> None:
        """Open the window; `InputError` if there is no display.

        With a `size` it opens at exactly that, never full screen. A `language` holds for this run alone.
        """
        sys.setswitchinterval(_SWITCH_SECONDS)
        self.window = Window(size)
        self.flow = flow(self)
        self.hosting, self.visiting = Hosting(self), Visiting(self)
        self.language_override = language
        self.speed_override: float | None = None
        self.stack = Stack()
        self.toasts = Toasts()
        self.chores: deque[Iterator[object]] = deque()
        """Work for spare time, in steps of a few milliseconds. Nothing may rely on its being done."""
        self.background_tasks: list[BackgroundTask] = []
        self.painting_budget = _PAINTING_BUDGET
        """Seconds into a frame after which a scene leaves what can wait to a later one."""
        self._work_began = 0.0
        self._loader = ThreadPoolExecutor(1, "loader")
        self._load: tuple[Callable[[], object], Callable[[Any], object]] | None = None
        self._loading: Future[object] | None = None
        self._loading_for = 0.0
        """Seconds for which loading has kept the scene from being drawn."""
        self._is_looping = False
        self.running = True
        self.is_minimised = False
        self._watched_at = -math.inf
        self._painted: tuple[Scene, Metrics] | None = None
        """What the window shows, if that is one scene with nothing over it."""
        self._swept_for: Scene | None = None
        self._spent: deque[float] = deque(maxlen=5 * FRAMES_PER_SECOND)
        self._settings_are_unsaved = False
        self.progress = ProgressStore(self.warn)
        self.session = Session(self.warn, partial(keep_results, self.progress))
        self.session.clock = lambda: self.devices.now
        self.session.on_bot_failure = self._tell_of_bot_failure
        try:
            self.settings, damaged = Settings.load(), False
        except InputError:
            self.settings, damaged = Settings(), True
        self.devices = Devices(self.settings, self.window)
        self.audio = Audio()
        pygame.font.init()
        self.window.set_full_screen(self.settings.full_screen and size is None)
        self._use_settings()
        self.stack.keep(self.window.surface)  # So that the first fade need not wait for memory.
        if damaged:
            self.toast(_("The settings file could not be read, so the defaults are in use."))

    @property
    def scene(self) -> Scene:
        return self.stack.top

    @property
    def painting_deadline(self) -> float:
        """By `time.perf_counter`."""
        return self._work_began + self.painting_budget

    @property
    def animation_speed(self) -> float:
        return self.speed_override or self.settings.animation_speed

    def push(self, scene: Scene) -> None:
        self._start_transition(scene)
        self.stack.add(scene)

    def pop(self) -> None:
        """Close the top scene. Closing the last one ends the game."""
        self._start_transition()
        self.stack.remove()
        if self.stack:
            self.stack.refresh()
            self.scene.resume()
        else:
            self.quit()

    def replace(self, scene: Scene) -> None:
        self._start_transition(scene)
        self.stack.remove()
        self.stack.add(scene)

    def reset(self, scene: Scene) -> None:
        """Close every scene, from the top down, and begin again with `scene`."""
        self._start_transition(scene)
        while self.stack:
            self.stack.remove()
        self.stack.add(scene)

    def load(self, work: Callable[[], _Loaded], then: Callable[[_Loaded], object]) -> None:
        """Do slow work on a thread, while the picture dims, and `then` go on with what it gives.

        Presses, scenes and tasks wait meanwhile, so it may use anything but the window.
        Outside the main loop, both are done at once.
        """
        if self._is_looping:
            self._load = work, then
        else:
            then(work())

    @property
    def is_loading(self) -> bool:
        return self._load is not None

    def quit(self) -> None:
        self.running = False

    def toast(self, message: str) -> None:
        self.toasts.add(message)

    def refuse(self, reason: str) -> None:
        """Say, with a sound, why a press does nothing."""
        self.audio.play(Sound.REFUSE)
        self.toast(reason)

    def warn(self, trouble: object) -> None:
        """A toast of an error's own words, which may name a file."""
        self.toast(text.quote(str(trouble)))

    def _tell_of_bot_failure(self, failure: InputError) -> None:
        # A built-in bot is only asked again.
        is_replaced = any(is_own_bot(each.player) for each in self.session.seats.state.entrants)
        self.toast(text.quote(str(failure)) + ("\n" + _("The normal bot plays in its place.")) * is_replaced)

    def apply_settings(self) -> None:
        """Put changes to `settings` into effect at once, and save them."""
        self._use_settings()
        self._save_settings()

    def _save_settings(self) -> None:
        try:
            self.settings.save()
        except OSError as error:
            if not self._settings_are_unsaved:
                warning = _("Settings cannot be saved: {reason}.").format(reason=error.strerror or error)
                self.toast(f"{text.quote(warning)}\n{text.quote(str(paths.settings_folder()))}")
            self._settings_are_unsaved = True
        else:
            self._settings_are_unsaved = False

    def set_full_screen(self, wanted: bool) -> None:
        self.settings.full_screen = wanted
        self.window.set_full_screen(wanted)
        self.apply_settings()

    def frame(self, dt: float, began: float) -> None:
        """One turn of the main loop: a step, and then chores in the time that is left."""
        pygame.event.pump()
        self._is_looping = True
        was_loading = self._loading is not None
        if self._loading:
            self._wait_for_loading(self._loading, dt)
        else:
            self._work_began = began
            if self.window.surface.size != self.metrics.size:
                self._wait_out_resizing()
            self.step(dt)
        if self._load and not self._loading:
            self._work_began = math.inf
            self._loading = self._loader.submit(self._load[0])
        if not (was_loading or self._load):
            self._use_spare_time(began)

    def _use_spare_time(self, began: float) -> None:
        if self._swept_for is not (first := next(iter(self.stack), None)):
            self._swept_for = first
            _sweep_memory(thoroughly=not (first and first.is_a_race))
        self._spent.append(time.perf_counter() - began)
        if self.running and not (self.stack.fading and self.scene.is_a_race):
            light = _LIGHT_WHILE_LOADING if self.scene.is_loading else _LIGHT_FRAME
            until = began + max(self.scene.chores_until, light * min(self._spent))
            while time.perf_counter() < until and self._do_a_chore():
                pass

    def _wait_for_loading(self, loading: Future[object], dt: float) -> None:
        assert self._load
        self._loading_for += dt
        if loading.done():
            then, self._load, self._loading = self._load[1], None, None
            then(loading.result())
        elif _DIM_FROM < self._loading_for < _DIM_UNTIL and not self.settings.reduced_motion:
            surface, self._painted = self.window.surface, None
            self.show([surface.fill(_DIMMING, special_flags=pygame.BLEND_RGB_MULT)])

    def step(self, dt: float) -> None:
        """Move on by `dt` seconds, and show it."""
        self.advance(dt)
        if self.running and self._is_looping and not self._load and (work := self.scene.opening_work):
            self.scene.opening_work = None
            self.load(work, lambda _nothing: self._fade_in())
        if not self._load:
            self._loading_for = 0.0
            self.render()

    def advance(self, dt: float) -> None:
        """The part of a frame that draws nothing: events, then updates."""
        if not self._is_looping:
            self._work_began = time.perf_counter()
        events = pygame.event.get()
        self._measure()
        self._pass_time(dt)
        self._run_background_tasks()
        for event in events:
            if self.running:
                self._follow_text_field()
                self._dispatch(event)
        self._deliver(self.devices.update(dt))
        if self.running:
            self._follow_text_field()
            self.toasts.update(dt)
            self.stack.update(dt)

    def render(self) -> None:
        if self.running and not self.is_minimised:
            self.show(self.paint())

    def show(self, parts: list[pygame.Rect]) -> None:
        self.window.show(parts)

    def paint(self) -> list[pygame.Rect]:
        """Bring the window's surface up to date, and return the parts that changed."""
        self._measure()
        pen, before = Pen(self.window.surface, self.metrics), self._painted
        is_alone = not (self.scene.overlay or self.stack.fading or self.toasts.messages)
        self._painted = (self.scene, self.metrics) if is_alone else None
        if is_alone and self._painted == before:
            return self.scene.redraw(pen)
        self.stack.draw(pen)
        self.toasts.draw(pen, slide=not self.settings.reduced_motion, low=bool(self.scene.heading))
        return [pen.surface.get_rect()]

    @property
    def idle(self) -> bool:
        """Whether a frame would change nothing until an event comes."""
        busy = self.stack.fading or self.stack.is_out_of_date or self.toasts.messages or self.devices.busy
        if self._load or self._loading_for or any(scene.runs_on for scene in self.stack):
            return False
        return self.is_minimised or (self.scene.still and not busy)

    def run(self) -> int:
        """Play until the player quits, then close. Returns the exit status: 1 after an unexpected error."""
        errors = []
        try:
            self._loop()
        except Exception as error:
            errors.append(error)
        finally:
            errors += self._close_scenes()
            self.close()
        if errors:
            crash.report(errors)
        return 1 if errors else 0

    def close(self) -> None:
        """Close the scenes and the window. `run` does this itself."""
        self._loader.shutdown()
        while self.stack:
            self.stack.remove()
        self.session.close()
        while self.background_tasks:
            self.background_tasks.pop().close()
        self.running = False
        if self._settings_are_unsaved:
            self._save_settings()
        self.progress.close()
        self.devices.close()
        self.audio.close()
        self.window.native.destroy()

    def _loop(self) -> None:
        clock = pygame.Clock()
        while self.running:
            dt = min(clock.tick(FRAMES_PER_SECOND) / 1000, LONGEST_FRAME)
            self.frame(dt, time.perf_counter())
            # pygame's own `event.wait` polls a thousand times a second.
            while self.running and self.idle and not pygame.event.peek() and not self._run_background_tasks():
                if not self._do_a_chore():
                    pygame.time.wait(_NAP_MS)
                self._pass_time(clock.tick() / 1000)

    def _pass_time(self, seconds: float) -> None:
        """What goes on whether or not there are frames."""
        self.audio.update()
        self.devices.now = now = self.devices.now + seconds
        if self.stack and self.scene.watched and not self.is_minimised:
            self._watched_at = now
        until = max(self._watched_at + _AWAKE_AFTER_WATCHING, self.devices.pad_used_at + _AWAKE_AFTER_A_PAD)
        # Nor does the system count a guest's presses, and its sleep would cut every guest off.
        self.window.keep_awake(now < until or bool(self.hosting.room and self.hosting.room.is_in_use))

    def _run_background_tasks(self) -> bool:
        news = [task.advance() for task in self.background_tasks]
        return any(news)

    def _follow_text_field(self) -> None:
        self.devices.typing.follow(self.scene.text_field if self.stack else None)

    def _do_a_chore(self) -> bool:
        """One step, of the top scene's own work if it has any. False if there was nothing to do."""
        self._work_began = time.perf_counter()
        if self.scene.work_ahead():
            return True
        if not self.chores:
            return False
        try:
            next(self.chores[0])
        except StopIteration:
            self.chores.popleft()
        return True

    def _wait_out_resizing(self) -> None:
        """Laying out is slow, so while an edge is being dragged the picture is only stretched."""
        picture = pygame.Surface(self.metrics.size)
        self.stack.draw(Pen(picture, self.metrics))
        self.window.stretch_until_steady(picture)

    def _close_scenes(self) -> list[Exception]:
        """One scene that fails to close must not keep the race beneath it from saving."""
        errors = []
        while self.stack:
            try:
                self.stack.remove()
            except Exception as error:
                errors.append(error)
        return errors

    def _start_transition(self, to: Scene | None = None) -> None:
        self.devices.release_all()
        if not (to and to.opening_work and self._is_looping):
            self._fade_in()

    def _fade_in(self) -> None:
        if self.stack and not self.settings.reduced_motion:
            self.stack.fade_from(self.window.surface)

    def _use_settings(self) -> None:
        settings = self.settings
        i18n.set_language(self.language_override or settings.language or system_language())
        self.audio.set_volumes(settings.music_volume, settings.effects_volume, settings.crowd_volume)
        self._measure()

    def _measure(self) -> None:
        self.metrics = _metrics_of(self.window.surface.size, self.settings.text_size / 100)
        self.stack.refresh()

    def _deliver(self, intents: Iterable[Intent]) -> None:
        for intent in intents:
            if self.running:
                self.scene.handle(intent)

    def _dispatch(self, event: pygame.Event) -> None:
        if event.type in _SPOILS_PICTURE:
            self._painted = None
        match event.type:
            case pygame.QUIT:  # SDL follows the closing of its only window with this.
                self.flow.close_window()
                if self.running and self.is_minimised:
                    self.window.native.restore()
            case pygame.WINDOWMINIMIZED:
                self.is_minimised = True
                self.audio.pause()
            case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED if self.is_minimised:
                self.is_minimised = False
                self.audio.resume()
            case pygame.WINDOWFOCUSLOST:
                self.devices.release_all()
            case pygame.AUDIODEVICEREMOVED if event.which and not event.iscapture:  # 0 is one not in use.
                self.audio.device_lost()
            case pygame.DROPFILE:
                self.flow.file_dropped(Path(event.file))
            case pygame.JOYDEVICEADDED:
                self.devices.plug(event.device_index)
            case pygame.JOYDEVICEREMOVED:
                if device := self.devices.unplug(event.instance_id):
                    for scene in self.stack:
                        scene.pad_lost(device)
                    self.session.seats.disconnect(device)
                    self.visiting.lose(device)
            case pygame.KEYDOWN if _asks_for_full_screen(event):
                self.set_full_screen(not self.settings.full_screen)
            case _:
                if not self.scene.intercept(event):
                    self._deliver(self.devices.intents(event))


def _sweep_memory(*, thoroughly: bool) -> None:
    """Spare later collections all that there is now.

    Freeing the scenes that have gone takes several frames, so it waits for a scene that is no race.
    """
    if thoroughly:
        gc.unfreeze()
        gc.collect()
    gc.freeze()


def _asks_for_full_screen(event: pygame.Event) -> bool:
    alt_enter = event.scancode in (pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER) and event.mod & pygame.KMOD_ALT
    return bool(alt_enter or event.scancode == pygame.KSCAN_F11)
