load("@std/losses.star", "closest_loss", "take_losses")

def setup(g):
    g.hit = []
    return idle

def idle(g):
    ask("p1", "Ready?", ["yes"])
    return idle

def best(ladders, amount, rounding = "nearest"):
    return closest_loss(ladders, amount, list, rounding = rounding)

def by_brute_force(ladders, amount):
    totals = [0]
    for ladder in ladders:
        totals = [total + sum(ladder[:depth]) for total in totals for depth in range(len(ladder) + 1)]
    return min(totals, key = lambda total: (abs(total - amount), -total))

def lose(g, amount, **ladders):
    pieces = [record(name = name, steps = steps) for name, steps in ladders.items()]
    hit = take_losses("p1", "Which?", pieces, amount, lambda piece: piece.steps, lambda piece: piece.steps.pop(0))
    g.hit = [piece.name for piece in hit]

game(name = "Losses", players = 1, start = setup)
