# A table with nothing on it, for the odds of Starlark that needs no game.
def start(g):
    end()

game(name = "no game", players = 2, start = start)
