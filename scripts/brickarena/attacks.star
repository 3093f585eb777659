"""Attacks and counter attacks."""

load("arena.star", "zone")
load("figures.star", "choose", "half", "succeeds")
load("options.star", "BREATH", "HIT", "LONG_FIRST", "MAGIC", "THUMP")
load("phases.star", "can_counter", "strike_points")
load("specials.star", "entangle", "fearfire", "shock")
load("tables.star", "EQUIPMENT", "FISTS", "GREAT_WORM", "KINDS", "SPELLS")
load("wounds.star", "hit")

EFFECTS = {"wound": hit, "entangle": entangle, "shock": shock, "fearfire": fearfire}

# No attack in the tables reaches further than this.
POWERS = [power for kind in KINDS.values() + [GREAT_WORM] for power in kind.powers]
REACH = max([a.zone.depth for a in EQUIPMENT + SPELLS + POWERS if a.form != "armour"])

def attacks(figure):
    """Its weapons and powers, and bare hands if they are of any use."""
    found = [item for item in figure.gear if item.form == "weapon"]
    if not figure.kind.beast and (THUMP or "wound" not in [weapon.effect for weapon in found]):
        found.append(FISTS)
    if MAGIC:
        return found + [power for power in figure.powers if magic_allows(figure, power)]
    return found + figure.powers

def magic_allows(figure, power):
    if power.form == "breath" and BREATH == "uses":
        return figure.breaths > 0
    return power.gestures <= half(figure.speed)

def zone_of_action(g, figure):
    """Every space that one of its attacks reaches."""
    cells = []
    for attack in attacks(figure):
        cells += zone(g, figure, attack.zone)
    return cells

def openings(g, figure, foes, phase = 0):
    """A dict of each attack that it could make with a phase to the foes in that attack's zone."""
    points = strike_points(figure, phase)
    found = {}
    for attack in attacks(figure):
        if attack.points <= points:
            cells = zone(g, figure, attack.zone)
            targets = [foe for foe in foes if foe.at in cells]
            if targets:
                found[attack] = targets
    return found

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
    """The mover has stepped into the defender's zone; `first` if for the first time in this move."""
    if not can_counter(defender):
        return
    options = list(openings(g, defender, [mover], phase = -1))
    if LONG_FIRST and not first:
        options = [attack for attack in options if attack.form != "weapon" or attack.zone.depth == 1]
    if not options:
        return
    say(mover, "is on", mover.at, "in the zone of", defender)
    attack = choose(defender, " may counter here. With what?", options + ["hold"], "counter", mover)
    if attack != "hold":
        defender.phases.pop()
        defender.countered = True
        say(defender, "counters with", attack, "at Speed", defender.speed)
        track("counters that hit", resolve(g, defender, attack, mover, defender.speed))
