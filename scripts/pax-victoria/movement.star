"""Moving on land: by march, by rail and by landing from the sea."""

load("geography.star", "MAP", "NEXT_TO", "RAIL_TERRAIN", "SHORES", "SHORES_OF")
load("sea.star", "zones_of")
load("units.star", "enemies_in", "of_kind", "open_to", "place")

RAIL_MOVE = param("rail_move", 6, doc = "Hexes that a unit may move along a railway")
TERRAIN_COST = {"sea": None, "mountain": param("mountain_cost", 2, doc = "Moves that it costs to enter a mountain")}
RIVER_COST = {"river": param("river_cost", 1, doc = "Extra moves that it costs to cross a river")}

def rail_cut_in(g, seat):
    """Returns a test of whether a hex stops a state's trains: another state stands in it or holds it."""
    stacks, holder = g.stacks, g.holder
    return lambda cell: (stacks[cell][0].owner if cell in stacks else holder.get(cell) or seat) != seat

def marches(g, unit):
    """A unit can always move one hex, whatever it costs."""
    moves, near = unit.kind.moves, NEXT_TO[unit.at]
    if moves == 1:
        return open_to(g, unit.owner, near)
    in_the_way = enemies_in(g, unit.owner, MAP.within(unit.at, moves - 1))
    reached = MAP.flood(unit.at, moves, cost = TERRAIN_COST, crossing = RIVER_COST, blocked = in_the_way)
    reached.remove(unit.at)
    return open_to(g, unit.owner, reached + [cell for cell in near if cell not in reached])

def on_rail(g, cell):
    return g.rail[cell] or MAP.terrain(cell) in RAIL_TERRAIN

def rail_moves(g, unit):
    if not on_rail(g, unit.at):
        return []
    reached = MAP.flood(unit.at, RAIL_MOVE, only = [RAIL_TERRAIN, g.rail], blocked = rail_cut_in(g, unit.owner))
    reached.remove(unit.at)
    return open_to(g, unit.owner, reached)

def landings(g, unit):
    """From a shore, a Marine HQ sails to any shore of a zone that its warships are in. Other units can only follow it."""
    state = g.states[unit.owner]
    if unit.at not in SHORES or not state.raised["marine HQ"]:
        return []
    marines = of_kind(state.army, "marine HQ")
    covered = [cell for zone in zones_of(state.navy) for cell in SHORES_OF[zone] if cell != unit.at]
    return open_to(g, unit.owner, set(covered if unit in marines else [hq.at for hq in marines if hq.at in covered]))

def move(g, unit, to):
    """A unit takes a city or any other prize by ending a move there."""
    place(g, unit, to)
    if to in g.holder and g.holder[to] != unit.owner:
        capture(g, unit.owner, to)

def capture(g, seat, prize):
    loser, value = g.holder[prize], g.cities.get(prize, 0)
    g.holder[prize] = seat
    g.score[seat] += value
    if loser:
        g.score[loser] -= value
    say(seat, "takes", "city" if prize in g.cities else MAP.terrain(prize), prize)
