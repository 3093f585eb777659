load("@std/interrupts.star", "walk")

WATCHED = {"tower": ["c1", "d1"], "gate": ["d1", "e1"]}

def setup(g):
    g.road = grid(6, 1, pieces = {"a1": "cart"})
    g.calls = []
    return drive

def drive(g):
    def enter(cell):
        g.road.move(g.road.where("cart"), cell)

    def interrupt(watcher, cell, first):
        g.calls.append((watcher, cell, first))
        return ask("p2", "Fire?", ["fire", "hold"]) == "fire" and roll("d6") > 3

    to = ask("p1", "Drive to?", g.road.cells())
    g.entered = walk(g.road.path(g.road.where("cart"), to), enter, WATCHED, interrupt)
    return drive

game(name = "Interrupts", players = 2, start = setup)
