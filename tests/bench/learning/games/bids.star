"""Bidding: eight lots go one by one to the highest bidder, from a purse that must last."""

PURSE = 30

def setup(g):
    g.lots = deck(list(range(1, 9)))
    g.purse = {p: PURSE for p in g.players}
    g.score = {p: 0 for p in g.players}
    return sale

def sale(g):
    if not g.lots:
        end(scores = g.score)
    g.lot = g.lots.draw()
    bids = {p: ask_number(p, "Your secret bid?", 0, g.purse[p], seen_by = []) for p in g.players}
    buyer = max(shuffled(g.players), key = bids.get)
    g.purse[buyer] -= bids[buyer]
    g.score[buyer] += g.lot
    return sale

def simple(g, question):
    """Bids two coins for each point."""
    return min(2 * g.lot, question.most)

game(name = "Bids", players = 3, start = setup, bots = [simple])
