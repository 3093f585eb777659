"""A bot that closes on the nearest foe and hits it."""

load("arena.star", "foes")
load("attacks.star", "base_chance", "openings")
load("options.star", "HIT")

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
    return "done" if answer == "close" else answer

def action(g, question):
    figure, menu = question.about, question.options
    blows = [option for option in menu if type(option) == "record"]
    if blows:
        return best_blow(figure, blows)
    if figure.phases and openings(g, figure, foes(g, figure)):
        return "skip phase" if "skip phase" in menu and g.step != "move" else "done"
    for choice in ["ram on", "struggle", "close"]:
        if choice in menu:
            return choice
    return "done"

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

TACTICS = {"action": action, "counter": counter, "order": order, "hire": hire, "keep": keep, "fighters": fighters, "buy": buy}
