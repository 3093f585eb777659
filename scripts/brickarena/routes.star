"""The ways to a destination. A route is a dict of each space entered to the facing there."""

load("arena.star", "OBSTACLE", "is_free")
load("options.star", "BACK_COST", "STEP_COST", "TURN_COST")

COMPASS = grid(1, 1, neighbours = 8)
DIRECTIONS = COMPASS.directions

# For each facing: the turns of 45 degrees to every other, the two next to it, and aside and back.
TURNS = {a: {b: abs(COMPASS.turning(a, b)) for b in DIRECTIONS} for a in DIRECTIONS}
BENDS = {a: [COMPASS.turn(a, -1), COMPASS.turn(a, 1)] for a in DIRECTIONS}
ASIDE = {a: [COMPASS.turn(a, turns) for turns in [-2, 2, 4]] for a in DIRECTIONS}

def lanes(g, figure):
    """Every way to go with the points left: turn and go straight, with one bend at most, or step aside or back.

    A lane is (cost before it, cost a step, spaces before it, facing on those, its spaces, facing on them).
    """
    ray, blocked = g.board.ray, [g.board, OBSTACLE]
    found = []
    for heading, turns in TURNS[figure.facing].items():
        cost = turns * TURN_COST
        steps = (figure.left - cost) // STEP_COST
        if steps <= 0:
            continue
        line = ray(figure.at, heading, steps, blocked = blocked)
        found.append((cost, STEP_COST, [], heading, line, heading))
        cost += TURN_COST
        for corner in range(len(line)):
            cost += STEP_COST
            steps = (figure.left - cost) // STEP_COST
            if steps <= 0:
                break
            for bend in BENDS[heading]:
                found.append((cost, STEP_COST, line[:corner + 1], heading, ray(line[corner], bend, steps, blocked = blocked), bend))
    for way in ASIDE[figure.facing]:
        found.append((0, BACK_COST, [], figure.facing, ray(figure.at, way, figure.left // BACK_COST, blocked = blocked), figure.facing))
    return found

def destinations(g, lanes):
    cells = []
    for lane in lanes:
        cells += lane[4]
    return g.board.cells(cells)

def cheapest_route(lanes, to):
    """Of two as cheap, a step aside or back is taken, as it keeps the facing."""
    ways = [lane for lane in reversed(lanes) if to in lane[4]]
    _, _, before, heading, spaces, facing = min(ways, key = lambda lane: lane[0] + lane[1] * (lane[4].index(to) + 1))
    route = {cell: heading for cell in before}
    for cell in spaces[:spaces.index(to) + 1]:
        route[cell] = facing
    return route

def route_towards(g, figure, foe, reach):
    """Heads for a foe until it is `reach` spaces off, or the points run out."""
    board = g.board
    at, facing, points = figure.at, figure.facing, figure.left
    gap = board.distance(at, foe.at)
    route = {}
    while gap > reach:
        heading = facing
        cell = board.step(at, facing)
        if not is_free(g, cell) or board.distance(cell, foe.at) >= gap:
            heading = best_heading(g, at, facing, foe.at)
            cell = heading and board.step(at, heading)
        if not cell or cell in route or cell == figure.at:
            break
        points -= TURNS[facing][heading] * TURN_COST + STEP_COST
        if points < 0:
            break
        route[cell] = heading
        at, facing, gap = cell, heading, board.distance(cell, foe.at)
    return route

def best_heading(g, at, facing, goal):
    """The free direction that is nearest to the goal's."""
    direct = g.board.direction(at, goal)
    if is_free(g, g.board.step(at, direct)):
        return direct
    free = [way for way in DIRECTIONS if is_free(g, g.board.step(at, way))]
    return min(free, key = lambda way: (TURNS[direct][way], TURNS[facing][way])) if free else None
