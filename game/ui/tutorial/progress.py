"""How far the learner has come. It draws nothing."""

from game.records import Match
from game.rules import Action
from game.ui.tutorial.lessons import LESSONS, Lesson
from game.ui.tutorial.practice import LEARNER
from game.ui.tutorial.tasks import Choice, Tool


class Progress:
    def __init__(self, match: Match) -> None:
        self._match = match
        self.index = 0
        self._played: list[int] = []
        """The lesson of each action that the learner has in the record."""

    @property
    def lesson(self) -> Lesson:
        return LESSONS[self.index]

    def accepts(self, action: Action) -> bool:
        """If the lesson allows the action, move on; the caller must then play it."""
        task = self.lesson.task
        if not (isinstance(task, Choice) and task.allows(self._match.race, action)):
            return False
        self._played.append(self.index)
        self.index += 1
        return True

    def did(self, tool: Tool) -> None:
        if self.lesson.task is tool:
            self.index += 1

    def follow_undo(self) -> None:
        """An undo goes back to the lesson of the action that it took back, unless it was the lesson."""
        if len(self._played) > sum(entry.seat == LEARNER for entry in self._match.record.entries):
            undone = self._played.pop()
            self.index = self.index + 1 if self.lesson.task is Tool.UNDO else undone
