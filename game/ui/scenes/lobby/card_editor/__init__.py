"""The screens on which a player makes a card, and has bots try it."""

from game.ui.scenes.lobby.card_editor.scene import CardEditorScene

__all__ = ["CardEditorScene"]
