"""The race scene with a coach, who lets through only the choices that the lessons can follow."""

import secrets
from dataclasses import replace

from pygame import Rect

from game.i18n import _
from game.play.link.client import Client
from game.play.link.host import Host
from game.play.link.messages import Update
from game.play.prompts import Prompt
from game.play.prompts.controls import BigButton
from game.play.prompts.tips import Tips
from game.play.seats.authority import HostSeats
from game.play.seats.entrant import STAND_IN, Entrant
from game.records import Participant
from game.records.record import HUMAN
from game.rules import Action, Ask, Use
from game.ui.app import App
from game.ui.art.runners import Pose
from game.ui.audio import Sound
from game.ui.drawing.pen import Pen
from game.ui.input.intents import Command, Intent
from game.ui.race.seats.aiming import button_clicked, strip_command
from game.ui.race.seats.desk import DOUBLE_PRESS_SECONDS
from game.ui.scenes.race import RaceScene
from game.ui.tutorial import coach
from game.ui.tutorial.lessons import LESSONS, WON, Lesson
from game.ui.tutorial.pointing import Cue, cue_for, draw_marks, rect_of
from game.ui.tutorial.practice import LEARNER, RIVAL, begin_practice, rival_action
from game.ui.tutorial.syllabus import Syllabus
from game.ui.tutorial.tasks import Tool
from game.ui.widgets.menu import PauseEntry

_TALK = (Tool.READ, Tool.LEAVE)
_HEARD_DURING_TALK = (Command.MENU, Command.OVERVIEW, Command.POINT, Command.EXPLAIN)


