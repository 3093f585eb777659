# One of two urns is picked in secret. p1 sees draws from it, and guesses which it is.
URNS = {"mostly red": {"red": 9, "blue": 1}, "mostly blue": {"red": 1, "blue": 9}}

def play(g):
    urn = pick(list(URNS), seen_by = [])
    pick(URNS[urn])
    pick(URNS[urn])
    end(winners = ["p1" if ask("p1", "Which urn?", list(URNS)) == urn else "p2"])

game(name = "Urns", players = 2, start = play)
