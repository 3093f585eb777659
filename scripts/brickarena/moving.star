"""Moves, which counter attacks may interrupt."""

load("@std/interrupts.star", "walk")
load("arena.star", "foes", "put")
load("attacks.star", "REACH", "offer_counter", "zone_of_action")
load("figures.star", "choose")
load("options.star", "STEP_COST", "TURN_COST")
load("phases.star", "can_counter")
load("routes.star", "DIRECTIONS", "TURNS", "destinations", "route_to", "route_towards")

def move(g, figure):
    """Asks where to go and which way to face. "onward" makes that space a waypoint."""
    while True:
        to = choose(figure, " moves to?", ["stay"] + destinations(g, figure), "destination")
        if to != "stay":
            follow(g, figure, route_to(g, figure, to))
        if not figure.left or g.decided:
            return
        turns, most = TURNS[figure.facing], figure.left // TURN_COST
        options = [way for way in DIRECTIONS if turns[way] <= most]
        if to != "stay" and figure.left >= STEP_COST:
            options.append("onward")
        facing = choose(figure, " faces which way?", options, "facing")
        if facing != "onward":
            face(figure, facing)
            return

def close_on(g, figure, foe):
    """A move in one answer: up to a foe, and round to face it, as far as the points go."""
    follow(g, figure, route_towards(g, figure, foe, stand_off(g, figure, foe)))
    if figure.left and foe.at and not g.decided:
        turns = g.board.turning(figure.facing, g.board.direction(figure.at, foe.at))
        most = figure.left // TURN_COST
        face(figure, g.board.turn(figure.facing, max(-most, min(most, turns))))

def stand_off(g, figure, foe):
    """A long weapon stops at its full reach, unless it is that near already."""
    for item in figure.gear:
        if item.form == "weapon" and 1 < item.zone.depth < g.board.distance(figure.at, foe.at):
            return item.zone.depth
    return 1

def follow(g, figure, route):
    """Goes along a route space by space, paying for each."""
    if not route:
        return

    def step(cell):
        facing, cost = route[cell]
        spend(figure, cost, facing)
        put(g, figure, cell)

    def interrupt(defender, cell, first):
        left = figure.left
        offer_counter(g, defender, figure, first)

        # A counter that stops a figure takes away its points.
        return g.decided or figure.at != cell or figure.left < left

    say(figure, "heads for", route.keys()[-1])
    walk(route, step, watchers(g, figure, route), interrupt)

def watchers(g, figure, route):
    """A dict of each foe that might counter along a route to its zone."""
    distance, start, end = g.board.distance, figure.at, route.keys()[-1]
    detour = len(route) + 2 * REACH
    return {
        foe: zone_of_action(g, foe)
        for foe in foes(g, figure)
        if foe.phases and distance(start, foe.at) + distance(foe.at, end) <= detour and can_counter(foe)
    }

def face(figure, facing):
    if facing != figure.facing:
        spend(figure, TURNS[figure.facing][facing] * TURN_COST, facing)
        say(figure, "faces", facing)

def spend(figure, points, facing):
    figure.left -= points
    figure.spent += points
    if facing != figure.facing:
        figure.turned = True
        figure.facing = facing
