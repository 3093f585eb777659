"""Moves, which counter attacks may interrupt."""

load("@std/interrupts.star", "walk")
load("arena.star", "foes_within", "put")
load("attacks.star", "REACH", "attacks", "offer_counter", "zone_of_action")
load("figures.star", "choose")
load("options.star", "BACK_COST", "STEP_COST", "TURN_COST")
load("phases.star", "can_counter")
load("routes.star", "TURNS", "cheapest_route", "destinations", "lanes", "route_towards")

def move(g, figure):
    """Asks where to go and which way to face. "onward" makes that space a waypoint."""
    while True:
        ways = lanes(g, figure)
        to = choose(figure, " moves to?", ["stay"] + destinations(g, ways), "destination")
        if to != "stay":
            follow(g, figure, cheapest_route(ways, to))
        if not figure.left or g.decided:
            return
        options = [way for way, turns in TURNS[figure.facing].items() if turns * TURN_COST <= figure.left]
        if to != "stay" and figure.left >= STEP_COST:
            options.append("onward")
        facing = choose(figure, " faces which way?", options, "facing")
        if facing != "onward":
            face(figure, facing)
            return

def close_on(g, figure, foe):
    """A move in one answer: up to a foe, and round to face it, as far as the points go."""
    reach = max([attack.zone.depth for attack in attacks(figure) if attack.effect == "wound" and not attack.points] + [1])
    if reach > 1 and g.board.distance(figure.at, foe.at) <= reach:
        reach = 1
    follow(g, figure, route_towards(g, figure, foe, reach))
    if figure.left and foe.at and not g.decided:
        turns = g.board.turning(figure.facing, g.board.direction(figure.at, foe.at))
        most = figure.left // TURN_COST
        face(figure, g.board.turn(figure.facing, max(-most, min(most, turns))))

def follow(g, figure, route):
    """Goes along a route space by space, paying for each."""
    if not route:
        return

    def step(cell):
        if route[cell] != figure.facing:
            turn(figure, route[cell])
        pay(figure, STEP_COST if g.board.step(figure.at, figure.facing) == cell else BACK_COST)
        put(g, figure, cell)

    def interrupt(defender, cell, first):
        left = figure.left
        offer_counter(g, defender, figure, first)

        # A counter that stops a figure takes away its points.
        return g.decided or figure.at != cell or figure.left < left

    say(figure, "heads for", list(route)[-1])
    near = foes_within(g, figure, len(route) + REACH)
    walk(route, step, {foe: zone_of_action(g, foe) for foe in near if can_counter(foe)}, interrupt)

def face(figure, facing):
    if facing != figure.facing:
        turn(figure, facing)
        say(figure, "faces", facing)

def turn(figure, facing):
    turns = TURNS[figure.facing][facing]
    pay(figure, turns * TURN_COST)
    figure.turned += turns
    figure.facing = facing

def pay(figure, points):
    figure.left -= points
    figure.spent += points
