"""Where a figure can go, and by what way.

One leg of a move is a turn and a straight run with one bend at most, or else steps aside or back.
A route is a dict of each space entered to (the facing there, the points that the step costs).
"""

load("arena.star", "OBSTACLE", "is_free")
load("options.star", "BACK_COST", "STEP_COST", "TURN_COST")

COMPASS = grid(1, 1, neighbours = 8)
DIRECTIONS = COMPASS.directions
DIAGONALS = ["ne", "se", "sw", "nw"]

# For each facing: the turns of 45 degrees to every other, the two next to it, and aside and back.
TURNS = {a: {b: abs(COMPASS.turning(a, b)) for b in DIRECTIONS} for a in DIRECTIONS}
BENDS = {a: [COMPASS.turn(a, -1), COMPASS.turn(a, 1)] for a in DIRECTIONS}
ASIDE = {a: [COMPASS.turn(a, turns) for turns in [-2, 2, 4]] for a in DIRECTIONS}

def destinations(g, figure):
    """Every space that one leg reaches with the points left."""
    ray, blocked = g.board.ray, [g.board, OBSTACLE]
    at, points, turns = figure.at, figure.left, TURNS[figure.facing]
    cells = []
    for heading in DIRECTIONS:
        left = points - turns[heading] * TURN_COST
        if left < STEP_COST:
            continue
        line = ray(at, heading, left // STEP_COST, blocked = blocked)
        cells += line
        steps = (left - TURN_COST) // STEP_COST
        port, starboard = BENDS[heading]
        for corner in line:
            steps -= 1
            if steps < 1:
                break
            cells += ray(corner, port, steps, blocked = blocked)
            cells += ray(corner, starboard, steps, blocked = blocked)
    for way in ASIDE[figure.facing]:
        cells += ray(at, way, points // BACK_COST, blocked = blocked)
    return g.board.cells(cells)

def route_to(g, figure, to):
    """The cheapest leg to a destination. Steps aside or back win a tie, as they keep the facing."""
    board, at, facing = g.board, figure.at, figure.facing
    blocked = [board, OBSTACLE]
    length = board.distance(at, to)
    way = board.direction(at, to)
    line = board.ray(at, way, length, blocked = blocked)
    if to not in line:
        return bent_route(g, figure, to, way, length)
    if way in ASIDE[facing] and length * BACK_COST <= TURNS[facing][way] * TURN_COST + length * STEP_COST:
        return {cell: (facing, BACK_COST) for cell in line}
    return run({}, line, facing, way)

def bent_route(g, figure, to, way, length):
    """A space off the eight lines takes straight steps and diagonal ones, in either order."""
    board, at, facing = g.board, figure.at, figure.facing
    blocked = [board, OBSTACLE]
    straight = abs(abs(board.column(to) - board.column(at)) - abs(board.row(to) - board.row(at)))
    for heading in sorted([way] + BENDS[way], key = TURNS[facing].get):
        first = board.ray(at, heading, length - straight if heading in DIAGONALS else straight, blocked = blocked)
        if first:
            bend = board.direction(first[-1], to)
            second = board.ray(first[-1], bend, length - len(first), blocked = blocked)
            if to in second and bend in BENDS[heading]:
                return run(run({}, first, facing, heading), second, heading, bend)
    fail("no leg leads from", at, "to", to)

def run(route, cells, facing, heading):
    """Adds a turn and a straight run to a route."""
    cost = TURNS[facing][heading] * TURN_COST + STEP_COST
    for cell in cells:
        route[cell] = (heading, cost)
        cost = STEP_COST
    return route

def route_towards(g, figure, foe, reach):
    """Heads for a foe until it is `reach` spaces off, or the points run out."""
    board, goal = g.board, foe.at
    at, facing, points = figure.at, figure.facing, figure.left
    gap = board.distance(at, goal)
    route = {}
    while gap > reach and points >= STEP_COST:
        heading = facing
        cell = board.step(at, facing)
        if not is_free(board, cell) or board.distance(cell, goal) >= gap:
            heading = best_heading(board, at, facing, goal)
            cell = heading and board.step(at, heading)
            if not cell or cell in route or cell == figure.at:
                break
        cost = TURNS[facing][heading] * TURN_COST + STEP_COST
        if cost > points:
            break
        points -= cost
        route[cell] = (heading, cost)
        at, facing, gap = cell, heading, board.distance(cell, goal)
    return route

def best_heading(board, at, facing, goal):
    """The free direction that is nearest to the goal's."""
    direct = board.direction(at, goal)
    if is_free(board, board.step(at, direct)):
        return direct
    free = [way for way in DIRECTIONS if is_free(board, board.step(at, way))]
    return min(free, key = lambda way: (TURNS[direct][way], TURNS[facing][way])) if free else None
