load("@std/actions.star", "action", "action_points", "perform", "possible_actions", "spend", "take_action")

def step(g):
    g.distance += 1

def leap(g):
    g.distance += 4
    say("leaps with", g.points.left, "left")

def go_home(g):
    g.distance = 0

ACTIONS = [
    action("step", step),
    action("leap", leap, cost = 3),
    action("go home", go_home, cost = 0, when = lambda g: g.distance > 0),
]

def setup(g):
    g.points = action_points(4)
    g.distance = 0
    g.taken = []
    return acting

def acting(g):
    taken = take_action("p1", "Which action?", ACTIONS, g.points, g)
    if not taken:
        end(scores = {"p1": g.distance})
    g.taken.append(taken.name)
    return acting

game(name = "Actions", players = 1, start = setup)
