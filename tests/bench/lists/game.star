# Tic-tac-toe on plain lists, so that bare Starlark can run it too.

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]

def setup(g):
    g.cells = [None] * 9
    g.marks = 0
    return turn

def turn(g):
    cells = g.cells
    free = [i for i in range(9) if cells[i] == None]
    if not free:
        end()
    p = g.players[g.marks % 2]
    g.marks += 1
    cells[ask(p, "Where?", free)] = p
    for a, b, c in LINES:
        if cells[a] == p and cells[b] == p and cells[c] == p:
            end(winners = [p])
    return turn

game(name = "Tic-tac-toe on lists", players = 2, start = setup)
