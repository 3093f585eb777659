"""Moving."""

load("bases.star", "GATES", "capture_bases")
load("board.star", "COSTS")
load("facing.star", "turn_after_move", "turn_pieces")

MOVEMENT_DICE = param("movement_dice", "2d6", doc = "The roll for a turn's pool of movement points")

def obstacles(g):
    return [g.board, "base"]

def destinations(g, cell):
    """Returns a dict of each cell that a piece can reach, its own included, to the cost."""
    return g.board.reach(cell, g.points, cost = COSTS, blocked = obstacles(g))

def move_piece(g, seat, cell):
    if not g.points:
        turn_pieces(g, seat, [cell])
        return
    costs = destinations(g, cell)
    if len(costs) == 1:
        turn_pieces(g, seat, [cell], "It cannot move. Face which way?")
        return
    prompt = "Move %s to where? Its own cell just turns it." % cell
    to = ask(seat, prompt, g.board.cells(costs), name = "destination", about = [cell])
    if to == cell:
        turn_pieces(g, seat, [cell])
        return
    g.points -= costs[to]
    say(seat, "moves", cell, "to", to, "for", costs[to])
    march(g, [cell], g.board.path(cell, to, cost = COSTS, blocked = obstacles(g)))
    turn_after_move(g, seat, [to])

def march(g, cells, path):
    """Walks the first piece along a path, with the rest in step, and returns where they all end."""
    for to in path:
        direction = g.board.direction(cells[0], to)
        lifted = [g.board.take(cell) for cell in cells]
        cells = [g.board.step(cell, direction) for cell in cells]
        for cell, piece in zip(cells, lifted):
            g.board[cell] = piece
        if GATES.intersection(cells):
            capture_bases(g)
    return cells
