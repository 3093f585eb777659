"""What must be true between any two phases."""

load("geography.star", "NEXT_TO", "ZONES")
load("objectives.star", "city_value")
load("sea.star", "zones_of")
load("units.star", "STACK")

def no_unit_is_mislaid(g):
    states = g.states.values()
    in_play = [unit for state in states for unit in state.army + state.navy]
    return (
        all([len(state.army + state.navy + state.lost) == sum(state.raised.values()) for state in states]) and
        all([unit in g.stacks[unit.at] for unit in in_play]) and
        len(in_play) == sum([len(stack) for stack in g.stacks.values()])
    )

def stacks_are_legal(g):
    for at, stack in g.stacks.items():
        if at not in ZONES and (at not in NEXT_TO or len(stack) > STACK or stack[0].owner != stack[-1].owner):
            return False
    return True

def prizes_belong_to_their_garrisons(g):
    return all([g.stacks[at][0].owner == seat for at, seat in g.holder.items() if at in g.stacks and at not in ZONES])

def fortresses_stay_put(g):
    return all([fort.at in (site, None) for state in g.states.values() for site, fort in state.forts.items()])

def every_fleet_has_an_hq(g):
    return all([len(zones_of(state.navy)) <= state.fleet_hqs for state in g.states.values()])

def zones_are_held_by_warships(g):
    return all([zone in zones_of(g.states[g.holder[zone]].navy) for zone in ZONES if g.holder[zone]])

def scores_are_city_values(g):
    return all([score == city_value(g, seat) for seat, score in g.score.items()])

def nobody_is_in_debt(g):
    return all([state.logistics >= 0 for state in g.states.values() + [plan.value for plan in g.plans.values()]])

INVARIANTS = [
    no_unit_is_mislaid,
    stacks_are_legal,
    prizes_belong_to_their_garrisons,
    fortresses_stay_put,
    every_fleet_has_an_hq,
    zones_are_held_by_warships,
    scores_are_city_values,
    nobody_is_in_debt,
]
