load("@std/pushes.star", "push")

def setup(g):
    g.lane = grid(map = "........#.", pieces = {"b1": "a", "d1": "b", "e1": "c"})
    return wait

def wait(g):
    ask("p1", "Go on?", ["yes"])
    return wait

def shove(g, cell, direction, spaces, chain = True):
    shoves = push(g.lane, cell, direction, spaces, blocked = "#", chain = chain)
    g.told = [(s.piece, s.start, s.end, s.left, s.into, s.crashed) for s in shoves]

game(name = "Pushes", players = 2, start = setup)
