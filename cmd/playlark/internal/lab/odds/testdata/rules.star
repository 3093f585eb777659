SKULLS = die(["skull"] * 2 + ["blank"] * 4)

def setup(g):
    g.deck = deck({"ace": 4, "other": 48})
    g.orc = record(name = "orc", hp = 2)
    stake = 5
    ask("p1", "Ready?", ["yes"], about = stake)
    end()

def strike(unit):
    if roll("d6") >= 5:
        unit.hp -= 1

def gamble():
    if ask("p1", "Roll?", ["yes", "no"]) == "yes" and roll("d6") == 6:
        end(winners = ["p1"])
    return "safe"

def sixes():
    return 1 + sixes() if roll("d6>=6") else 0

def aim():
    return ask_point("p1", "Where?", circle(3, at = (5, 5)))

game(name = "Rules", players = 2, start = setup)
