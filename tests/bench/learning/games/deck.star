"""Deck-building: buy one card a turn with the coins of five, and have the most points after 16 turns."""

def card(name, cost, coins = 0, draws = 0, points = 0):
    return record(name = name, cost = cost, coins = coins, draws = draws, points = points)

PENNY, HUT = card("Penny", 0, coins = 1), card("Hut", 2, points = 1)
MARKET = [
    PENNY,
    HUT,
    card("Purse", 3, coins = 2),
    card("Scout", 3, coins = 1, draws = 1),
    card("Map", 4, draws = 2),
    card("Trinket", 5, coins = 1),
    card("Farm", 5, points = 3),
    card("Chest", 6, coins = 3),
    card("Castle", 8, points = 7),
]
TURNS = 16

def setup(g):
    g.discards = {p: pile() for p in g.players}
    g.decks = {p: deck({PENNY: 7, HUT: 3}, refill_from = g.discards[p]) for p in g.players}
    g.score = {p: 3 for p in g.players}
    g.turns = turns(g.players)
    return turn

def turn(g):
    if g.turns.round_over and g.turns.round == TURNS:
        end(scores = g.score)
    p = g.turns.next()
    held, due = [], 5
    while due and (g.decks[p] or g.discards[p]):
        held.append(g.decks[p].draw())
        due += held[-1].draws - 1
    coins = sum([c.coins for c in held])
    bought = ask_optional(p, "Buy what, with %d?" % coins, [c for c in MARKET if c.cost <= coins], "nothing")
    if bought:
        held.append(bought)
        g.score[p] += bought.points
    g.discards[p].put_all(held)
    return turn

def simple(g, question):
    """Buys the dearest card."""
    return max(question.options[:-1], key = lambda c: c.cost)

game(name = "Deck", players = 2, start = setup, bots = [simple])
