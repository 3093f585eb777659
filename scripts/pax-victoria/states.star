"""A state's politics and starting force, and its mobilisation when the building is over."""

load("builds.star", "CANAL_WORK")
load("geography.star", "HOMES", "MAP")
load("objectives.star", "NAVAL", "city_value")
load("units.star", "KINDS", "fighters", "flip", "open_to", "place", "raise_unit", "remove")

POLITICS = table("politics.csv")
STARTING_ARMY = ["infantry", "infantry", "cavalry", "artillery", "army HQ"]
STARTING_NAVY = ["warship", "warship"]
STARTING_LOGISTICS = param("starting_logistics", 4, doc = "Logistics that each state has on day 1")
AMBITION_UNITS = param("ambition_units", 1, doc = "Extra units for each objective after the first")
AMBITION_LOGISTICS = param("ambition_logistics", 2, doc = "Extra logistics for each objective after the first")
TRAINING_STEP = param("training_step", 2, doc = "Training above or below the others' average that changes strength by 1")
CITY_VALUES = {"capital": 3, "port": 2, "city": 1}
MONUMENT_VALUE = param("monument_value", 1, doc = "What a monument adds to its city's value")
REBELLION_COST = param("rebellion_cost", 50, doc = "Percent of its logistics that a rebellion costs a state")

WEAKEST, AVERAGE, STRONGEST = 9, 11, 12
WEAKEST_ELITE = 12

def new_state(seat, objectives, politics):
    state = record(
        name = seat,
        objectives = secret(objectives, seen_by = [seat]),
        politics = politics,
        logistics = STARTING_LOGISTICS + AMBITION_LOGISTICS * (len(objectives) - 1),
        factories = 0,
        fleet_hqs = 1 if HOMES[seat].port else 0,
        army_training = 0,
        naval_training = 0,
        army = [],
        navy = [],
        lost = [],
        raised = {kind_name: 0 for kind_name in KINDS},
        # What it has built, which goes on the map at mobilisation.
        rail = [],
        founded = [],
        monuments = [],
        forts = {},
        canal_work = 0,
        ordinary = [],  # the units that could still be made elite
    )
    for kind_name in starting_force(seat, objectives, politics):
        raise_unit(state, kind_name)
    return state

def starting_force(seat, objectives, politics):
    force = STARTING_ARMY + ["infantry"] * politics.infantry
    if HOMES[seat].port:
        force += STARTING_NAVY + ["warship"] * politics.warships
    for objective in objectives[1:]:
        force += ["warship" if objective in NAVAL else "infantry"] * AMBITION_UNITS
    return force

def mobilise(g, state):
    rivals = [rival for rival in g.states.values() if rival != state]
    set_strength(state, state.army, training_edge(state.army_training, [rival.army_training for rival in rivals]))
    set_strength(state, state.navy, training_edge(state.naval_training, [rival.naval_training for rival in rivals]))
    state.ordinary = []
    open_works(g, state)
    deploy(g, state)

def training_edge(own, others):
    """Training counts only by how far it is from the other states' average, in whole steps."""
    return int((own * len(others) - sum(others)) / (len(others) * TRAINING_STEP))

def set_strength(state, units, edge):
    regular = min(max(AVERAGE + state.politics.quality + edge, WEAKEST), STRONGEST)
    for unit in fighters(units):
        unit.full = max(regular + 1, WEAKEST_ELITE) if unit.elite else regular

def open_works(g, state):
    home = HOMES[state.name]
    for cell in state.rail:
        g.rail[cell] = True
    for city in home.cities + state.founded:
        g.cities[city] = CITY_VALUES.get(MAP.terrain(city), CITY_VALUES["city"]) + MONUMENT_VALUE * state.monuments.count(city)
        g.holder[city] = state.name
    g.score[state.name] = city_value(g, state.name)
    for cell in home.cells:
        if cell in g.holder:
            g.holder[cell] = state.name
    if state.canal_work >= CANAL_WORK:
        g.canals.append(home.isthmus)

def deploy(g, state):
    """Ships start in home waters and Marine HQs in port. The rest fill the cities, then the border, a unit to a hex."""
    home = HOMES[state.name]
    for ship in state.navy:
        place(g, ship, home.waters)
    for site, fort in state.forts.items():
        place(g, fort, site)
    posts = list(home.posts)
    for unit in [unit for unit in state.army if not unit.at]:
        post = home.port if unit.kind.name == "marine HQ" else posts[0]
        free = open_to(g, state.name, [post]) or open_to(g, state.name, posts)
        if not free:
            remove(g, unit)
            continue
        place(g, unit, free[0])
        posts.remove(free[0])
        posts.append(free[0])

def risk_rebellion(g, state):
    """A rebellion burns logistics, and exhausts the units in the state's own cities."""
    if roll("d6") > state.politics.rebels_on:
        say("No rebellion in", state.name)
        return
    burnt = state.logistics * REBELLION_COST // 100
    state.logistics -= burnt
    say("Rebellion in", state.name, "burns", burnt, "logistics")
    for unit in state.army:
        if unit.rested and unit.at in HOMES[state.name].cities + state.founded:
            flip(g, unit)
