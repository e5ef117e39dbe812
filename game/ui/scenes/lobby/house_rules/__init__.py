from game.ui.scenes.lobby.house_rules.scene import HouseRulesScene, TableRulesScene

__all__ = ["HouseRulesScene", "TableRulesScene"]
