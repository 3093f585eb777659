"""Units: their strength, where they stand, and how they are flipped and lost."""

load("@std/losses.star", "take_losses")

KINDS = {kind.name: kind for kind in table("units.csv")}
STACK = param("stack", 3, doc = "Most units in a hex")
ELITE_BONUS = param("elite_bonus", 1, doc = "Added to each elite unit's die")

def raise_unit(state, kind_name, strength = None):
    """Adds a unit to a state's forces, not yet on the map."""
    kind = KINDS[kind_name]
    state.raised[kind_name] += 1
    unit = record(
        name = "%s %d" % (kind_name, state.raised[kind_name]),
        kind = kind,
        owner = state.name,
        at = None,
        full = strength or kind.strength,  # most units get theirs at mobilisation
        rested = True,
        elite = False,
    )
    forces(state, kind.map).append(unit)
    if kind.attacks:
        state.ordinary.append(unit)
    return unit

def forces(state, map):
    return state.army if map == "land" else state.navy

def of_kind(units, kind_name):
    kind = KINDS[kind_name]
    return [unit for unit in units if unit.kind == kind]

def fighters(units):
    return [unit for unit in units if unit.kind.attacks]

def strength(unit):
    return unit.full if unit.rested else (unit.full + 1) // 2

def loss_steps(unit):
    """A flip pays the strength that it loses, and removal pays the rest."""
    half = (unit.full + 1) // 2
    return [unit.full - half, half] if unit.rested else [half]

def occupier(g, cell):
    return g.stacks[cell][0].owner if cell in g.stacks else None

def enemies_in(g, seat, cells):
    """The hexes that hold another state's units."""
    stacks = g.stacks
    return [cell for cell in cells if cell in stacks and stacks[cell][0].owner != seat]

def open_to(g, seat, cells):
    """The hexes that hold no enemy, and have room."""
    stacks = g.stacks
    return [cell for cell in cells if cell not in stacks or stacks[cell][0].owner == seat and len(stacks[cell]) < STACK]

def place(g, unit, at):
    """Puts a unit in a hex or a sea zone, or with None takes it off the map."""
    stacks, start = g.stacks, unit.at
    if start and len(stacks[start]) == 1:
        stacks.pop(start)
    elif start:
        stacks[start].remove(unit)
    unit.at = at
    if at in stacks:
        stacks[at].append(unit)
    elif at:
        stacks[at] = [unit]

def flip(g, unit):
    if unit.rested:
        unit.rested = False
        say(unit.owner, unit, "is exhausted")
    else:
        say(unit.owner, unit, "is destroyed")
        remove(g, unit)

def remove(g, unit):
    state = g.states[unit.owner]
    place(g, unit, None)
    forces(state, unit.kind.map).remove(unit)
    state.lost.append(unit)

def suffer(g, units, damage):
    """Flips one side's units to match the damage. Returns the unit of each flip."""
    return take_losses(units[0].owner, "Flip which unit?", units, damage, loss_steps, lambda unit: flip(g, unit))

def roll_dice(units, bonus = 0):
    """Rolls a die for each unit that fights, and returns the results with their bonuses."""
    results = []
    for unit in units:
        for _ in range(unit.kind.dice):
            face = roll("d6")
            results.append(face + bonus + (ELITE_BONUS if unit.elite else 0))
            if unit.elite:
                say(unit, "is elite: its", face, "gains", ELITE_BONUS)
    if bonus:
        say("The Big Push adds", bonus, "to each die")
    return results
