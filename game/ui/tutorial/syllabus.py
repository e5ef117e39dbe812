"""How far the learner has come. It draws nothing."""

from game.rules import Action, Ask, Decision, MoveTo, View
from game.ui.tutorial.lessons import FINISH, LESSONS, LOST, WON, Lesson
from game.ui.tutorial.practice import LEARNER
from game.ui.tutorial.tasks import Alone, Choice, Tool


class Syllabus:
    def __init__(self) -> None:
        self._index = 0
        self._played: list[int] = []
        """The lesson of each action of the learner's that stands."""
        self._ending: Lesson | None = None
        self._can_finish = False

    @property
    def lesson(self) -> Lesson:
        return self._ending or (FINISH if self._can_finish else LESSONS[self._index])

    @property
    def share_done(self) -> float:
        return 1.0 if self._ending else self._index / len(LESSONS)

    @property
    def choice(self) -> Choice | None:
        """What the coach wants of the present decision, though they may talk of other things first."""
        if self._ending:
            return None
        tasks = (lesson.task for lesson in (self.lesson, *LESSONS[self._index + 1 :]))
        task = next(task for task in tasks if task is Tool.UNDO or not isinstance(task, Tool))
        return task if isinstance(task, Choice) else None

    def accepts(self, view: View, decision: Decision, action: Action) -> bool:
        """Whether the lesson allows the action. If so it moves on, and the caller must play it."""
        task = self.lesson.task
        if isinstance(task, Tool) or (isinstance(task, Choice) and not task.allows(view, decision, action)):
            return False
        self._played.append(self._index)
        self._index += isinstance(task, Choice) and not self._can_finish
        return True

    def did(self, tool: Tool) -> None:
        if self.lesson.task is tool:
            self._index += 1

    def follow_decision(self, view: View, decision: Decision) -> None:
        if self.lesson.task == Alone(until_round=view.table.round):
            self._index += 1
        self._can_finish = decision.ask is Ask.MOVE and MoveTo(view.setup.track.finish) in decision.options

    def follow_undo(self) -> None:
        """Go back to the lesson of the action that was undone, unless the undo was the lesson."""
        undone, self._can_finish = self._played.pop(), False
        self._index = self._index + 1 if self.lesson.task is Tool.UNDO else undone

    def follow_win(self, winner: int | None) -> None:
        self._ending = WON if winner == LEARNER else LOST
