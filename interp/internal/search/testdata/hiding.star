# p2 hides a coin, by a hidden answer or by a sealed one, and p1 looks for it.
SEALED = param("sealed", False)
CUPS = ["left", "middle", "right"]

def hide(g):
    if SEALED:
        cups = ask_all(["p2", "p1"], "Which cup?", CUPS)
        end(winners = ["p1" if cups["p1"] == cups["p2"] else "p2"])
    g.coin = secret(ask("p2", "Hide it where?", CUPS, seen_by = []), seen_by = ["p2"])
    g.round = 1
    return seek

def seek(g):
    end(winners = ["p1" if ask("p1", "Look where?", CUPS) == g.coin.value else "p2"])

game(name = "Hiding", players = 2, start = hide)
