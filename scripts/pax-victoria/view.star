"""What a player sees: the map, the states, and the player's own forces and objectives."""

load("builds.star", "BUILDS", "CANAL_WORK", "DAYS")
load("geography.star", "HOMES", "MAP", "NEXT_TO", "RAIL_TERRAIN", "REGIONS", "RIVER_SIDES", "ZONES")
load("map.star", "TERRAIN", "TERRAIN_KEY")
load("objectives.star", "OBJECTIVES", "city_value", "size")
load("supply.star", "income", "supplied")
load("units.star", "KINDS", "fighters", "strength")

TERRAIN_LOOKS = {
    "plain": "grass",
    "railway": look("=", "grass"),
    "capital": look("★", "city"),
    "port": look("P", "port"),
    "strait": look("S", "shallows"),
    "isthmus": look("i", "sand"),
    "canal": look("i", "water"),
    "Blood Stone": look("♦", "pink"),
    "Shuttle Island": look("X", "gold"),
    "zone edge": look(":", "white"),
}

ZONE_EDGES = [
    (cell, near)
    for cell in MAP.cells("sea")
    for near in MAP.neighbours(cell)
    if cell < near and near not in NEXT_TO and REGIONS.terrain(near) != REGIONS.terrain(cell)
]

def anchorage(zone):
    """A zone's hexes, from the middle outward: the first has its name, and fleets are drawn in the next."""
    cells = REGIONS.cells(zone)
    offshore = list(REGIONS.reach([cell for cell in REGIONS.cells() if cell not in cells], len(cells), only = zone))[-1]
    return list(REGIONS.reach(offshore, len(cells), only = zone))

def tracks(rail):
    """Joins hexes of rail into lines without loops, which are easier on the eye."""
    joined, links = set(), []
    for start in rail:
        frontier = [] if start in joined else [start]
        joined.add(start)
        while frontier:
            cell = frontier.pop(0)
            for near in NEXT_TO[cell]:
                if near in rail and near not in joined:
                    joined.add(near)
                    frontier.append(near)
                    links.append((cell, near))
    return links

def built_map(g, known):
    """The map with what the known states have built on it."""
    laid = [cell for state in known for cell in state.rail]
    changes = {
        "railway": [cell for cell in laid if MAP.terrain(cell) == "plain"],
        "city": [city for state in known for city in state.founded],
        "canal": [HOMES[state.name].isthmus for state in known if state.canal_work >= CANAL_WORK],
    }
    edges = {"zone edge": ZONE_EDGES, "river": RIVER_SIDES, "rail": tracks(set(MAP.cells(RAIL_TERRAIN) + laid))}
    return hexes(map = TERRAIN, legend = TERRAIN_KEY, terrain = changes, edges = edges)

def unit_look(unit):
    if type(unit) == "tuple":
        zone, ships = unit
        return look("W", seat = ships[0].owner, label = "fleet", badge = len(ships), option = False)
    glyph = unit.kind.letter + ("!" if unit.elite else "")
    return look(glyph, seat = unit.owner, label = unit.name, badge = strength(unit), form = "counter", faded = not unit.rested)

def show_map(g, known):
    board = built_map(g, known)
    tint = {cell: seat for seat in g.players for cell in HOMES[seat].cells}
    tint.update({place: seat for place, seat in g.holder.items() if seat and place not in ZONES})
    marks, links = {}, {}
    for state in known:
        for site, fort in state.forts.items():
            board[site] = [fort] if not g.turn else None
    for at, stack in g.stacks.items():
        if at not in ZONES:
            board[at] = sorted(stack, key = lambda unit: unit.kind.dice)
    for zone in ZONES:
        berths = anchorage(zone)
        marks[berths[0]] = zone
        links |= {zone: berths[:1], "sail to " + zone: berths[:1]}
        fleets = [[ship for ship in state.navy if ship.at == zone] for state in g.states.values()]
        for cell, ships in zip(berths[1:], [ships for ships in fleets if ships]):
            board[cell] = (zone, ships)
    return show_board(board, pieces = unit_look, terrain = TERRAIN_LOOKS, tint = tint, marks = marks, links = links)

def show_states(g):
    rows = [
        [seat, state.logistics, size(state.army), size(state.navy), city_value(g, seat)]
        for seat, state in g.states.items()
    ]
    return show_table("States", rows, ["state", "logistics", "army", "navy", "cities"])

def show_seas(g):
    rows = []
    for zone in ZONES:
        owners = [ship.owner for ship in fighters(g.stacks.get(zone, []))]
        rows.append([zone, g.holder[zone] or "", ", ".join(["%s %d" % (seat, owners.count(seat)) for seat in set(owners)])])
    return show_table("Seas", rows, ["zone", "held by", "warships"])

def show_forces(g, state, units):
    reached = supplied(g, state)
    notes = lambda unit: ["elite"] * int(unit.elite) + ["exhausted"] * int(not unit.rested) + ["no supply"] * int(unit.at not in reached)
    rows = [[unit, unit.at, strength(unit), ", ".join(notes(unit))] for unit in units]
    return show_table(state.name + "'s forces", rows, ["unit", "at", "strength", ""])

def show_objectives(g, state):
    objectives = state.objectives.value or []
    return objectives and show_facts("Objectives", {name: "met" if OBJECTIVES[name](g, state) else "not met" for name in objectives})

def show_plan(state):
    kinds = [unit.kind.name for unit in state.army + state.navy]
    facts = {"objectives": ", ".join(state.objectives.value), "politics": state.politics.name, "logistics": state.logistics}
    facts |= {"factories": state.factories, "monuments": len(state.monuments), "fleet HQ": state.fleet_hqs}
    facts |= {kind: kinds.count(kind) for kind in KINDS if kind in kinds}
    facts |= {"elite": len([unit for unit in state.army + state.navy if unit.elite])}
    return show_facts(state.name, facts | {"army training": state.army_training, "naval training": state.naval_training})

def view(g, seat, question):
    if not g.states:
        known = [plan.value for plan in g.plans.values() if plan.value]
        building = question and question.name == "build"
        return scene(
            show_map(g, known),
            [show_plan(state) for state in known],
            building and show_table("Build options", [[name, BUILDS[name].text] for name in question.options if name in BUILDS], ["option", "gives"]),
            title = "Day %d of %d" % (g.day, DAYS),
        )
    state = g.states.get(seat)
    acting = question and question.name in ["unit", "hex", "fleet", "fleet order", "ships"]
    return scene(
        show_map(g, g.states.values()),
        show_states(g),
        show_seas(g),
        state and [show_objectives(g, state), show_forces(g, state, state.army + state.navy)],
        title = "Turn %d" % g.turn + (": " + g.cup.current.name if acting else ""),
    )
