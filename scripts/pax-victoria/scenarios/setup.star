"""Positions for the scenarios."""

load("battle.star", "attack")
load("builds.star", "build", "build_options")
load("geography.star", "HOMES", "MAP", "REGIONS")
load("movement.star", "move")
load("objectives.star", "OBJECTIVES")
load("sea.star", "lanes", "settle")
load("states.star", "POLITICS", "new_state", "open_works")
load("supply.star", "rebuildable", "supplied")
load("units.star", "place", "raise_unit", "remove", "strength")

def planning(g, day = 1, player = 1):
    """Every state is moderate and keeps the status quo."""
    g.day, g.player = day, player
    g.order = turns(g.players)
    for seat in g.players:
        g.plans[seat] = secret(new_state(seat, ["status quo"], POLITICS[1]), seen_by = [seat])

def state(g, seat = "Arden"):
    return g.states[seat] if g.states else g.plans[seat].value

def submit(g, seat, choice, times = 1):
    for _ in range(times):
        build(g, state(g, seat), record(seat = seat, choice = choice, absent = False))

def price(g, choice):
    """What a build option takes from Estmoor's logistics, with its details at random."""
    before = state(g, "Estmoor").logistics
    build(g, state(g, "Estmoor"), record(seat = "Estmoor", choice = choice, absent = True))
    return before - state(g, "Estmoor").logistics

def use_up(g, seat, choice):
    """Builds an option, with details at random, for as long as it is offered."""
    while choice in build_options(state(g, seat)):
        build(g, state(g, seat), record(seat = seat, choice = choice, absent = True))

def war(g):
    """The first turn, with no units and no logistics."""
    planning(g)
    g.states = {seat: plan.reveal() for seat, plan in g.plans.items()}
    g.plans, g.turn = {}, 1
    for each in g.states.values():
        each.army, each.navy, each.logistics = [], [], 0
        each.raised = {kind: 0 for kind in each.raised}
        open_works(g, each)

def put(g, seat, kind, at, count = 1, full = 11, rested = True, elite = False):
    for _ in range(count):
        new = raise_unit(g.states[seat], kind)
        new.full, new.rested, new.elite = new.full or full, rested, elite
        move(g, new, at) if at in MAP else place(g, new, at)
    if at not in MAP:
        settle(g, at)

def lose(g, kind, at):
    put(g, "Arden", kind, at)
    remove(g, g.stacks[at][-1])

def rebuilt_for(g, logistics):
    state(g).logistics = logistics
    return [unit.kind.name for unit in rebuildable(g, state(g))]

def lay(g, cell):
    g.rail[cell] = True

def strike(g, cell):
    attack(g, g.states["Arden"].army, cell)

def at(g, where):
    return [strength(unit) for unit in g.stacks.get(where, [])]

def count(g, seat, kind):
    return len([unit for unit in state(g, seat).army + state(g, seat).navy if unit.kind.name == kind])

def full_strengths(units):
    return sorted(set([unit.full for unit in units if unit.kind.attacks]))

def govern(g, seat, politics):
    g.states[seat].politics = politics

def aim(g, seat, *objectives):
    g.states[seat].objectives.value = list(objectives)

def meets(g, seat, objective):
    return OBJECTIVES[objective](g, g.states[seat])

def in_supply(g, where):
    return where in supplied(g, g.states["Arden"])

def border_distance(seat):
    """Steps from a capital to the nearest hex of another state."""
    others = [name for name in HOMES if name != seat]
    return MAP.path_cost(HOMES[seat].capital, REGIONS.cells(others), blocked = "sea")
