"""The arena, and who stands where in it."""

load("options.star", "ARENA")
load("tables.star", "ARENAS")

# The edge of the board is the wall.
OBSTACLE = "pillar"

# Where a side may start, seen from the centre.
GATES = ["w", "nw", "n", "ne", "e", "se", "s", "sw"]

def build_arena(g):
    size = ARENA if ARENA != "auto" else "short" if len(g.players) == 2 else "full"
    g.arena = ARENAS[size]
    g.board = grid(g.arena.columns, g.arena.rows, neighbours = 8, terrain = {OBSTACLE: g.arena.pillars})

def line_up(g, figures, gate):
    """Stands a side abreast at its gate, with gaps between, facing the centre."""
    middle = g.board.step(g.arena.centre, gate, g.arena.start)
    for place, figure in enumerate(figures):
        side = g.board.turn(gate, 2 if place % 2 else -2)
        cell = g.board.step(middle, side, (place + 1) // 2 * 2) or middle
        enter(g, figure, cell, g.board.opposite(gate))

def enter(g, figure, cell, facing):
    """Brings a figure in on a space, or on the nearest that is free."""
    if not is_free(g.board, cell):
        cell = next(near for near in g.board.reach(cell, g.arena.rows) if is_free(g.board, near))
    g.board[cell] = figure
    figure.at = cell
    figure.facing = facing
    g.fighters.append(figure)

def leave(g, figure):
    g.board.take(figure.at)
    g.fighters.remove(figure)
    figure.at = None

def put(g, figure, cell):
    if cell != figure.at:
        g.board.move(figure.at, cell)
        figure.at = cell

def is_free(board, cell):
    return cell and not board[cell] and not board.terrain(cell)

def foes(g, figure):
    return [other for other in g.fighters if other.owner != figure.owner]

def sides(g):
    return set([figure.owner for figure in g.fighters])
