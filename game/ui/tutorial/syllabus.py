"""How far the learner has come. It draws nothing."""

from game.rules import Action, Decision, View
from game.ui.tutorial.lessons import LESSONS, Lesson
from game.ui.tutorial.tasks import Choice, Tool


class Syllabus:
    def __init__(self) -> None:
        self.index = 0
        self._played: list[int] = []
        """The lesson of each action of the learner's that stands."""

    @property
    def lesson(self) -> Lesson:
        return LESSONS[self.index]

    def accepts(self, view: View, decision: Decision, action: Action) -> bool:
        """If the lesson allows the action, move on; the caller must then play it."""
        task = self.lesson.task
        if not (isinstance(task, Choice) and task.allows(view, decision, action)):
            return False
        self._played.append(self.index)
        self.index += 1
        return True

    def did(self, tool: Tool) -> None:
        if self.lesson.task is tool:
            self.index += 1

    def follow_undo(self) -> None:
        """An undo goes back to the lesson of the action that it took back, unless it was the lesson."""
        undone = self._played.pop()
        self.index = self.index + 1 if self.lesson.task is Tool.UNDO else undone
