"""A bot that gets at the nearest foe, round its zone if it can, and hits it."""

load("arena.star", "OBSTACLE", "foes", "is_free")
load("attacks.star", "REACH", "base_chance", "openings", "zone_of_action")
load("moving.star", "stand_off")
load("options.star", "BACK_COST", "HIT", "STEP_COST", "TURN_COST")
load("phases.star", "move_points")
load("routes.star", "turn_cost")

def gladiator(g, question):
    if question.name in TACTICS:
        return TACTICS[question.name](g, question)
    if question.kind == "some":
        return question.options[:question.most]

    # The first option is the nearest foe, or the bold choice.
    return question.options[0]

def statue(g, question):
    """Fights as `gladiator` does, but never moves. It shows what standing still is worth."""
    answer = gladiator(g, question)
    return "done" if answer in ["close", "move"] else answer

def action(g, question):
    figure, menu = question.about, question.options
    blows = [option for option in menu if type(option) == "record"]
    if blows:
        return best_blow(figure, blows)
    if figure.phases and openings(g, figure, foes(g, figure)):
        return "skip phase" if "skip phase" in menu and g.step != "move" else "done"
    if "close" in menu and is_better_to_wait(g, figure):
        return "done"
    if "move" in menu and flank(g, figure, move_points(figure)):
        return "move"
    for choice in ["ram on", "struggle", "close"]:
        if choice in menu:
            return choice
    return "done"

def is_better_to_wait(g, figure):
    """Its last phase would bring it up to a foe with nothing left to strike with, and its first will do next turn."""
    gap = g.board.distance(figure.at, nearest_foe(g, figure).at)
    return not figure.one_phase and len(figure.phases) == 1 and REACH < gap and gap <= figure.phases[0]

def nearest_foe(g, figure):
    return min(foes(g, figure), key = lambda foe: g.board.distance(figure.at, foe.at))

def flank(g, figure, points):
    """The space that these points bring it to, on a way to the nearest foe that keeps out of that foe's zone."""
    foe = nearest_foe(g, figure)
    zone = zone_of_action(g, foe)
    gaps = [cell for cell in g.board.neighbours(foe.at) if cell not in zone and is_free(g.board, cell)]
    if not gaps or g.board.distance(figure.at, foe.at) > points + REACH:
        return None
    route = g.board.steer(
        figure.at, figure.facing, foe.at, points,
        within = stand_off(g, figure, foe), blocked = [g.board, OBSTACLE] + zone,
        forward = STEP_COST, turn = turn_cost(figure), aside = BACK_COST,
    )
    return route.keys()[-1] if route else None

def destination(g, question):
    return flank(g, question.about, question.about.left) or "stay"

def facing(g, question):
    figure = question.about
    way = g.board.direction(figure.at, nearest_foe(g, figure).at)
    return min([option for option in question.options if option != "onward"], key = lambda option: abs(g.board.turning(option, way)))

def counter(g, question):
    """Gives up a phase only if Speed is as good a chance as an attack, or the phase would go unused."""
    figure = question.about
    if figure.speed < HIT and g.step == "move":
        return "hold"
    return best_blow(figure, question.options[:-1])

def best_blow(figure, blows):
    return max(blows, key = lambda blow: (blow.effect == "wound", base_chance(figure, blow)))

def order(g, question):
    return max(question.options, key = lambda figure: figure.owner == question.seat)

def hire(g, question):
    return pick([kind for kind in question.options if kind != "done"])

def keep(g, question):
    return sorted(question.options, key = lambda kind: -kind.price)[:question.most]

def fighters(g, question):
    """Rests those who need their Stamina for the later rounds, which are worth more."""
    fresh = [f for f in question.options if f.stamina - f.rounds_fought >= g.rounds_left]
    return fresh or [max(question.options, key = lambda f: f.stamina - f.rounds_fought)]

def buy(g, question):
    return question.options[-2]

TACTICS = {"action": action, "destination": destination, "facing": facing, "counter": counter, "order": order, "hire": hire, "keep": keep, "fighters": fighters, "buy": buy}
