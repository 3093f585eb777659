load("@std/effects.star", "affect", "cure", "tick")

def setup(g):
    g.effects = {}
    return turn

def turn(g):
    ask("p1", "End the turn?", ["yes"])
    g.ended = tick(g.effects)
    return turn

game(name = "Effects", players = 2, start = setup)
