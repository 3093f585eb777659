"""Moves, which counter attacks may interrupt."""

load("@std/interrupts.star", "walk")
load("attacks.star", "REACH", "offer_counter", "zone_of_action")
load("figures.star", "attacks_of", "choose")
load("options.star", "STEP_COST", "TURN_COST")
load("phases.star", "can_counter", "turns_left")
load("routes.star", "DIRECTIONS", "TURNING", "destinations", "route_to", "route_towards")

def move(g, figure):
    """Asks where to go and which way to face. "onward" makes that space a waypoint."""
    while True:
        to = choose(figure, " moves to?", ["stay"] + destinations(g, figure), "destination")
        if to != "stay":
            follow(g, figure, route_to(g, figure, to))
        left = figure.left
        if not left or g.decided:
            return
        costs, most = TURNING[figure.facing], turns_left(figure) * TURN_COST
        options = [way for way in DIRECTIONS if costs[way] <= most]
        if to != "stay" and left >= STEP_COST:
            options.append("onward")
        facing = choose(figure, " faces which way?", options, "facing")
        if facing != "onward":
            face(figure, facing)
            return

def close_on(g, figure, foe):
    """A move in one answer: up to a foe, and round to face it, as far as the points go."""
    route = route_towards(g, figure, foe, stand_off(g, figure, foe))
    if route:
        follow(g, figure, route)
    if figure.left and foe.at and not g.decided:
        turn_towards(g, figure, foe)

def turn_towards(g, figure, foe):
    """Spends no point on a foe that is nearly ahead and in the zone: a ram or an attack may need it."""
    turns = g.board.turning(figure.facing, g.board.direction(figure.at, foe.at))
    if turns == 0 or (turns in (-1, 1) and foe.at in zone_of_action(g, figure)):
        return
    most = turns_left(figure)
    face(figure, g.board.turn(figure.facing, max(-most, min(most, turns))))

def stand_off(g, figure, foe):
    """A long weapon stops at its full reach, unless it is that near already."""
    for attack in attacks_of(figure):
        if attack.zone.depth > 1 and attack.form == "weapon" and g.board.distance(figure.at, foe.at) > attack.zone.depth:
            return attack.zone.depth
    return 1

def follow(g, figure, route):
    """Goes along a route: in one stride, unless a foe could counter on the way."""
    cells = route.keys()
    to = cells[-1]
    say(figure, "heads for", to)
    threats = watchers(g, figure, cells)
    if threats:
        run_gauntlet(g, figure, route, dict(threats))
    else:
        facing, cost = route[to]
        advance(g, figure, to, facing, cost)

def watchers(g, figure, cells):
    """Lists each foe that could counter on one of these spaces, with its zone."""
    found = []
    for other in g.board.near(cells, REACH):
        if other.owner != figure.owner and other.phases and can_counter(other):
            zone = zone_of_action(g, other)
            if [cell for cell in cells if cell in zone]:
                found.append((other, zone))
    return found

def run_gauntlet(g, figure, route, zones):
    """Goes space by space, and lets each defender counter on any space of its zone."""
    start, spent = figure.at, figure.spent

    def step(cell):
        facing, cost = route[cell]
        advance(g, figure, cell, facing, spent + cost - figure.spent)

    def interrupt(defender, cell, first):
        left = figure.left
        offer_counter(g, defender, figure, first and start not in zones[defender])

        # A counter that stops a figure takes away its points.
        return g.decided or figure.at != cell or figure.left < left

    walk(route, step, zones, interrupt)

def advance(g, figure, to, facing, points):
    g.board.move(figure.at, to)
    figure.at = to
    spend(figure, points, facing)

def face(figure, facing):
    if facing != figure.facing:
        spend(figure, TURNING[figure.facing][facing], facing)
        say(figure, "faces", facing)

def spend(figure, points, facing):
    figure.left -= points
    figure.spent += points
    if figure.one_phase and facing != figure.facing:
        figure.turned = True
    figure.facing = facing
