# p2 is dealt all the cards but one and shows them one by one. p1 then names the card that is left.
CARDS = param("cards", 16)
SHOWN = param("shown", 15)
NAMES = ["c%d" % i for i in range(CARDS)]

def deal(g):
    g.deck = deck(NAMES, name = "cards")
    g.hand = hand(seen_by = ["p2"])
    g.shown = pile()
    g.deck.draw(CARDS - 1, to = g.hand)
    return show

def show(g):
    g.hand.remove(ask("p2", "Show which?", list(g.hand)), to = g.shown)
    return show if len(g.shown) < SHOWN else name_it

def name_it(g):
    end(winners = ["p1" if ask("p1", "Which is left?", NAMES) == g.deck.draw() else "p2"])

game(name = "Last card", players = 2, start = deal)
