load("@std/auction.star", "open_auction", "sealed_auction")

GOLD = {"p1": 5, "p2": 3, "p3": 8}

def setup(g):
    g.sale = None
    return idle

def idle(g):
    ask("p1", "Ready?", ["yes"])
    return idle

def sealed(g, **rules):
    g.sale = sealed_auction(GOLD, "Bid?", **rules)

def aloud(g, **rules):
    g.sale = open_auction(GOLD, "Bid?", **rules)

def sold(g):
    return (g.sale.winner, g.sale.price)

game(name = "Auctions", players = 3, start = setup)
