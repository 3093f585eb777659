load("@std/responses.star", "resolve_chain", "response_chain", "response_window")

def setup(g):
    g.cards = {"p1": ["veto"], "p2": ["veto", "cheer"], "p3": ["veto"]}
    g.result = None
    return choose

def choose(g):
    return ask("p1", "Which kind?", {"window": window, "chain": chain})

def window(g):
    def resolve(seat, card):
        say(seat, card)
        if card == "veto":
            g.cards["p3"].clear()

    g.result = response_window(["p2", "p3"], "Respond?", g.cards.get, resolve, about = "raid")
    return choose

def chain(g):
    links = response_chain(g.players, "Respond?", lambda seat, link: g.cards[seat], "p1", "raid", pay = lambda link: g.cards[link.seat].remove(link.action))
    g.result = resolve_chain(links, take_effect)
    return choose

def take_effect(link):
    say(link.seat, link.action)
    if link.action == "veto":
        link.to.cancelled = True

game(name = "Responses", players = 3, start = setup)
