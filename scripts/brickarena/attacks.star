"""Attacks and counter attacks."""

load("@std/control.star", "front")
load("figures.star", "attacks_of", "choose", "half", "succeeds")
load("options.star", "BREATH", "HIT", "LONG_FIRST", "MAGIC", "THUMP")
load("phases.star", "can_counter")
load("specials.star", "entangle", "fearfire", "shock")
load("tables.star", "EQUIPMENT", "GREAT_WORM", "KINDS", "SPELLS")
load("wounds.star", "hit")

EFFECTS = {"wound": hit, "entangle": entangle, "shock": shock, "fearfire": fearfire}

# No attack in the tables reaches further than this.
POWERS = [power for kind in KINDS.values() + [GREAT_WORM] for power in kind.powers]
REACH = max([a.zone.depth for a in EQUIPMENT + SPELLS + POWERS if a.form != "armour"])

def zone_of_action(g, figure):
    """Every space that one of its attacks reaches."""
    cells = []
    for attack in attacks_of(figure):
        cells += front(g.board, figure.at, figure.facing, attack.zone.depth, attack.zone.degrees)
    return cells

def openings(g, figure, foes):
    """The attacks that it could make on any of these foes with its last phase, which is its longest."""
    points = figure.phases[-1] - (figure.spent if figure.one_phase else 0)
    return [attack for attack in attacks_of(figure) if attack.points <= points and in_zone(g, figure, attack, foes)]

def in_zone(g, figure, attack, foes):
    """Those of the foes that an attack reaches."""
    cells = front(g.board, figure.at, figure.facing, attack.zone.depth, attack.zone.degrees)
    return [foe for foe in foes if foe.at in cells]

def base_chance(figure, attack):
    if THUMP and attack.form == "hands":
        return figure.strength
    if MAGIC and BREATH == "chance" and attack.form == "breath":
        return half(figure.speed)
    return HIT

def strike(g, figure, attack, target):
    say(figure, "attacks", target, "with", attack)
    track("attacks that hit", resolve(g, figure, attack, target, base_chance(figure, attack)))

def resolve(g, figure, attack, target, chance):
    if attack.form == "breath" and MAGIC and BREATH == "uses":
        figure.breaths -= 1
    landed = succeeds(figure, "hit", chance)
    if landed:
        EFFECTS[attack.effect](g, target, figure)
    return landed

def offer_counter(g, defender, mover, first):
    """The mover has stepped on a space of the defender's zone; `first` if this is where it came in."""
    if not can_counter(defender):
        return
    options = openings(g, defender, [mover])
    if LONG_FIRST and not first:
        options = [attack for attack in options if attack.form != "weapon" or attack.zone.depth == 1]
    if not options:
        return
    say(mover, "is on", mover.at, "in the zone of", defender)
    attack = choose(defender, " may counter here. With what?", options + ["hold"], "counter")
    if attack != "hold":
        defender.phases.pop()
        defender.countered = True
        say(defender, "counters with", attack, "at Speed", defender.speed)
        track("counters that hit", resolve(g, defender, attack, mover, defender.speed))
