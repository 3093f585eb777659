"""Logistics: where they come from, which units they reach, and what they buy."""

load("geography.star", "HOMES", "MAP", "NEXT_TO", "PORTS", "RAIL_TERRAIN", "SHORES")
load("movement.star", "rail_cut_in")
load("sea.star", "settle", "within_command")
load("units.star", "forces", "of_kind", "open_to", "place")

CAPITAL_OUTPUT = param("capital_output", 2, doc = "Logistics a turn for holding your own capital")
FACTORY_OUTPUT = param("factory_output", 1, doc = "Logistics from each factory, a day before the war and a turn in it")
MERCHANT_OUTPUT = param("merchant_output", 2, doc = "Logistics from each merchant ship, a day or a turn")
RESTORE_COST = param("restore_cost", 1, doc = "Logistics that it costs to restore an exhausted unit")

def output(state):
    merchants = len(of_kind(state.navy, "merchant")) if state.raised["merchant"] else 0
    return FACTORY_OUTPUT * state.factories + MERCHANT_OUTPUT * merchants

def income(g, state):
    return output(state) + (CAPITAL_OUTPUT if g.holder[HOMES[state.name].capital] == state.name else 0)

def home_cities(g, state):
    return [city for city in HOMES[state.name].cities + state.founded if g.holder[city] == state.name]

def supplied_hexes(g, state):
    hqs = [hq.at for hq in of_kind(state.army, "army HQ")]
    railheads = [hq.at for hq in of_kind(state.army, "marine HQ") if hq.at in SHORES]
    lines = MAP.flood(home_cities(g, state) + railheads, only = [RAIL_TERRAIN, g.rail, hqs], blocked = rail_cut_in(g, state.name))
    return lines + [cell for hq in hqs if hq in lines for cell in NEXT_TO[hq]]

def supplied_zones(g, state):
    holder, seat = g.holder, state.name
    return [zone for port in PORTS if holder[port] == seat for zone in SHORES[port]]

def supplied(g, state):
    return supplied_hexes(g, state) + supplied_zones(g, state)

def restorable(g, state, units, find_supply):
    """Supply is slow to trace, so that is done only if a unit needs it."""
    exhausted = [unit for unit in units if not unit.rested]
    reached = exhausted and find_supply(g, state)
    return [unit for unit in exhausted if unit.at in reached]

def restore(g, state):
    able = restorable(g, state, state.army, supplied_hexes) + restorable(g, state, state.navy, supplied_zones)
    if not able or state.logistics < RESTORE_COST:
        return
    most = min(len(able), state.logistics // RESTORE_COST) if RESTORE_COST else len(able)
    for unit in ask_some(state.name, "Restore which units, at %d each?" % RESTORE_COST, able, most = most, name = "restore"):
        unit.rested = True
        state.logistics -= RESTORE_COST

def depots(g, state, kind):
    """Where a lost unit could come back: the home cities with room, or home waters."""
    if kind.map == "land":
        return open_to(g, state.name, home_cities(g, state))
    home = HOMES[state.name]
    if g.holder[home.port] != state.name:
        return []
    return within_command(state, [home.waters]) if kind.attacks else [home.waters]

def rebuildable(g, state):
    affordable = [unit for unit in state.lost if unit.kind.rebuild != None and unit.kind.rebuild <= state.logistics]
    kinds = [kind for kind in set([unit.kind for unit in affordable]) if depots(g, state, kind)]
    return [unit for unit in affordable if unit.kind in kinds]

def rebuild(g, state):
    while state.lost:
        unit = ask_optional(state.name, "Rebuild a lost unit?", rebuildable(g, state), "done", name = "rebuild")
        if not unit:
            return
        place(g, unit, depots(g, state, unit.kind)[0])
        unit.rested = True
        state.logistics -= unit.kind.rebuild
        state.lost.remove(unit)
        forces(state, unit.kind.map).append(unit)
        say(state.name, "rebuilds", unit, "in", unit.at, "for", unit.kind.rebuild)
        if unit.kind.map == "sea":
            settle(g, unit.at)
