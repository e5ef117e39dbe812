"""The race scene with a coach, who lets through only the choices that the lessons can follow."""

from pygame import Surface

from game.i18n import _
from game.play.bot_seats import STAND_IN
from game.play.client import Client
from game.play.controls import BigButton
from game.play.host import Host
from game.play.messages import Update
from game.records import Runner
from game.records.record import HUMAN
from game.rules import Action
from game.ui.app import App
from game.ui.art.runners import Pose
from game.ui.audio import Sound
from game.ui.input.intents import Command, Intent
from game.ui.lineup import Entrant
from game.ui.race.parts.buttons import button_rects
from game.ui.race.parts.controls import PanelControls
from game.ui.race.seats.desk import DOUBLE_PRESS_SECONDS
from game.ui.race.seats.tips import Tips
from game.ui.scenes.race import RaceScene
from game.ui.tutorial import coach
from game.ui.tutorial.lessons import LESSONS, Lesson
from game.ui.tutorial.pointing import Cue, cue_for, draw_marks, rect_of
from game.ui.tutorial.practice import LEARNER, RIVAL, begin_practice, rival_action
from game.ui.tutorial.syllabus import Syllabus
from game.ui.tutorial.tasks import Choice, Tool
from game.ui.widgets.menu import PauseEntry

_TALK = (Tool.READ, Tool.LEAVE)


class TutorialScene(RaceScene):
    bar = coach.HEIGHT

    def __init__(self, app: App, *, speed: float | None = None) -> None:
        entrants = [Entrant(HUMAN, runner="fox"), Entrant(STAND_IN, runner="robot")]
        match = begin_practice([Runner(each.player, each.name, each.runner) for each in entrants])
        super().__init__(app, Host(match, {}), entrants, speed=speed, on_finish=lambda record: None)
        self._rival = Client(self.host.link(RIVAL))
        self.desk = self.desks[LEARNER]
        self.desk.tips, self.desk.allows = None, self._allows
        self.syllabus = Syllabus()
        self.said = 0
        """The lesson in the bubble. The next one waits until the table has caught up with it."""
        self.nudged = False
        self._now = self._said_at = 0.0

    def layout(self) -> None:
        self.entrants[RIVAL].name = _("Rival")
        super().layout()
        self.coach = coach.Coach(self.app, self.arena.at.bar)

    @property
    def lesson(self) -> Lesson | None:
        """The lesson that waits for the learner, if one does."""
        over = self.feed.client.record is not None and self.arena.timeline.idle
        return self.syllabus.lesson if self.desk.prompt or over else None

    @property
    def cue(self) -> Cue | None:
        return cue_for(self.lesson.task, self.desk) if self.lesson else None

    @property
    def _is_talking(self) -> bool:
        return bool(self.lesson and self.lesson.task in _TALK and not self.desk.is_explaining)

    def _allows(self, action: Action) -> bool:
        prompt, task = self.desk.prompt, self.syllabus.lesson.task
        assert prompt
        view, decision = prompt.asked.view, prompt.asked.decision
        if self.syllabus.accepts(view, decision, action):
            return True
        self.nudged = True
        if isinstance(task, Choice):
            prompt.select(task.action(view, decision))
        return False

    def handle(self, intent: Intent) -> None:
        clicked = intent.position if intent.command is Command.CLICK else None
        if clicked and self.coach.skip.collidepoint(clicked):
            self.pause()
        elif self._is_talking and intent.command not in (Command.MENU, Command.POINT, Command.EXPLAIN):
            self._listen(intent)
        else:
            super().handle(intent)

    def _listen(self, intent: Intent) -> None:
        """While the coach only talks, the panel's buttons are the coach's, and its prompt waits."""
        command = intent.command
        if intent.position and command is Command.CLICK:
            keys = button_rects(
                self.metrics, self.arena.panels[LEARNER].at.footer, self.arena.controls[LEARNER]
            )
            rects = [
                (Command.CONFIRM, self.coach.bubble),
                *((each, rect) for each, (rect, _key) in keys.items()),
            ]
            command = next((each for each, rect in rects if rect.collidepoint(intent.position)), command)
            if command is Command.CLICK and self.arena.at.top.collidepoint(intent.position):
                super().handle(intent)
        # A press that was meant to hurry the dice must not wipe out a sentence unread.
        if self._now - self._said_at < DOUBLE_PRESS_SECONDS:
            return
        leaving = self.syllabus.lesson.task is Tool.LEAVE
        if command is Command.CONFIRM and leaving:
            self._race_for_real()
        elif command is Command.PASS and leaving:
            self.app.flow.title()
        elif command is Command.CONFIRM:
            self.arena.play(Sound.CONFIRM, LEARNER)
            self.syllabus.did(Tool.READ)
            self.update_desks(0)

    def _race_for_real(self) -> None:
        self.app.flow.title()
        self.app.flow.lobby()

    def pause(self) -> None:
        """With no Seats entry: a bot that stood in would not keep to the lessons."""
        skip = PauseEntry(lambda: _("Skip to a real race"), self._race_for_real, "fast-forward")
        self.app.flow.pause([skip], self.arena.setup.cards)

    def _play_rival(self) -> None:
        rival = self._rival
        for notice in rival.poll():
            if isinstance(notice, Update) and notice.rewind:
                self.syllabus.follow_undo()
        # Nothing moves on the first screen but the coach's arrow.
        if self.syllabus.index and self.arena.timeline.in_step and (decision := rival.decision):
            rival.answer(rival_action(rival.view, decision))

    def update_desks(self, dt: float) -> None:
        self._now += dt
        self._play_rival()
        super().update_desks(dt)
        self._follow_learner()
        if self._is_talking:
            leaving = self.syllabus.lesson.task is Tool.LEAVE
            first, second = (
                (BigButton(_("Real race")), BigButton(_("Title screen")))
                if leaving
                else (BigButton(_("Next")), None)
            )
            self.arena.controls[LEARNER] = PanelControls(first, second, device=self.app.devices.last)

    def _follow_learner(self) -> None:
        syllabus, desk = self.syllabus, self.desk
        if self.lesson:
            syllabus.did(Tool.OPEN_HELP if desk.is_explaining else Tool.CLOSE_HELP)
        if desk.is_hinting:
            syllabus.did(Tool.HINT)
        if self.lesson and self.said != syllabus.index:
            self.said, self.nudged, self._said_at = syllabus.index, False, self._now
            if self.lesson.task is Tool.LEAVE:
                # `close` saves the settings.
                Tips(self.app.settings, LEARNER, self.entrants[LEARNER]).note_taught()

    def draw(self, surface: Surface) -> None:
        self.arena.draw(surface)
        lesson, cue, said = self.lesson, self.cue, LESSONS[self.said]
        seconds = 0.0 if self.arena.calm else self._now
        pose = Pose.VICTORY if said.task is Tool.LEAVE else Pose.IDLE
        self.coach.draw(surface, _(said.sentence), self.said / (len(LESSONS) - 1), pose, seconds)
        if lesson and cue:
            words = coach.instruction(self.app.devices.last, cue, self.desk.is_explaining)
            self.coach.draw_instruction(surface, words, cue.command, _("Let’s do this first!") * self.nudged)
            # The help has a frame of its own.
            if not self.desk.is_explaining:
                about = [rect for spot in lesson.about if (rect := rect_of(spot, self.arena))]
                draw_marks(surface, self.arena, about, cue, seconds)
        self.tooltip.draw(surface)
