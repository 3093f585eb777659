"""Trick-taking: follow suit, and take as few hearts as you can."""

CARDS = [record(name = suit + str(rank), suit = suit, rank = rank) for suit in ["C", "D", "H", "S"] for rank in range(1, 9)]

def deal(g):
    stock = deck(CARDS)
    g.hands = {p: hand(seen_by = [p]) for p in g.players}
    for p in g.players:
        stock.draw(len(CARDS) // len(g.players), to = g.hands[p])
    g.score = {p: 0 for p in g.players}
    g.played, g.leader = [], g.players[0]
    return trick

def trick(g):
    first = g.players.index(g.leader)
    order, g.trick = g.players[first:] + g.players[:first], []
    for p in order:
        following = [c for c in g.hands[p] if g.trick and c.suit == g.trick[0].suit]
        g.trick.append(ask(p, "Play which?", following or list(g.hands[p])))
        g.hands[p].remove(g.trick[-1])
    g.leader = order[g.trick.index(max(g.trick, key = lambda c: (c.suit == g.trick[0].suit, c.rank)))]
    g.score[g.leader] += len([c for c in g.trick if c.suit == "H"])
    g.played += g.trick
    if not g.hands[g.leader]:
        end(winners = [p for p in g.players if g.score[p] == min(g.score.values())], scores = g.score)
    return trick

def simple(g, question):
    """Plays low, and throws away hearts and high cards when it cannot follow."""
    if g.trick and question.options[0].suit != g.trick[0].suit:
        return max(question.options, key = lambda c: (c.suit == "H", c.rank))
    return min(question.options, key = lambda c: c.rank)

game(name = "Tricks", players = 4, start = deal, bots = [simple])
