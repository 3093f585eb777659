# One small game for each kind of question or result. In each, the best answer is plain.
KIND = param("kind", "solo")

def solo(g):
    safe = ask("p1", "Which?", ["a sure 3000", "a d6 of thousands", "a sure 10"])
    end(scores = {"p1": {"a sure 3000": 3000, "a sure 10": 10}.get(safe) or 1000 * roll("d6")})

def number(g):
    end(scores = {"p1": -abs(ask_number("p1", "How many?", 0, 1000000) - 700000)})

def some(g):
    end(scores = {"p1": sum(ask_some("p1", "Which?", [-5, 4, -3, 2]))})

def point(g):
    spot = ask_point("p1", "Where?", rectangle(20, 20, at = (10, 10)))
    end(scores = {"p1": -abs(spot.x - 15) - abs(spot.y - 5)})

def team(g):
    # p1 and p3 win together, and p3 can see to it.
    passed = ask("p1", "Pass to whom?", ["p2", "p3"])
    end(winners = ["p1", "p3"] if ask(passed, "Score for which side?", ["odd", "even", "even again"]) == "odd" else ["p2", "p4"])

def endless(g):
    g.score = {p: 0 for p in g.players}
    return earn

def earn(g):
    for p in g.players:
        g.score[p] += ask(p, "Earn how much?", [0, 1, 1000 if g.score[p] == 0 else 2])
    return earn

def start(g):
    return {"solo": solo, "number": number, "some": some, "point": point, "team": team, "endless": endless}[KIND]

game(name = "Choices", players = (1, 4), start = start)
