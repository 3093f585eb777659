"""Drafting: all keep a card at once and pass the rest. Some cards score only in sets."""

WORTH = {
    "pair": lambda n: 5 * (n // 2),
    "trio": lambda n: 10 * (n // 3),
    "ladder": lambda n: min(n, 5) * (min(n, 5) + 1) // 2,
    "one": lambda n: n,
    "two": lambda n: 2 * n,
    "three": lambda n: 3 * n,
}
CARDS = {"pair": 14, "trio": 14, "ladder": 14, "one": 6, "two": 10, "three": 5}
HAND = 9

def setup(g):
    stock = deck(CARDS, seen_by = [])
    g.hands = {p: secret(stock.draw(HAND, seen_by = [p]), seen_by = [p]) for p in g.players}
    g.kept = {p: {kind: 0 for kind in CARDS} for p in g.players}
    g.score = {p: 0 for p in g.players}
    return pick_one

def pick_one(g):
    for p, kind in ask_all(g.players, "Keep which?", lambda p: g.hands[p].value).items():
        g.hands[p].value.remove(kind)
        g.kept[p][kind] += 1
        g.score[p] = sum([WORTH[kind](n) for kind, n in g.kept[p].items()])
    passed = [g.hands[p].value for p in g.players]
    if not passed[0]:
        end(scores = g.score)
    g.hands = {p: secret(passed[i - 1], seen_by = [p]) for i, p in enumerate(g.players)}
    return pick_one

def simple(g, question):
    """Takes what scores most at once."""
    kept = g.kept[question.seat]
    return max(question.options, key = lambda kind: WORTH[kind](kept[kind] + 1) - WORTH[kind](kept[kind]))

game(name = "Draft", players = 3, start = setup, bots = [simple])
