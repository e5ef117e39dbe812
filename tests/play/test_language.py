from game import i18n
from game.play.prompts import Asked, prompt_for
from game.rules import Ask
from tools.driving.situations import crowded, match_where


def test_two_readers_get_one_prompt_each_in_their_own_language():
    race = match_where(crowded(), [Ask.PUSH, None]).race
    for process in i18n.languages():
        i18n.set_language(process)
        prompts = [
            prompt_for(Asked(race.view(0), race.decision(0), "ab", lambda action: None, language))
            for language in ("en", "uk")
        ]
        assert [prompt.controls().secondary.label for prompt in prompts] == ["Pass", "Спасувати"]
        assert i18n.language() == process
