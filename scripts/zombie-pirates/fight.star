"""Rules 16 to 21: the zombie pirates' attack. Each way to fight returns the zombies that it takes."""

load("@std/market.star", "move_price")
load("dice.star", "same_end", "zombie_dice")
load("fleet.star", "captain_could_add", "crew_value", "discard_ship", "fleet_dice", "give_order", "lose", "ninja_strength", "ship_of", "trim")

def roll_zombies(g):
    if not g.zombie_pool:
        return 0
    zombies = rolls(zombie_dice(g.zombie_pool)).count("zombie")
    say("Zombies attacking:", zombies, "of", g.zombie_pool)
    return zombies

def ninjas_defend(g):
    total = 0
    for ship in g.ships:
        strength, master = ninja_strength(ship), crew_value(ship, "Ninja Master")
        if strength and master:
            say("The ninjas of", ship, "take", strength // master, "times the Ninja Master's", master, "=", strength)
        elif strength:
            say("The ninjas of", ship, "take", strength)
        total += strength
    return total

def captains_strength(g):
    return sum([captain_could_add(g, ship) for ship in g.ships])

def defend(g, zombies):
    """Asks for one way to be rid of zombies, and returns how many it takes."""
    free = (["Captain's order"] if captains_strength(g) else []) + (["tokens"] if g.tokens else [])
    way = ask(g.player, "Zombies left: %d. What takes them?" % zombies, free + fleet_dice(g), name = "defend", about = zombies)
    if way == "Captain's order":
        return captain_fights(g)
    if way == "tokens":
        return spend_tokens(g, zombies)
    return SACRIFICES.get(way.kind, throw_cargo)(g, ship_of(g, way), way)

def captain_fights(g):
    strength = captains_strength(g)
    give_order(g, "defence")
    say("The Captain takes", strength)
    return strength

def spend_tokens(g, zombies):
    most = min(g.tokens, zombies)
    spent = ask_number(g.player, "How many tokens?", 1, most, name = "tokens") if most > 1 else 1
    g.tokens -= spent
    say("Fortune takes", spent)
    return spent

def throw_cargo(g, ship, d):
    say(d, "goes overboard and takes", d.value)
    lose(g, ship, d)
    return d.value

def sacrifice_crew(g, ship, d):
    say(d, "falls and takes", d.value, "- the base price of crew is now", move_price(g.base["crew"], 1))
    lose(g, ship, d)
    return d.value

def wound_ninja(g, ship, d):
    if d.tip_down():
        say(d, "tips down and takes", d.value)
        return d.value
    say(d, "falls and takes 1 - the base price of ninjas is now", move_price(g.base["ninja"], 1))
    lose(g, ship, d)
    return 1

def damage_ship(g, ship, d):
    if d.tip_down(among = same_end(d)):
        say(ship, "tips down to", d.face, "and takes 1")
        trim(g, ship)
        return 1
    taken = ship.bow.value + ship.stern.value
    say(ship, "sinks with all aboard and takes", taken)
    discard_ship(g, ship)
    return taken

SACRIFICES = {"crew": sacrifice_crew, "ninja": wound_ninja, "ship": damage_ship}
