"""What a figure does when its turn comes."""

load("arena.star", "foes", "foes_within")
load("attacks.star", "REACH", "attacks", "openings", "strike", "zone_of_action")
load("figures.star", "choose", "has_one_phase")
load("moving.star", "close_on", "move")
load("phases.star", "begin_move", "can_strike", "move_points", "ram_points", "use_phase")
load("ramming.star", "in_contact", "ram")
load("specials.star", "burn", "struggle")

PROMPTS = {"move": " may move. How?", "attack": " may attack. With what?", "mixed": " may move or attack. How?"}

def act(g, figure, step):
    """Takes actions until the figure is done. The phases that it does not use are kept."""
    if "burning" in figure.effects and not figure.acted:
        burn(g, figure)
    figure.acted = True
    while figure.at and not g.decided:
        menu = actions(g, figure, step)
        if not menu:
            break
        action = choose(figure, PROMPTS[step], list(menu) + ["done"], "action", menu) if figure.owner else instinct(g, figure, menu)
        if action == "done":
            break
        take(g, figure, action, menu[action])
    figure.left = 0

def actions(g, figure, step):
    """A dict of each action that is open to the foes that it may be aimed at."""
    if not (figure.phases or figure.left or (figure.struck and step == "mixed")):
        return {}
    near = foes_within(g, figure, REACH)
    menu = openings(g, figure, near) if near and step != "move" and can_strike(figure) else {}
    if step != "attack":
        add_moves(g, figure, menu, near and in_contact(g, figure, near))
    if near and figure.phases and figure.phases[0] < figure.phases[-1]:
        if "ram" in menu or (step != "move" and needs_longer_phase(g, figure, near)):
            menu["skip phase"] = None
    return menu

def needs_longer_phase(g, figure, near):
    """Whether a complex attack that the next phase is too short for could be made with the last."""
    if all([attack.points <= figure.phases[0] for attack in attacks(figure)]):
        return False
    return any([attack.points > figure.phases[0] for attack in openings(g, figure, near, phase = -1)])

def add_moves(g, figure, menu, touching):
    if move_points(figure):
        distant = [foe for foe in foes(g, figure) if foe not in touching] if touching else foes(g, figure)
        if distant:
            menu["close"] = distant
        menu["move"] = None
    if "entangled" in figure.effects:
        if figure.phases:
            menu["struggle"] = None
    elif touching:
        if ram_points(figure):
            menu["ram"] = touching
        if figure.left and not has_one_phase(figure):
            menu["ram on"] = touching

def take(g, figure, action, targets):
    target = targets and choose(figure, " goes for which foe?", nearest_first(g, figure, targets), "target", action)
    if action == "move":
        begin_move(figure)
        move(g, figure)
    elif action == "close":
        begin_move(figure)
        close_on(g, figure, target)
    elif action == "ram":
        spaces = ram_points(figure)
        use_phase(figure)
        ram(g, figure, target, spaces, figure)
    elif action == "ram on":
        spaces, figure.left = figure.left, 0
        ram(g, figure, target, spaces, figure)
    elif action == "struggle":
        use_phase(figure)
        struggle(g, figure)
    elif action == "skip phase":
        use_phase(figure)
    else:
        use_phase(figure)
        figure.struck = True
        strike(g, figure, action, target)

def nearest_first(g, figure, others):
    if len(others) == 1:
        return others

    # A wild figure takes the first, so chance must part those who are as near.
    if not figure.owner:
        others = shuffled(others)
    return sorted(others, key = lambda other: g.board.distance(figure.at, other.at))

def instinct(g, figure, menu):
    """A wild figure attacks if it can, and closes on the nearest foe if none is in its zone."""
    for action in menu:
        if type(action) == "record":
            return action
    if "struggle" in menu:
        return "struggle"
    if "skip phase" in menu and g.step != "move":
        return "skip phase"
    cells = zone_of_action(g, figure)
    if "close" in menu and not any([foe.at in cells for foe in foes(g, figure)]):
        return "close"
    return "done"
