"""What follows from the map: homelands, coasts and sea lanes."""

load("map.star", "BORDERS", "RIVERS", "STATE_KEY", "TERRAIN", "TERRAIN_KEY", "ZONE_KEY")

STATES = STATE_KEY.values()
ZONES = ZONE_KEY.values()
REGIONS = hexes(map = BORDERS, legend = STATE_KEY | ZONE_KEY | {"-": "unclaimed"})

def sides_between(bank, far_bank):
    return [(a, b) for a in bank.split() for b in far_bank.split() if REGIONS.distance(a, b) == 1]

RIVER_SIDES = [side for banks in RIVERS for side in sides_between(*banks)]
MAP = hexes(map = TERRAIN, legend = TERRAIN_KEY, edges = {"river": RIVER_SIDES})
assert MAP.cells() == REGIONS.cells(), "TERRAIN and BORDERS in map.star must be the same size"

CITY_TERRAIN = ["capital", "port", "city"]
RAIL_TERRAIN = CITY_TERRAIN + ["railway"]
SHORE_TERRAIN = ["port", "beach", "strait"]
PRIZE_TERRAIN = CITY_TERRAIN + ["strait", "isthmus", "Blood Stone", "Shuttle Island"]

LAND = set(REGIONS.cells(STATES + ["unclaimed"]))
assert MAP.cells("sea") == REGIONS.cells(ZONES), "TERRAIN and BORDERS in map.star must agree on what is sea"

# The land hexes next to each land hex.
NEXT_TO = {cell: [near for near in MAP.neighbours(cell) if near in LAND] for cell in LAND}

def zones_beside(cell):
    return list({REGIONS.terrain(near): True for near in MAP.neighbours(cell) if MAP.terrain(near) == "sea"})

def waters_round(zone):
    """The hexes of other zones that touch a zone."""
    return [cell for cell in REGIONS.flood(zone, 1, only = ZONES) if REGIONS.terrain(cell) != zone]

SEA_LANES = {zone: list({REGIONS.terrain(cell): True for cell in waters_round(zone)}) for zone in ZONES}
PORTS = MAP.cells("port")
STRAITS = MAP.cells("strait")
SHORES = {cell: zones_beside(cell) for cell in MAP.cells(SHORE_TERRAIN)}
NARROWS = {cell: zones_beside(cell) for cell in MAP.cells(["strait", "isthmus"])}
NARROWS_OF = {zone: [cell for cell in NARROWS if zone in NARROWS[cell]] for zone in ZONES}
SHORES_OF = {zone: [cell for cell in SHORES if zone in SHORES[cell]] for zone in ZONES}

def homeland(state):
    cells = REGIONS.cells(state)
    having = lambda terrain: [cell for cell in cells if MAP.terrain(cell) == terrain]
    assert len(having("capital")) == 1, state + " needs exactly one capital in map.star"
    ports = having("port")
    assert all([SHORES[port] for port in ports]), state + " has a port in map.star that is not beside the sea"
    cities = having("capital") + ports + having("city")
    foreign = [region for region in STATES + ["unclaimed"] if region != state]
    nearest_the_border = [cell for cell in REGIONS.reach(foreign, len(cells), only = state) if REGIONS.terrain(cell) == state]
    return record(
        cells = cells,
        capital = cities[0],
        cities = cities,
        port = ports[0] if ports else None,
        waters = SHORES[ports[0]][0] if ports else None,
        isthmus = (having("isthmus") + [None])[0],
        rail = cities + having("railway"),
        bare = [cell for cell in cells if MAP.terrain(cell) not in RAIL_TERRAIN],
        posts = list(set(cities + nearest_the_border + cells)),  # in the order that an army fills them
    )

HOMES = {state: homeland(state) for state in STATES}
