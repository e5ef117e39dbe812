"""What several of the Season's screens draw: its road, a rule with its badge, and a race's stakes."""

from itertools import groupby

from pygame import Rect, Surface

from game.i18n import _
from game.modes.season.offers import Grade, Opponent, RouteOffer
from game.modes.season.perks import WARES
from game.modes.season.run import RACES, Season
from game.modes.season.twists import Hardship, Twist
from game.modes.season.words import rule_words
from game.play.words.perks import perk_name, perk_text
from game.play.words.terms import die_mark, position_words
from game.records.progress.results import MEDALS
from game.rules import CARDS
from game.ui.art.perks import perk_picture
from game.ui.drawing import draw, text
from game.ui.drawing.palette import CORAL, CREAM, GOLD, MINT, MUTED, OUTLINE, VIOLET, Colour, mix
from game.ui.drawing.pen import Pen
from game.ui.scenes.season.chips import die_picture

GRADE_COLOURS = {Grade.EASY: MINT, Grade.FAIR: GOLD, Grade.TOUGH: CORAL, Grade.FINAL: VIOLET}
_TRACK: Colour = (0xE5, 0x7B, 0x52)


def draw_road(
    pen: Pen, track: Rect, season: Season, runner: Surface | None = None, arrived: float = 1
) -> None:
    """The five races, with how each went, and beneath the final its earlier tries.

    The `runner` has come so far from the last race towards the next.
    """
    pen.panel(track, _TRACK, track.height / pen.metrics.scale / 2, OUTLINE, 4)
    lanes = pen.inset(track, 30, 0)
    for third in (1, 2):
        pen.fill(
            mix(_TRACK, CREAM, 0.6),
            lanes.move_to(top=track.top + track.height * third // 3, height=pen.px(2)),
        )
    pitch = (track.width - pen.px(40)) / RACES
    middles = [int(track.left + pitch * number) - pen.px(10) for number in range(1, RACES + 1)]
    for number, middle in enumerate(middles, start=1):
        stone = Rect(0, 0, pen.px(64), pen.px(64)).move_to(center=(middle, track.centery))
        tries = season.finishes[number - 1 : None if number == RACES else number]
        is_next = number == season.number and not season.is_over
        finish = tries[-1] if tries and not is_next else None
        if finish and not finish.cost_a_life and finish.position <= len(MEDALS):
            pen.icon(f"medal-{MEDALS[finish.position - 1]}", 92, (stone.centerx, stone.centery - pen.px(8)))
            continue
        pen.disc(stone.center, 36, OUTLINE)
        pen.disc(stone.center, 32, GOLD if is_next else CREAM if finish else MUTED)
        if finish or number == RACES:
            pen.icon("life-lost" if finish else "trophy", 48, stone.center)
        else:
            pen.label(str(number), stone, 40, OUTLINE, fixed=True)
    if runner:
        x = track.left + pitch * (season.number - 1 + 0.25 + 0.25 * arrived)
        pen.place(runner, midbottom=(x, track.bottom))
    lost_finals = len(season.finishes[RACES - 1 : -1 if season.is_over else None])
    for back in range(lost_finals):
        spot = middles[-1] + pen.px(18 - 36 * back), track.bottom + pen.px(6)
        pen.disc(spot, 20, OUTLINE)
        pen.disc(spot, 17, CREAM)
        pen.icon("life-lost", 28, spot)


def draw_badged(pen: Pen, rect: Rect, picture: Surface, title: str, words: str, ink: Colour = CREAM) -> None:
    """A picture, and beside it a title over its words. In a low `rect` they share their lines."""
    pen.place(picture, midleft=rect.midleft)
    left, title_ink = rect.left + picture.width + pen.px(12), GOLD if ink == CREAM else ink
    box = rect.move_to(left=left, width=rect.right - left)
    if rect.height >= pen.px(100):
        needed = text.measure(words, pen.font_px(26), box.width)[1] + pen.px(42)
        head = box.move_to(top=box.top + max(0, box.height - needed) // 2, height=pen.px(42))
        body = box.move_to(top=head.bottom, height=box.bottom - head.bottom)
        pen.write(title, head, 30, title_ink, floor=18, heavy=True)
        pen.write(words, body, 26, ink, floor=18, valign="top")
    else:
        pen.write(f"{title} · {words}", box, 26, ink, floor=18)


def draw_rule(
    pen: Pen, rect: Rect, rule: Twist | Hardship, ink: Colour = CREAM, title: str = "{name}"
) -> None:
    badge = rule.perk.id if isinstance(rule, Twist) else rule.name.lower().replace("_", "-")
    name, words = rule_words(rule)
    picture = perk_picture(badge, min(rect.height - pen.px(4), pen.px(76)))
    draw_badged(pen, rect, picture, title.format(name=name), words, ink)


def draw_prize(pen: Pen, rect: Rect, perk_id: str) -> None:
    perk = WARES[perk_id].perk
    title = _("A win’s prize: {perk}").format(perk=perk_name(perk))
    draw_badged(pen, rect, perk_picture(perk_id, pen.px(76)), title, perk_text(perk))


def draw_stakes(pen: Pen, row: Rect, offer: RouteOffer) -> None:
    """What each place pays, and which cost a life."""

    def stake(position: int) -> str:
        if offer.is_poor(position):
            return f"−1[life] +{offer.prize(position)}[prize]"
        if offer.grade is Grade.FINAL:
            return "[trophy]"
        return f"+{offer.prize(position)}[prize]" + "[perk]" * bool(offer.prize_perk and position == 1)

    groups = [(words, list(places)) for words, places in groupby(range(1, len(offer.opponents) + 2), stake)]
    shares = [3 + 2 * offer.is_poor(places[0]) for _words, places in groups]
    for index, (words, places) in enumerate(groups):
        left, right = (row.left + row.width * sum(shares[:end]) // sum(shares) for end in (index, index + 1))
        cell = Rect(left, row.top, right - left, row.height).inflate(-pen.px(4), 0)
        colour = mix(CORAL if offer.is_poor(places[0]) else MINT, CREAM, 0.45)
        pen.panel(cell, colour, 14, OUTLINE, 2)
        named = "–".join(map(position_words, dict.fromkeys((places[0], places[-1]))))
        pen.label(f"{named} {words}", pen.inset(cell, 9, 0), 26, draw.ink(colour), floor=18)


def rivals_dice(opponent: Opponent) -> str:
    """Each die by itself, since a count between two dice could be read as either's."""
    return "".join(map(die_mark, opponent.dice))


def draw_build_row(pen: Pen, row: Rect, season: Season) -> None:
    """The perks and then the kept dice, as large as the row allows."""
    side = min(row.height, row.width // (len(season.perks) + len(season.kept) + 1))
    pictures = [perk_picture(WARES[each].perk.id, side) for each in season.perks]
    for place, picture in enumerate(pictures):
        pen.place(picture, midleft=(row.left + place * side, row.centery))
    for place, card in enumerate(season.kept, len(pictures)):
        pen.centred(die_picture(CARDS[card].die, side), (row.left + (place + 0.8) * side, row.centery))
