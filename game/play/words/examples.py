"""An example of each card at work, and what it is good for. Each holds for every revision of its card."""

from game.i18n import N_

EXAMPLES = {
    "smelly-cat": N_("Two [cat] run you 4 spaces. Good for steady speed: the die has [foot] faces too."),
    "cat-tastrophy": N_(
        "With 5[fan], a [cat] takes a free die priced 5 or less. Good once busts have won you fans."
    ),
    "fat-cat": N_(
        "A [cat] pays 1[coin], and 3[foot] with a new grey die. Good late, when a weak die has no time to "
        "hurt."
    ),
    "dope-cat": N_(
        "A [cat] with a [die-brown] and a [die-green] among your hits pays 5[coin]; alone, nothing. Good if"
        " you own both colours."
    ),
    "broken-cow": N_(
        "Two [cat] borrow a [die-purple] on its [dinosaur], for this round. Good in numbers: one [cat] does"
        " nothing."
    ),
    "fast-cat": N_(
        "A [cat] lets you roll 2 dice past your limit, with no bust. Good for more hits and safer pushes."
    ),
    "schmutz": N_(
        "A [cat] pays 1[foot], and 3[credit] too if a [dog] is lost that round. Good with dice that get lost."
    ),
    "rich-dog": N_(
        "A [dog] pays 3[coin], and the die is gone. Its coin face pays the same, and you keep it. "
        "Good for early money."
    ),
    "captain-bark": N_(
        "A [dog] with a [die-white] and a [die-red] among your hits pays 2[credit] and 1[fan], and is lost."
        " Good for fans with no bust."
    ),
    "wizard": N_(
        "Roll a [dog], then push three times with no bust: 3[credit], and the die is lost. Good if you push"
        " often."
    ),
    "dapper-doggie": N_(
        "If your greys show three coins and a foot, a [dog] adds 3[coin] and 1[foot], and is lost. Good "
        "while you have many greys."
    ),
    "dr-livingstone": N_("A [dog] pays 2[foot], and the die is gone. Good for a cheap last sprint."),
    "mr-dog": N_(
        "A [dog] pays 2[credit], and the die is gone. Its coin face loses nothing. Good for saving up."
    ),
    "muggles": N_(
        "A [dog] rolls 2 dice past your limit now, pays 2[coin] later, and is lost. Good for one big round."
    ),
    "mr-soldier": N_(
        "Your 2[sword] beat a rival’s 1: you get 2[foot] and 3[credit], once, and lose one [die-red]. Good "
        "when rivals own few."
    ),
    "punch-guy": N_(
        "Win the fight, and next round 2[die-white] and a [die-green] come on top of your limit. Good with "
        "many of those."
    ),
    "supah-general": N_(
        "Win the fight with 6[fan]: you get 6[foot], and lose one [die-red]. Good late, after many busts."
    ),
    "jacques-couteau": N_(
        "Have more [sword] than two rivals, and roll 2 dice twice, with no bust. Good for more tries with "
        "your best dice."
    ),
    "champion": N_(
        "Win the fight and lose a grey: next round you may roll all 15 of your dice. Good once you own many."
    ),
    "crabby": N_(
        "Win the fight: hand a grey to a rival with no [sword], and lose one [die-red]. A tie goes by turn "
        "order. It seldom pays in one lap."
    ),
    "el-bandito": N_(
        "Your 2[sword] against 0, 1 and 3 pay 2[credit], and you keep the dice. Good against many rivals."
    ),
    "rock-on": N_(
        "A [pineapple] pays nothing, but add it to a push, and a bust’s chance falls from 40% to 20%. Good "
        "for pushing longer."
    ),
    "pina-cubelada": N_(
        "Use a [pineapple], and a bust’s chance falls from 40% to 0%. Good for one more try at a big haul."
    ),
    "keep-on-rollin": N_(
        "Your push is all blanks: give up the [pineapple] die, and keep your other hits. Good as cheap "
        "insurance."
    ),
    "pineapple-rocks": N_(
        "Add a [pineapple] to a push, and a bust’s chance falls from 40% to 20%. The [power] face takes "
        "another hit along. Good for pushing longer."
    ),
    "up-to-11": N_(
        "Add a [pineapple] to a push to halve its risk, or keep a [power] face to turn 2[sword] into 4. "
        "Good with red dice."
    ),
    "rolling-stoned": N_(
        "Your push is all blanks: a [pineapple] rolls all of your greys, even those that hit, and any hit"
        " saves you. Good for bold pushes."
    ),
    "punk-fruit": N_(
        "Bust with a [pineapple] and three grey coins: you keep the coins, win the fan, and roll a die of "
        "each colour. Good for winning fans."
    ),
    "dugout": N_(
        "A [beaver] lets you roll 3 dice past your limit, with no bust. Good once you own more dice than "
        "you can draw."
    ),
    "reliever-beaver": N_(
        "Pass with a [beaver], and be rid of a grey that missed. Strong dice then come more "
        "often, but it seldom pays in one lap."
    ),
    "benchwarmer": N_(
        "Pass with a [beaver], and be rid of it and one grey. It is cheap, but seldom pays in one lap."
    ),
    "batter-beaver": N_(
        "A [beaver] rolls 2 dice past your limit. Stop on [credit] too, and you lose a die: pick a grey. It"
        " seldom pays in one lap."
    ),
    "mr-bats": N_(
        "With 6[fan], a [beaver] pays 3[credit]; with none, 2[coin]. Good once busts have won you fans."
    ),
    "the-babe": N_(
        "A [beaver] pays 5[coin]. The [power] face pays 5[coin] and 1[foot], but the die is then gone. Good"
        " for affording dear dice."
    ),
    "pinch-eater": N_(
        "A [beaver] turns a [die-purple] that missed to its [dinosaur]. Good with dear dice that seldom hit."
    ),
    "rollosaurus": N_(
        "A [dinosaur] pays 4[foot], but five faces are blank. Good for long runs, if you push until it hits."
    ),
    "dancing-dino": N_(
        "A [dinosaur] with a [die-red] and an [die-orange] among your hits pays 5[foot]; alone, 2. Good if "
        "you own those colours."
    ),
    "cubasaurus": N_(
        "A [dinosaur] borrows a [die-white] on its [cat], pays 4[foot], and is lost. Good for a last sprint."
    ),
    "wikiwiki-dinosaur": N_(
        "A [dinosaur] with greys, a [die-white] and a [die-red] among your hits pays 4[foot]. Good if you "
        "own many colours."
    ),
    "you-bet-jurassican": N_(
        "A [dinosaur] with a [die-brown] and a [die-yellow] among your hits pays 5[foot]; alone, 2. Good if"
        " you own those colours."
    ),
    "shimmy-shimmy-dino": N_(
        "A [dinosaur] with four greys and a [die-white] among your hits adds 5[foot]. Good if you keep your"
        " greys."
    ),
    "pronto-bronto": N_(
        "With 7[red-line] ahead on this lap, a [dinosaur] pays 4[foot]; with 2, nothing. Good early in a lap."
    ),
    "reckless-cheese": N_(
        "Roll a [cheese], then push three times with no bust: 3 steps, which a later bust cannot take. Good"
        " if you push often."
    ),
    "the-big-cheese": N_(
        "With 6[fan], a [cheese] pays 3[foot]; with none, 1. Good once busts have won you fans."
    ),
    "ledercheesen": N_(
        "After a [cheese], each push with a hit rolls one more die. The [power] face also pays 2[foot] for "
        "8 hits. Good for long rounds."
    ),
    "stinky-cheese": N_(
        "A [cheese] pays 2[foot]. After the [power] face, next round’s greys also come on top of your "
        "limit. Good if you keep your greys."
    ),
    "bad-cheese": N_(
        "A [cheese] pays 2[foot]. The [power] face pays 2[foot] and 3[coin], but the die is then gone. Good"
        " for cheap speed."
    ),
    "the-cheese-stands-alone": N_(
        "A [cheese] pays 3[foot], but you must first push again, and a bust loses it. Good with dice that "
        "make a push safer."
    ),
    "cheese-boy": N_(
        "A [cheese] with a [die-brown] among your hits pays 2[foot]; with an [die-orange], it rids you of a"
        " miss. Good if you own those colours."
    ),
    "bob": N_(
        "With a [llama], stop 2 steps from a reward and take it from there. Good for rewards off your way, "
        "or on islands."
    ),
    "undercover-fish": N_(
        "A [llama] pays 2[water-foot]: two steps, by water or by land. Good for swimming across a bend."
    ),
    "llama-rama": N_(
        "A [llama] pays 3[coin]. The [power] face pays 3[coin] and 1[fan]. Good for money, and for fans "
        "with no bust."
    ),
    "bahama-llama": N_(
        "A [llama] pays 3[coin] and 1[water-foot]: a step by water or by land. Good for money and short "
        "swims."
    ),
    "llama-shaman": N_(
        "A [llama] pays 2[coin], and a free [die-red] if you want it. Good for winning the sword fight often."
    ),
    "stogie": N_(
        "With 4 greys among your misses and 3 in Draw, a [llama] rolls all 7, with no bust. Good if you "
        "keep your greys."
    ),
    "chilly-mcchillster": N_(
        "Pass with a [llama] and 5 misses: they get two more rolls, with no bust, and you get 2[coin]. Good"
        " for passing early."
    ),
}
