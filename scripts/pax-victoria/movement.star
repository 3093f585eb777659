"""Moving on land: by march, by rail and by landing from the sea."""

load("geography.star", "MAP", "NEXT_TO", "RAIL_TERRAIN", "SHORES", "SHORES_OF")
load("sea.star", "zones_of")
load("units.star", "KINDS", "enemies_in", "of_kind", "open_to", "place")

RAIL_MOVE = param("rail_move", 6, doc = "Hexes that a unit may move along a railway")
TERRAIN_COST = {"sea": None, "mountain": param("mountain_cost", 2, doc = "Moves that it costs to enter a mountain")}
RIVER_COST = {"river": param("river_cost", 1, doc = "Extra moves that it costs to cross a river")}

def rail_cut_in(g, seat):
    """Returns a test of whether a hex stops a state's trains: another state stands in it or holds it."""
    stacks, holder = g.stacks, g.holder
    return lambda cell: (stacks[cell][0].owner if cell in stacks else holder.get(cell) or seat) != seat

def reach(start, moves, in_the_way = None):
    """A unit can always move one hex, whatever it costs."""
    if moves == 1:
        return NEXT_TO[start]
    reached = MAP.flood(start, moves, cost = TERRAIN_COST, crossing = RIVER_COST, blocked = in_the_way)
    reached.remove(start)
    return reached + [cell for cell in NEXT_TO[start] if cell not in reached]

# With no enemy in the way a march depends only on the map, so it is worked out once.
FASTEST = max([kind.moves for kind in KINDS.values()])
CLEAR_REACH = {moves: {cell: reach(cell, moves) for cell in NEXT_TO} for moves in range(1, FASTEST + 1)}

def marches(g, unit):
    seat, start, moves = unit.owner, unit.at, unit.kind.moves
    in_the_way = moves > 1 and enemies_in(g, seat, CLEAR_REACH[moves - 1][start])
    return open_to(g, seat, reach(start, moves, in_the_way) if in_the_way else CLEAR_REACH[moves][start])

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
    if unit.at not in SHORES:
        return []
    state = g.states[unit.owner]
    if unit.kind.name == "marine HQ":
        shores = [cell for zone in zones_of(state.navy) for cell in SHORES_OF[zone]]
    else:
        shores = [hq.at for hq in of_kind(state.army, "marine HQ") if hq.at in SHORES and is_covered(state, hq.at)]
    return open_to(g, unit.owner, [cell for cell in set(shores) if cell != unit.at]) if shores else []

def is_covered(state, shore):
    return any([zone in SHORES[shore] for zone in zones_of(state.navy)])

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
