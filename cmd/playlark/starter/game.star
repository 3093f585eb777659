# A race to start your own game from. Play it, change a number, and save:
# the match goes on under the new rule. `playlark doc` lists what you can use.

# A param is a number to tune, as in --set finish=30.
FINISH = param("finish", 20, doc = "Spaces to the finish line")
WALK = 2

# A phase is a function of g, the state of the game. It returns the next phase.
def setup(g):
    g.space = {p: 0 for p in g.players}
    g.turns = turns(g.players)
    return turn

def turn(g):
    p = g.turns.next()

    # ask waits for a player, and returns the option that they chose.
    if ask(p, "Walk or run?", ["walk", "run"]) == "walk":
        advance(g, p, WALK)
    else:
        run(g, p)
    return turn

# Any other function is a rule. It too may ask and roll.
def run(g, p):
    face = roll("d6")
    if face <= 2:
        say(p, "trips")
    else:
        advance(g, p, face)

def advance(g, p, spaces):
    g.space[p] += spaces
    say(p, "moves to", g.space[p])
    if g.space[p] >= FINISH:
        end(winners = [p], scores = g.space)

game(name = "My Game", players = (2, 4), start = setup)
