"""What a figure does when its turn comes."""

load("arena.star", "foes")
load("attacks.star", "in_zone", "strike", "zone_of_action")
load("figures.star", "choose")
load("menus.star", "MENUS")
load("moving.star", "close_on", "move")
load("phases.star", "begin_move", "begin_strike", "ram_points", "use_phase")
load("ramming.star", "in_contact", "ram")
load("specials.star", "burn", "struggle")

PROMPTS = {"move": " may move. How?", "attack": " may attack. With what?", "mixed": " may move or attack. How?"}

def act(g, figure, step):
    """Takes actions until the figure is done. The phases that it does not use are kept."""
    if "burning" in figure.effects and figure.at and not figure.acted:
        burn(g, figure)
    figure.acted = True
    while figure.at and not g.decided:
        menu = MENUS[step](g, figure)
        if not menu:
            break
        if figure.owner:
            action = ask_optional(figure.owner, figure.name + PROMPTS[step], menu, "done", name = "action", about = figure)
        else:
            action = instinct(g, figure, menu)
        if not action:
            break
        take(g, figure, action)
    figure.left = 0

def take(g, figure, action):
    if action == "move":
        begin_move(figure)
        move(g, figure)
    elif action == "close":
        begin_move(figure)
        close_on(g, figure, aim(g, figure, distant_foes(g, figure)))
    elif action == "ram":
        target, spaces = aim(g, figure, in_contact(g, figure)), ram_points(figure)
        use_phase(figure)
        ram(g, figure, target, spaces, figure)
    elif action == "ram on":
        target, spaces = aim(g, figure, in_contact(g, figure)), figure.left
        figure.left = 0
        ram(g, figure, target, spaces, figure)
    elif action == "struggle":
        use_phase(figure)
        struggle(g, figure)
    elif action == "skip phase":
        use_phase(figure)
    else:
        target = aim(g, figure, in_zone(g, figure, action, foes(g, figure)))
        begin_strike(figure)
        strike(g, figure, action, target)

def distant_foes(g, figure):
    """The foes with which it is not in contact, nearest first."""
    others = [other for other in g.board.near(figure.at, g.arena.columns) if other.owner != figure.owner]
    touching = g.board.distance(figure.at, others[0].at) == 1 and in_contact(g, figure)
    return [foe for foe in others if foe not in touching] if touching else others

def aim(g, figure, targets):
    """A wild figure goes for the nearest, and chance parts those who are as near."""
    if len(targets) == 1:
        return targets[0]
    if figure.owner:
        return choose(figure, " goes for which foe?", targets, "target")
    return min(shuffled(targets), key = lambda foe: g.board.distance(figure.at, foe.at))

def instinct(g, figure, menu):
    """A wild figure attacks if it can, and closes on the nearest foe if none is in its zone."""
    if type(menu[0]) == "record":
        return menu[0]
    if "struggle" in menu:
        return "struggle"
    if "skip phase" in menu and g.step != "move":
        return "skip phase"
    return "close" if "close" in menu and not g.board.pieces(zone_of_action(g, figure)) else None
