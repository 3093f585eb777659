"""Staged positions for the scenarios."""

load("@std/actions.star", "action_points")
load("damage.star", "CARDS")
load("pieces.star", "CHARACTERS", "DRAGON", "JACK", "PEASANTS", "SHERF", "SIR_GUY", "TERRAIN", "empty_table", "put")

def named(name):
    return [thing for thing in CHARACTERS + TERRAIN + PEASANTS + CARDS if thing.name == name][0]

def stage(g, turn = "p1", bids = (5, 5, 5, 5), dragon = (10, 10), sherf = (2, 34), jack = (5, 34), guy = (8, 34),
          terrain = {}, fires = [], peasants = [], eaten = 0, wounds = [], spare = True, seating = CHARACTERS):
    """Clears the table for a round in which p1 is the dragon, facing east, p2 Sherf, p3 Jack and p4 Sir Guy.

    Every cup holds 5. A spare peasant in the far corner keeps the game from ending.
    """
    g.field = empty_table()
    for name, at in terrain.items():
        put(g, named(name), at)
    for name in fires:
        g.field.set_kind(named(name), ["fire", "ruin"] if named(name).kind == "building" else "fire")
    put(g, DRAGON, dragon, "east")
    for hero, at in [(SHERF, sherf), (JACK, jack), (SIR_GUY, guy)]:
        put(g, hero, at)
    for peasant, at in zip(PEASANTS, peasants):
        put(g, peasant, at)
    if spare:
        put(g, PEASANTS[-1], (35, 35))
    gone = [peasant for peasant in PEASANTS if peasant not in g.field]
    g.belly, g.dead = gone[:eaten], gone[eaten:]
    g.wounds = [g.damage_deck.remove(named(name)) for name in wounds]
    g.character = dict(zip(g.players, seating))
    g.holder = dict(zip(seating, g.players))
    g.bids = dict(zip(g.players, bids))
    g.actions = {seat: action_points(bid) for seat, bid in g.bids.items()}
    g.turn = turn
    g.hero_players = [seat for seat in g.players[1:] if g.bids[seat]]
    g.to_play = [seat for seat in g.hero_players if seat > turn]

def at(g, name):
    return tuple(g.field[named(name)].at)

def gap(g, name, other):
    return g.field.distance(named(name), named(other))

def alive(g, name):
    return named(name) in g.field

def cups(g):
    return g.score.values()

def left(g):
    return [budget.left for budget in g.actions.values()]

def names(things):
    return [thing.name for thing in things]

def sizes(g, kind):
    """The width and length of each thing of a kind, measured on the table."""
    shapes = [g.field[thing] for thing in g.field.things(kind)]
    return sorted([(2 * s.radius, 2 * s.radius) if s.radius else tuple(s.corners[2] - s.corners[0]) for s in shapes])
