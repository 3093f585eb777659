"""Where a figure can go, and by what way.

A route is a dict of each space entered to (the facing there, the points spent to get there).
"""

load("arena.star", "OBSTACLE")
load("options.star", "BACK_COST", "STEP_COST", "TURN_COST")
load("phases.star", "is_guarded")

COMPASS = grid(1, 1, neighbours = 8)
DIRECTIONS = COMPASS.directions

# The points that it costs to turn from one facing to another.
TURNING = {a: {b: abs(COMPASS.turning(a, b)) * TURN_COST for b in DIRECTIONS} for a in DIRECTIONS}

def turn_cost(figure):
    """None forbids a turn on the way."""
    return None if is_guarded(figure) else TURN_COST

def destinations(g, figure):
    """Every other space that it can reach with the points left."""
    return g.board.destinations(
        figure.at, figure.facing, figure.left,
        forward = STEP_COST, turn = turn_cost(figure), aside = BACK_COST, back = BACK_COST, blocked = [g.board, OBSTACLE],
    )

def route_to(g, figure, to):
    """The cheapest way to a destination. Steps aside or back win a tie, as they keep the facing."""
    return g.board.steer(
        figure.at, figure.facing, to, figure.left,
        forward = STEP_COST, turn = turn_cost(figure), aside = BACK_COST, back = BACK_COST, blocked = [g.board, OBSTACLE],
    )

def route_towards(g, figure, foe, reach):
    """Walks forward until a foe is `reach` spaces off, or the points run out."""
    return g.board.steer(
        figure.at, figure.facing, foe.at, figure.left,
        within = reach, forward = STEP_COST, turn = turn_cost(figure), blocked = [g.board, OBSTACLE],
    )
