TARGET = param("target", 100, doc = "Points needed to win")
CHOICES = ["roll", "hold"]

def setup(g):
    g.score = {p: 0 for p in g.players}
    g.turns = turns(g.players)
    return turn

def turn(g):
    p = g.turns.next()
    pot = 0
    while g.score[p] + pot < TARGET and ask(p, "Roll or hold?", CHOICES, about = pot) == "roll":
        face = roll("d6")
        if face == 1:
            say(p, "loses", pot)
            return turn
        pot += face
    g.score[p] += pot
    if g.score[p] >= TARGET:
        end(winners = [p], scores = g.score)
    return turn

def view(g, seat, question):
    return [show_facts("Score", g.score), question and show_facts("This turn", {"pot": question.about})]

def hold20(g, question):
    return "hold" if question.about >= 20 else "roll"

game(
    name = "Pig",
    doc = "Push your luck with one die.",
    players = (2, 6),
    start = setup,
    view = view,
    bots = [hold20],
)
