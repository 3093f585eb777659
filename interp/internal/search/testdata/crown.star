# The richer player wins, unless p1 gives up its gold for a claim to the crown, which mostly holds.
def choose(g):
    if ask("p1", "Which?", ["gold", "crown"]) == "crown":
        end(winners = ["p1" if roll("d6") > 1 else "p2"], scores = {"p1": 0, "p2": 50})
    p1 = 1000 + roll("d2")
    end(scores = {"p1": p1, "p2": 2003 - p1})

game(name = "Crown", players = 2, start = choose)
