"""Moving on land: by march, by rail and by landing from the sea."""

load("geography.star", "MAP", "RAIL_TERRAIN", "SHORES", "SHORES_OF")
load("units.star", "fighters", "of_kind", "open_to", "place")

RAIL_MOVE = param("rail_move", 6, doc = "Hexes that a unit may move along a railway")
TERRAIN_COST = {"sea": None, "mountain": param("mountain_cost", 2, doc = "Moves that it costs to enter a mountain")}
RIVER_COST = {"river": param("river_cost", 1, doc = "Extra moves that it costs to cross a river")}

def enemy_in(g, seat):
    """Returns a test of whether a hex holds another state's units."""
    stacks = g.stacks
    return lambda cell: cell in stacks and stacks[cell][0].owner != seat

def rail_cut_in(g, seat):
    """Returns a test of whether a hex stops a state's trains: another state stands in it or holds it."""
    stacks, holder = g.stacks, g.holder
    return lambda cell: (stacks[cell][0].owner if cell in stacks else holder.get(cell) or seat) != seat

def marches(g, unit):
    """A unit can always move one hex, whatever it costs."""
    far = MAP.flood(unit.at, unit.kind.moves, cost = TERRAIN_COST, crossing = RIVER_COST, blocked = enemy_in(g, unit.owner))
    return far + MAP.flood(unit.at, 1, blocked = "sea")

def rail_moves(g, unit):
    if not g.rail[unit.at] and MAP.terrain(unit.at) not in RAIL_TERRAIN:
        return []
    return MAP.flood(unit.at, RAIL_MOVE, only = [RAIL_TERRAIN, g.rail], blocked = rail_cut_in(g, unit.owner))

def landings(g, unit):
    """From a shore, a Marine HQ sails to any shore of a zone that its warships are in. Other units can only follow it."""
    if unit.at not in SHORES:
        return []
    state = g.states[unit.owner]
    marines = of_kind(state.army, "marine HQ")
    if not marines:
        return []
    covered = [cell for zone in set([ship.at for ship in fighters(state.navy)]) for cell in SHORES_OF[zone]]
    return covered if unit in marines else [hq.at for hq in marines if hq.at in covered]

def destinations(g, unit):
    cells = set(marches(g, unit) + rail_moves(g, unit) + landings(g, unit))
    cells.remove(unit.at)
    return open_to(g, unit.owner, cells)

def move(g, unit, to):
    """A unit takes a city or any other prize by ending a move there."""
    place(g, unit, to)
    if g.holder.get(to, unit.owner) != unit.owner:
        g.holder[to] = unit.owner
        say(unit.owner, "takes", "city" if to in g.cities else MAP.terrain(to), to)
