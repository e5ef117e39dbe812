"""A stop's twist and feats, over its race."""

from game.i18n import _
from game.play.tour.entry import riders_deeds
from game.play.tour.standing import Standing
from game.play.tour.stops import Stop
from game.records import Record
from game.ui.app import App
from game.ui.result_words import feat_words, twist_words
from game.ui.widgets.dialog import Dialog


def feats_dialog(app: App, stop: Stop, record: Record) -> Dialog:
    earned, riders = Standing(app.progress.sync()).feats_at(stop), riders_deeds(record)
    lines = [twist_words(stop.twist)] if stop.twist else []
    lines += [f"{feat_words(feat, feat in earned)}   {feat.tally(riders)}".strip() for feat in stop.feats]
    lines.append(_("A feat counts once the race is finished.") if riders else _("A bot played for you."))
    return Dialog(app, _(stop.name), "\n".join(lines), [(_("Back"), None)])
