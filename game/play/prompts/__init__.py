"""One prompt for each shape of decision. No card has a prompt of its own."""

from game.play.prompts.choice import ChoicePrompt
from game.play.prompts.dice import DicePrompt
from game.play.prompts.place import PlacePrompt
from game.play.prompts.prompt import Asked, Prompt
from game.play.prompts.push import PushPrompt
from game.play.prompts.shop import ShopPrompt
from game.rules import Ask, DiceOptions

__all__ = ["Asked", "PlacePrompt", "Prompt", "ShopPrompt", "prompt_for"]

_PROMPTS: dict[Ask, type[Prompt]] = {
    Ask.PUSH: PushPrompt,
    Ask.MOVE: PlacePrompt,
    Ask.STEP: PlacePrompt,
    Ask.REWARD: PlacePrompt,
    Ask.SHOP: ShopPrompt,
}


def prompt_for(asked: Asked) -> Prompt:
    if isinstance(asked.decision.options, DiceOptions):
        return DicePrompt(asked)
    return _PROMPTS.get(asked.decision.ask, ChoicePrompt)(asked)
