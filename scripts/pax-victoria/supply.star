"""Logistics: where they come from, which units they reach, and what they buy."""

load("geography.star", "HOMES", "MAP", "NEXT_TO", "PORTS", "RAIL_TERRAIN", "SHORES")
load("movement.star", "rail_cut_in")
load("sea.star", "may_split", "settle")
load("units.star", "forces", "of_kind", "open_to", "place")

CAPITAL_OUTPUT = param("capital_output", 2, doc = "Logistics a turn for holding your own capital")
FACTORY_OUTPUT = param("factory_output", 1, doc = "Logistics from each factory, a day before the war and a turn in it")
MERCHANT_OUTPUT = param("merchant_output", 2, doc = "Logistics from each merchant ship, a day or a turn")
RESTORE_COST = param("restore_cost", 1, doc = "Logistics that it costs to restore an exhausted unit")

def output(state):
    return FACTORY_OUTPUT * state.factories + MERCHANT_OUTPUT * len(of_kind(state.navy, "merchant"))

def income(g, state):
    return output(state) + (CAPITAL_OUTPUT if g.holder[HOMES[state.name].capital] == state.name else 0)

def home_cities(g, state):
    return [city for city in HOMES[state.name].cities + state.founded if g.holder[city] == state.name]

def supplied(g, state):
    """The hexes and sea zones in which a state's units are in supply."""
    hqs = [hq.at for hq in of_kind(state.army, "army HQ")]
    railheads = [hq.at for hq in of_kind(state.army, "marine HQ") if hq.at in SHORES]
    lines = MAP.flood(home_cities(g, state) + railheads, only = [RAIL_TERRAIN, g.rail, hqs], blocked = rail_cut_in(g, state.name))
    beside_hqs = [cell for hq in hqs if hq in lines for cell in NEXT_TO[hq]]
    waters = [zone for port in PORTS if g.holder[port] == state.name for zone in SHORES[port]]
    return lines + beside_hqs + waters

def restore(g, state):
    exhausted = [unit for unit in state.army + state.navy if not unit.rested]
    if not exhausted or state.logistics < RESTORE_COST:
        return
    reached = supplied(g, state)
    able = [unit for unit in exhausted if unit.at in reached]
    if not able:
        return
    most = min(len(able), state.logistics // RESTORE_COST) if RESTORE_COST else len(able)
    for unit in ask_some(state.name, "Restore which units, at %d each?" % RESTORE_COST, able, most = most, name = "restore"):
        unit.rested = True
        state.logistics -= RESTORE_COST

def depot(g, state, unit):
    """Where a lost unit would come back: a home city with room, or home waters. None if it cannot."""
    home = HOMES[state.name]
    if unit.kind.map == "land":
        return (open_to(g, state.name, home_cities(g, state)) + [None])[0]
    has_hq = not unit.kind.attacks or may_split(state, home.waters)
    return home.waters if has_hq and g.holder[home.port] == state.name else None

def rebuild(g, state):
    while True:
        affordable = [unit for unit in state.lost if unit.kind.rebuild != None and unit.kind.rebuild <= state.logistics]
        able = [unit for unit in affordable if depot(g, state, unit)]
        unit = ask(state.name, "Rebuild a lost unit?", able + ["done"], name = "rebuild") if able else "done"
        if unit == "done":
            return
        place(g, unit, depot(g, state, unit))
        unit.rested = True
        state.logistics -= unit.kind.rebuild
        state.lost.remove(unit)
        forces(state, unit.kind.map).append(unit)
        say(state.name, "rebuilds", unit, "in", unit.at, "for", unit.kind.rebuild)
        if unit.kind.map == "sea":
            settle(g, unit.at)
