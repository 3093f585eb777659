# p1 wins by giving the right answer four times: once in 10,000 games by luck.
def setup(g):
    g.turned = 0
    return turn

def turn(g):
    if ask_number("p1", "Which digit?", 10, 19) != 17 - g.turned:
        end(winners = ["p2"])
    g.turned += 1
    if g.turned == 4:
        end(winners = ["p1"])
    ask("p2", "Worried?", ["yes", "no"])
    return turn

game(name = "Lock", players = 2, start = setup)
