# Each stroke costs its player points, and the fewest points win. "putt" is always best.
STROKES = param("strokes", 6)
FINAL = param("final", "points", doc = "What end is told: points, negated or nothing")
WORK = param("work", 0, doc = "Idle steps in each turn, to put the end out of a playout's reach")

def setup(g):
    g.score = {p: 0 for p in g.players}
    g.strokes = 0
    return turn

def turn(g):
    p = g.players[g.strokes % len(g.players)]
    g.score[p] += ask(p, "Which stroke?", {"slice": 40, "putt": 1, "hook": 40}) + roll("d6")
    g.strokes += 1
    for _ in range(WORK):
        pass
    if g.strokes < STROKES:
        return turn
    scores = {"points": g.score, "negated": {p: -g.score[p] for p in g.players}}.get(FINAL)
    end(winners = [min(g.players, key = g.score.get)], scores = scores)

game(name = "Golf", players = 2, start = setup)
