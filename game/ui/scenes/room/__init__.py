from game.ui.scenes.room.scene import RoomScene
from game.ui.scenes.room.waiting import WaitingScene

__all__ = ["RoomScene", "WaitingScene"]
