# A game in the manner of Hearts: pass two cards, follow suit, and take as few hearts as you can.
RANKS = param("ranks", 8)
DEALS = param("deals", 1)
HAND = RANKS - param("undealt", 0, doc = "Cards of each hand that stay in the stock")
CARDS = [record(name = suit + str(rank), suit = suit, rank = rank) for suit in ["C", "D", "H", "S"] for rank in range(RANKS)]

def setup(g):
    g.score = {p: 0 for p in g.players}
    g.deals = 0
    return deal

def deal(g):
    g.deals += 1
    g.stock = deck(CARDS, name = "stock")
    g.hands = {p: hand(seen_by = [p]) for p in g.players}
    for p in g.players:
        g.stock.draw(HAND, to = g.hands[p])
    g.played, g.leader = [], 0
    return pass_cards

def pass_cards(g):
    passed = [ask_some(p, "Pass which?", list(g.hands[p]), 2, 2, seen_by = [p]) for p in g.players]
    for i, p in enumerate(g.players):
        for card in passed[i]:
            g.hands[p].remove(card, to = g.hands[g.players[i - 1]])
    return trick

def trick(g):
    order, cards = g.players[g.leader:] + g.players[:g.leader], []
    for p in order:
        following = [card for card in g.hands[p] if cards and card.suit == cards[0].suit]
        cards.append(ask(p, "Play which?", following or list(g.hands[p])))
        g.hands[p].remove(cards[-1])
    taker = order[cards.index(max(cards, key = lambda card: (card.suit == cards[0].suit, card.rank)))]
    g.score[taker] += len([card for card in cards if card.suit == "H"])
    g.played += cards
    g.leader = g.players.index(taker)
    if g.hands[taker]:
        return trick
    if g.deals < DEALS:
        return deal
    end(winners = [p for p in g.players if g.score[p] == min(g.score.values())], scores = g.score)

game(name = "Tricks", players = 4, start = setup)
