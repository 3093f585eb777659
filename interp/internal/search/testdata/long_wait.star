# Each is dealt a card, and hundreds of answers later p1 guesses p2's.
CARDS = ["ace", "two", "three"]

def deal(g):
    g.deck = deck(CARDS, name = "cards")
    g.hands = {p: hand(seen_by = [p]) for p in g.players}
    for p in g.players:
        g.deck.draw(to = g.hands[p])
    g.waits = 700
    return wait

def wait(g):
    ask("p2", "Wait?", ["wait"])
    g.waits -= 1
    return wait if g.waits else guess

def guess(g):
    end(winners = ["p1" if ask("p1", "Which card has p2?", CARDS) in g.hands["p2"] else "p2"])

game(name = "Long wait", players = 2, start = deal)
