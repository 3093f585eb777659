# p2 rolls in secret, into a local variable. p1 is told whether it is odd and whether it is high, and guesses it.
CLUES = param("clues", True)

def play(g):
    face = roll("d4", seen_by = ["p2"])
    if CLUES:
        say("odd" if face % 2 else "even")
        say("high" if face > 2 else "low")
    end(winners = ["p1" if ask("p1", "Which face?", [1, 2, 3, 4]) == face else "p2"])

game(name = "Locals", players = 2, start = play)
