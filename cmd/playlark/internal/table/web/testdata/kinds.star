# One question of each kind that is not a plain choice.
def start(g):
    g.field = tabletop(20, 20)
    g.field.place("knight", circle(1), (10, 10))
    g.dice = [4, 4, 6]
    say("to", ask_point("p1", "Move to?", g.field.moves("knight", 8), legal = lambda at: at.x < 12 or "the wood is on fire"))
    say("facing", ask_direction("p1", "Breathe?", (10, 10), template = triangle(3, 5), legal = lambda degrees: degrees < 180))
    say("keeps", ask_some("p1", "Keep?", g.dice, 0, 2))
    say("keeps", ask_some("p1", "Keep again?", g.dice, 0, 2))
    say("pays", ask_number("p1", "Pay?", 0, 100))
    say("names it", ask_text("p1", "Name?", ["Argo"]))
    end(winners = ["p1"])

def view(g, seat, question):
    return [g.field, show_dice("Dice", g.dice)]

game(name = "Kinds", players = 1, start = start, view = view)
