"""Rule 13: making ships from the dice on the quay, and loading them."""

load("@std/bags.star", "set_aside")
load("fitting.star", "cash", "fortune_dice")
load("fleet.star", "bulk", "captain_could_add", "give_order", "launch", "room")

def ends(g, end):
    """Returns the bows, or the sterns, on the quay."""
    return [d for d in g.quay if d.kind == "ship" and d.face.end == end]

def can_build(g):
    showing = [d.face.end for d in g.quay if d.kind == "ship"]
    return "bow" in showing and "stern" in showing

def build_ships(g):
    while can_build(g):
        bow = ask_if_choice(g.player, "Build a ship with which bow?", ends(g, "bow") + (["none"] if g.ships else []), name = "bow")
        if bow == "none":
            return
        stern = ask_if_choice(g.player, "Build a ship with which stern?", ends(g, "stern"), name = "stern")
        g.quay.remove(bow)
        g.quay.remove(stern)
        say(launch(g, bow, stern), "is launched with", bow.face, "and", stern.face)

def load_ships(g):
    """Crew board first, as they may add to the hold; then ninjas; then cargo, largest first."""
    for d in fortune_dice(g):
        cash(g, d)
    for d in sorted(g.quay, key = lambda d: (d.kind != "crew", d.kind != "ninja", -d.value)):
        if d.kind != "ship":
            load_die(g, d)

def load_die(g, d):
    ships = [ship for ship in g.ships if bulk(d) <= room(g, ship) + captain_could_add(g, ship)]
    if not ships:
        say("No ship has room for", d)
        return

    def berth(ship):
        return ship.name + ", by the Captain's order" if bulk(d) > room(g, ship) else ship.name

    ship = ask_optional(g.player, "Which ship takes %s, showing %d?" % (d.name, d.value), ships, "none", label = berth, name = "load", about = d)
    if not ship:
        return
    if bulk(d) > room(g, ship):
        give_order(g, "hold")
    g.quay.remove(d)
    ship.aboard.append(d)

def clear_quay(g):
    for d in g.quay:
        say(d, "is not used, and is discarded")
        set_aside(g.supply, d)
    g.quay = []
