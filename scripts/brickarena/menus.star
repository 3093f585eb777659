"""The actions that are open to a figure in each step of a turn."""

load("arena.star", "foes")
load("attacks.star", "REACH", "openings")
load("phases.star", "can_strike", "move_points", "ram_points")
load("ramming.star", "in_contact")

def moves(g, figure):
    if not (figure.phases or figure.left or move_points(figure)):
        return []
    if "entangled" in figure.effects:
        return ["struggle"] if figure.phases else []
    touching = in_contact(g, figure)
    if not move_points(figure):
        menu = ["skip phase"] if figure.phases and has_longer_phase(figure) else []
    elif touching and len(touching) == len(foes(g, figure)):
        menu = ["move"]
    else:
        menu = ["close", "move"]
    return menu + rams(figure) if touching else menu

def rams(figure):
    menu = ["ram"] if ram_points(figure) else []
    if figure.left and not figure.one_phase:
        menu.append("ram on")
    if "ram" in menu and has_longer_phase(figure):
        menu.append("skip phase")
    return menu

def blows(g, figure):
    """Its attacks, and "skip phase" if a complex one has the points only in a later phase."""
    near = figure.phases and [other for other in g.board.near(figure.at, REACH) if other.owner != figure.owner]
    if not near or not can_strike(figure):
        return []
    last = openings(g, figure, near)
    if not last or not has_longer_phase(figure):
        return last
    now = [attack for attack in last if attack.points <= figure.phases[0]]
    return now if now == last else now + ["skip phase"]

def has_longer_phase(figure):
    return figure.phases[0] < figure.phases[-1]

def blows_and_moves(g, figure):
    return list(set(blows(g, figure) + moves(g, figure)))

MENUS = {"move": moves, "attack": blows, "mixed": blows_and_moves}
