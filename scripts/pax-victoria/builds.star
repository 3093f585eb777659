"""The build options of the ten days before the war. Each changes only its own state, which is still secret."""

load("@std/orders.star", "ask_detail")
load("geography.star", "HOMES", "MAP")
load("units.star", "raise_unit")

BUILDS = {build.name: build for build in table("builds.csv")}
DAYS = param("days", 10, doc = "Days of building before the war")
PAID_BUILDS = param("paid_builds", False, doc = "Builds cost the logistics listed in builds.csv")
CANALS = param("canals", False, doc = "A state with an isthmus may dig a canal")
MERCHANTS = param("merchants", False, doc = "States may build merchant ships")
CANAL_WORK = param("canal_work", 2, doc = "Build options that it takes to finish a canal")
FORTRESS_BASE = param("fortress_base", 5, doc = "A fortress's strength, before adding the days left")
RAIL_PER_CITY = param("rail_per_city", 8, doc = "Hexes of new rail that found a city")
HQS_PER_MARINE = param("hqs_per_marine", 10, doc = "Other HQs that a state needs for each Marine HQ")
LONGEST_NAME = 20
NO_NAME = "no name"
ELITE_NAMES = [NO_NAME, "Guards", "Invincibles", "Iron Duke", "Old Reliable", "Queen's Own", "Thunderer", "Vanguard", "Wolves"]

def days_left(g):
    return DAYS - g.day + 1

def monument(g, state, order):
    cities = HOMES[state.name].cities + state.founded
    state.monuments.append(ask_detail(order, "A monument in which city?", cities, name = "monument", keep = True))

def fortress(g, state, order):
    sites = [cell for cell in HOMES[state.name].cells if cell not in state.forts]
    site = ask_detail(order, "A fortress in which hex?", sites, name = "fortress", keep = True)
    state.forts[site] = raise_unit(state, "fortress", FORTRESS_BASE + days_left(g))

def railway(g, state, order):
    """Lays a hex for each day left, from the state's network toward the hexes that it names."""
    home, left = HOMES[state.name], days_left(g)
    bare = [cell for cell in home.bare if cell not in state.rail]
    goal = None
    while left and bare:
        if goal != "the border":
            goal = ask_detail(order, "Lay rail toward which hex? (%d to lay)" % left, bare + ["the border"], name = "railway", keep = True)
        to = goal if goal in bare else next(cell for cell in home.posts if cell in bare)
        for cell in (MAP.path(home.rail + state.rail, to, only = bare) or [to])[:left]:
            state.rail.append(cell)
            bare.remove(cell)
            left -= 1
    found_cities(state, order)

def found_cities(state, order):
    while len(state.founded) < len(state.rail) // RAIL_PER_CITY:
        sites = [cell for cell in state.rail if cell not in state.founded]
        state.founded.append(ask_detail(order, "The railway founds a city. Where?", sites, name = "new city", keep = True))

def factories(g, state, order):
    state.factories += 1

def canal(g, state, order):
    state.canal_work += 1

def fleet_hq(g, state, order):
    state.fleet_hqs += 1

def army_training(g, state, order):
    state.army_training += 1

def naval_training(g, state, order):
    state.naval_training += 1

def army_expansion(g, state, order):
    raise_unit(state, ask_detail(order, "Raise what?", ["infantry", "cavalry", "artillery"], name = "arm", keep = True))

def elite_unit(g, state, order):
    unit = ask_detail(order, "Which unit becomes elite?", state.ordinary, name = "elite", keep = True)
    state.ordinary.remove(unit)
    unit.elite = True
    if not order.absent:
        christen(unit)

def christen(unit):
    """The unit keeps its number too, so that no name can be taken for another unit's, or for "done"."""
    title = ask_text(unit.owner, "Give it a name?", ELITE_NAMES, LONGEST_NAME, name = "elite name", seen_by = [])
    if title.lower() != NO_NAME:
        unit.name = "%s (%s)" % (title, unit.name)

def raises(kind_name):
    return lambda g, state, order: raise_unit(state, kind_name)

EFFECTS = {
    "monument": monument,
    "fortress": fortress,
    "railway": railway,
    "factories": factories,
    "canal": canal,
    "merchant ships": raises("merchant"),
    "army HQ": raises("army HQ"),
    "fleet HQ": fleet_hq,
    "marine HQ": raises("marine HQ"),
    "army training": army_training,
    "army expansion": army_expansion,
    "naval training": naval_training,
    "naval expansion": raises("warship"),
    "elite unit": elite_unit,
}
NEED_A_PORT = ["canal", "merchant ships", "fleet HQ", "marine HQ", "naval training", "naval expansion"]

def ever_open(home, name):
    switched_on = {"canal": CANALS and home.isthmus, "merchant ships": MERCHANTS}.get(name, True)
    return switched_on and (home.port or name not in NEED_A_PORT)

MENUS = {state: [name for name in BUILDS if ever_open(HOMES[state], name)] for state in HOMES}

def build_options(state):
    home, raised = HOMES[state.name], state.raised
    options = list(MENUS[state.name])
    if state.canal_work >= CANAL_WORK and "canal" in options:
        options.remove("canal")
    if raised["fortress"] == len(home.cells):
        options.remove("fortress")
    if len(state.rail) == len(home.bare):
        options.remove("railway")
    if home.port and (raised["marine HQ"] + 1) * HQS_PER_MARINE > raised["army HQ"] + state.fleet_hqs:
        options.remove("marine HQ")
    if not state.ordinary:
        options.remove("elite unit")
    return [name for name in options if BUILDS[name].cost <= state.logistics] if PAID_BUILDS else options

def build(g, state, order):
    if order.absent:
        say(state.name, "gave no answer, and gets", order.choice, seen_by = [state.name])
    if PAID_BUILDS:
        state.logistics -= BUILDS[order.choice].cost
    EFFECTS[order.choice](g, state, order)
