"""Rules 4, 13, 15 and 30: ships, what their crew add, and what the fleet is worth."""

load("@std/bags.star", "discard", "refill")

SHIP_NAMES = ["Aurora", "Bonaventura", "Colomba", "Fenice", "Gabbiano", "Leone"]

def launch(g, bow, stern):
    taken = [ship.name for ship in g.ships]
    name = [name for name in SHIP_NAMES if name not in taken][0]
    ship = record(name = name, bow = bow, stern = stern, aboard = [])
    g.ships.append(ship)
    return ship

def crew_value(ship, name):
    """Returns what a crew member shows, or 0 if he is not on this ship."""
    for d in ship.aboard:
        if d.name == name:
            return d.value
    return 0

def captain_adds(g, ship, order):
    return crew_value(ship, "Captain") if g.captains_order == order else 0

def captain_could_add(g, ship):
    return 0 if g.captains_order else crew_value(ship, "Captain")

def give_order(g, order):
    """Uses the Captain for this turn: on hold, speed, price or defence."""
    g.captains_order = order
    say("The Captain adds to his ship's", order)

def speed(g, ship):
    return ship.bow.value + crew_value(ship, "Navigator") + captain_adds(g, ship, "speed")

def hold(g, ship):
    return ship.stern.value + crew_value(ship, "Bosun") + captain_adds(g, ship, "hold")

def bulk(d):
    """Returns the hold that a die takes."""
    if d.kind == "crew":
        return 0
    return 1 if d.kind == "ninja" else d.value

def room(g, ship):
    """Returns the hold that is free, which is negative if the ship is overloaded."""
    left = hold(g, ship)
    for d in ship.aboard:
        left -= bulk(d)
    return left

def ninja_strength(ship):
    return sum([d.value for d in ship.aboard if d.kind == "ninja"]) * (crew_value(ship, "Ninja Master") or 1)

def dice_of(ship):
    return [ship.bow, ship.stern] + ship.aboard

def fleet_dice(g):
    return [d for ship in g.ships for d in dice_of(ship)]

def ship_of(g, d):
    for ship in g.ships:
        if d == ship.bow or d == ship.stern or d in ship.aboard:
            return ship

def excess(g, ship):
    """Takes off, and returns, what the player chooses until the rest fits the hold."""
    removed = []
    while ship.aboard and room(g, ship) < 0:
        bulky = [d for d in ship.aboard if bulk(d)]
        d = ask_if_choice(g.player, "The hold is too small. What comes off?", bulky, name = "excess")
        ship.aboard.remove(d)
        removed.append(d)
    return removed

def discard_dice(g, dice):
    """Rule 7: an empty bag takes them back at once."""
    for d in dice:
        discard(g.supply, d)
    refill(g.supply)

def lose(g, ship, d):
    """Discards a die from a ship, and then whatever no longer fits."""
    ship.aboard.remove(d)
    discard_dice(g, [d])
    trim(g, ship)

def trim(g, ship):
    for d in excess(g, ship):
        say(d, "no longer fits, and is lost")
        discard_dice(g, [d])

def disband(g, ship):
    """Takes a ship out of the fleet, and returns its dice."""
    g.ships.remove(ship)
    if g.flagship == ship:
        g.flagship, g.keep_flagship = None, False
    return dice_of(ship)

def discard_ship(g, ship):
    discard_dice(g, disband(g, ship))

def choose_flagship(g):
    if g.keep_flagship:
        return
    keep = ["keep %s from now on" % g.flagship.name] if g.flagship and len(g.ships) > 1 else []
    choice = ask_if_choice(g.player, "Which ship carries your flag?", g.ships + keep, name = "flagship")
    if choice in keep:
        g.keep_flagship = True
    else:
        g.flagship = choice

def free_the_flag(g):
    g.keep_flagship = False
    say("You will choose a flagship when the fleet is assembled")

def score(g):
    return g.florins + g.tokens + sum([d.value for d in fleet_dice(g)])
