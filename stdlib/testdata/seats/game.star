load("@std/seats.star", "clockwise", "left_of", "opposite", "others", "right_of", "spread")

def wait(g):
    ask("p1", "Go on?", ["yes"])
    return wait

game(name = "Seats", players = (1, 5), start = wait)
