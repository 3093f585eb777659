load("@std/auction.star", "bid_order", "highest_bidders", "pay_bids", "sealed_bids")

LEAST = param("least", 0)

def setup(g):
    g.purse = {"p1": 8, "p2": 3, "p3": 0}
    g.bids = None
    return bidding

def bidding(g):
    g.bids = sealed_bids(g.purse, "Bid?", LEAST, 5)
    ask("p1", "Go on?", ["yes"])
    return bidding

game(name = "Bids", players = 3, start = setup)