class TutorialScene(RaceScene):
    bar = coach.HEIGHT

    def __init__(self, app: App, *, seed: int | None = None) -> None:
        """The `seed` is that of the closing rounds."""
        entrants = [Entrant(HUMAN, runner="fox"), Entrant(STAND_IN, runner="robot")]
        runners = [Participant(each.player, each.name, each.runner) for each in entrants]
        match = begin_practice(runners, secrets.randbits(32) if seed is None else seed)
        seats = HostSeats()
        seats.begin_race(entrants)
        host = Host(match, seats, scripted=[RIVAL])
        super().__init__(app, host, lambda record, entrants: None, lambda: _("Tutorial"))
        self._rival, self._own_seats = Client(host.link(RIVAL)), seats
        self.desk = self.desks[LEARNER]
        self.desk.tips, self.desk.allows = None, self._allows
        self.syllabus = Syllabus()
        self.nudged = self._has_opened_help = self._has_asked_for_hint = False
        self._said: Lesson | None = None
        self._preselected: Prompt | None = None
        self._now = self._said_at = 0.0

    def layout(self) -> None:
        self._own_seats.begin_race([self.entrants[LEARNER], replace(self.entrants[RIVAL], name=_("Rival"))])
        super().layout()
        self.coach = coach.Coach(self.app, self.arena.at.bar)

    @property
    def lesson(self) -> Lesson | None:
        """The lesson that waits for the learner, if one does."""
        lesson = self.syllabus.lesson
        if lesson.task is Tool.HINT and self.desk.is_hinting:
            return None
        return lesson if self.desk.prompt or lesson.task is Tool.LEAVE else None

    @property
    def cue(self) -> Cue | None:
        return cue_for(self.lesson.task, self.desk) if self.lesson else None

    @property
    def sentence(self) -> str:
        """A lesson that is done leaves the bubble, and the next waits until the table has caught up."""
        lesson = self.syllabus.lesson
        if self.lesson or lesson is self._said is LESSONS[-1]:
            return _(lesson.sentence)
        is_watching = RIVAL in self.arena.director.spotlight
        return _("Your rival runs first: watch!") if is_watching else "…"

    @property
    def _is_talking(self) -> bool:
        return bool(self.lesson and self.lesson.task in _TALK and not self.desk.is_explaining)

    def _allows(self, action: Action) -> bool:
        assert self.desk.prompt
        asked = self.desk.prompt.asked
        if self.syllabus.accepts(asked.view, asked.decision, action):
            return True
        self.nudged, self._preselected = True, None
        return False

    def handle(self, intent: Intent) -> None:
        command = strip_command(self.arena, intent)
        if command is Command.OVERVIEW and self.lesson:
            self.syllabus.did(Tool.OVERVIEW)
        if command is Command.CLICK and intent.position and self.coach.skip.collidepoint(intent.position):
            self.pause()
        elif self._is_talking and command not in _HEARD_DURING_TALK:
            self._listen(intent)
        else:
            super().handle(intent)

    def _listen(self, intent: Intent) -> None:
        """While the coach only talks, the panel's buttons are the coach's, and its prompt waits."""
        command = button_clicked(self.arena, LEARNER, intent) or intent.command
        if command is Command.CLICK and intent.position and self.coach.bubble.collidepoint(intent.position):
            command = Command.CONFIRM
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
        self.app.flow.pause([skip], self.arena.setup, numbers=self.arena.setup.numbers)

    def update_desks(self, dt: float) -> None:
        self.desks[LEARNER].auto_push = True  # The lessons count on it, whatever the setting.
        self._now += dt
        super().update_desks(dt)
        self._play_rival()
        self._follow_learner()
        if self._preselect():
            super().update_desks(0)
        if self._is_talking:
            self._offer_to_go_on()

    def _play_rival(self) -> None:
        rival = self._rival
        for notice in rival.poll():
            if isinstance(notice, Update) and notice.rewind:
                self.syllabus.follow_undo()
        # It rolls after the learner, since its roll would make the last round's purchase final.
        learner = self.desk.client.decision
        has_rolled = not (learner and learner.ask is Ask.DRAW)
        if has_rolled and self.arena.timeline.in_step and (decision := rival.decision):
            rival.answer(rival_action(rival.view, decision))

    def _follow_learner(self) -> None:
        syllabus, desk = self.syllabus, self.desk
        if desk.prompt:
            syllabus.follow_decision(desk.prompt.asked.view, desk.prompt.asked.decision)
        if (record := self.feed.client.record) and self.arena.timeline.idle:
            syllabus.follow_win(record.winner)
        if self._has_opened_help and not desk.is_explaining:
            syllabus.did(Tool.HELP)
        self._has_opened_help = desk.is_explaining and self.lesson is not None
        # A hint that could not be worked out ends its lesson too.
        if (desk.prompt and desk.prompt.hint) or (self._has_asked_for_hint and not desk.is_hinting):
            syllabus.did(Tool.HINT)
        self._has_asked_for_hint = desk.is_hinting
        if self.lesson and self.lesson is not self._said:
            self._said, self.nudged, self._said_at = self.lesson, False, self._now
            if self.lesson is LESSONS[-1]:
                # `close` saves the settings.
                Tips(self.app.settings.tips_seen, LEARNER, self.entrants[LEARNER]).note_taught()

    def _preselect(self) -> bool:
        """Make ready what the coach names, once for each prompt. Returns whether it did."""
        prompt, choice = self.desk.prompt, self.syllabus.choice
        if prompt is None or prompt is self._preselected or choice is None:
            return False
        self._preselected = prompt
        action = choice.action(prompt.asked.view, prompt.asked.decision)
        # How to reach an ability is its lesson.
        if not isinstance(action, Use):
            self.desk.select(action)
        return True

    def _offer_to_go_on(self) -> None:
        first, second = BigButton(_("Next")), None
        if self.syllabus.lesson.task is Tool.LEAVE:
            first, second = BigButton(_("Real race")), BigButton(_("Title screen"))
        controls = self.arena.controls
        controls[LEARNER] = replace(
            controls[LEARNER], primary=first, secondary=second, sheet=None, tools=False
        )

    def draw(self, pen: Pen) -> None:
        self.arena.cover(pen.surface.get_rect())
        self.redraw(pen)

    def redraw(self, pen: Pen) -> list[Rect]:
        arena, lesson, cue = self.arena, self.lesson, self.cue
        seconds = 0.0 if arena.calm else self._now
        arena.redraw(pen)
        pose = Pose.VICTORY if lesson is WON else Pose.IDLE
        self.coach.draw(pen, self.sentence, self.syllabus.share_done, pose, seconds)
        arena.cover(self.coach.strip.inflate(0, pen.px(96)))
        if lesson:
            self._draw_instruction(pen, cue)
        # Help has a frame of its own.
        if lesson and not self.desk.is_explaining:
            spots = () if arena.banner.is_showing else lesson.about
            about = [rect for spot in spots if (rect := rect_of(spot, arena))]
            draw_marks(pen, arena, about, cue, seconds)
        self.tooltip.draw(pen)
        return arena.painter.layer.changed

    def _draw_instruction(self, pen: Pen, cue: Cue | None) -> None:
        device = self.app.devices.last
        if cue:
            words = coach.instruction(device, cue, self.desk.is_explaining)
            self.coach.draw_instruction(pen, words, cue.command, _("Let’s do this first!") * self.nudged)
        else:
            words = coach.reminder(device, self.arena.controls[LEARNER])
            self.coach.draw_instruction(pen, words, Command.CONFIRM, "")
