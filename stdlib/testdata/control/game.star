load("@std/control.star", "control_zones", "controlled", "controllers", "front")

SQUARES = grid(7, 7, neighbours = 8)

def setup(g):
    g.map = hexes(7, 7, pieces = {"0404": "orc", "0406": "imp", "0101": "elf"})
    return wait

def wait(g):
    ask("p1", "Go on?", ["yes"])
    return wait

def is_enemy(piece):
    return piece != "elf"

def ahead(board):
    return lambda cell, piece: front(board, cell, "n")

game(name = "Control", players = 2, start = setup)
