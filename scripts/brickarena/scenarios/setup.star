"""Stages a fight: `:do bout(g, red(...), blue(...))`, and then `:phase start_turn`."""

load("arena.star", "enter", "leave")
load("attacks.star", "zone_of_action")
load("figures.star", "new_figure", "ready_for_round")
load("routes.star", "destinations", "route_to")
load("tables.star", "EQUIPMENT", "KINDS", "SPELLS", "kind")

THINGS = {thing.name: thing for thing in EQUIPMENT + SPELLS}

def red(at, facing, swiftness = 3, **rest):
    """A figure of p1's. By default it acts first, with phases of 4 and 5."""
    return fighter(0, at, facing, swiftness, **rest)

def blue(at, facing, swiftness = 2, **rest):
    """A figure of p2's, by default with phases of 4 and 4."""
    return fighter(-1, at, facing, swiftness, **rest)

def fighter(team, at, facing, swiftness, speed = 3, stamina = 3, strength = 3, kit = "club", spells = "", beast = None):
    gear, powers = [[THINGS[name] for name in names.split()] for names in [kit, spells]]
    sort = KINDS[beast] if beast else kind("gladiator", swiftness, speed, stamina, strength, 0, gear, powers)
    return record(team = team, at = at, facing = facing, kind = sort)

def bout(g, *fighters, event = "To Disabled"):
    """Starts a round with just these figures. They are named A, B, C and D, and kept as g.a, g.b, g.c and g.d."""
    for figure in list(g.fighters):
        leave(g, figure)
    for team in g.teams:
        team.figures = []
    for name, entry in zip("ABCD".codepoints(), fighters):
        team = g.teams[entry.team]
        figure = new_figure(g, entry.kind, team)
        figure.name = name
        team.figures.append(figure)
        ready_for_round(figure)
        enter(g, figure, entry.at, entry.facing)
    g.a, g.b, g.c, g.d = (g.fighters + [None] * 3)[:4]
    g.entrants = list(g.fighters)
    g.event = event
    g.turn = 0

def names(things):
    return [thing.name for thing in things]

def lost(figure):
    """The locations that have lost points."""
    return [part for part, left in figure.health.items() if left < figure.kind.body.points[part]]

def heard(lines, words):
    return any([words in line for line in lines])

def route_costs(g, figure):
    """What the route to each destination costs."""
    return {to: route_to(g, figure, to)[to][1] for to in destinations(g, figure)}

def card(sort):
    """A kind of figure in one line: its name, four attributes, and what it has."""
    return " ".join([sort.name] + [str(n) for n in [sort.swiftness, sort.speed, sort.stamina, sort.strength]] + names(sort.kit + sort.powers))

def faces(table):
    """What each face of a die gives on a table."""
    return [table.results[face] for face in range(1, 7)]

def reach_of(g, figure):
    return set(zone_of_action(g, figure))
