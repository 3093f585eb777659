# Each seat holds a marked card, which any leak would show.
BONUS = param("bonus", 1)

def deal(g):
    g.hands = {p: hand(["MARKED-" + p], seen_by = [p]) for p in g.players}
    g.plan = secret("MARKED-plan", seen_by = ["p1"])
    g.score = 0
    return turn

def turn(g):
    card = g.hands["p1"][0]
    say("p1 holds", card, seen_by = ["p1"])
    print("debugging", card)
    move = ask("p1", "Play %s?" % card, ["play " + card, "fail", "spin"], seen_by = ["p1"])
    if move == "fail":
        fail("no rule for", g.hands["p2"][0])
    while move == "spin":
        pass
    g.score += BONUS
    bids = ask_all(g.players, "Bid?", lambda p: ["low", "MARKED-bid-" + p])
    say("Bids are in")
    return turn

def view(g, seat, question):
    return [[show_cards(p, g.hands[p]) for p in g.players], show_facts("Table", {"score": g.score, "plan": g.plan})]

def clumsy(g, question):
    return "MARKED-nonsense"

game(name = "Secrets", players = 3, start = deal, view = view, bots = [clumsy])
