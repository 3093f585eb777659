load("@std/tables.star", "look_up", "roll_on", "roll_table")

GEMS = roll_table("d4", {"1-3": "opal", 4: "ruby"})
LOOT = roll_table("2d6", {"2-6": None, 7: "coin", "8 - 11": "sword", "12": GEMS})

def turn(g):
    modifier = ask_number("p1", "Search with what bonus?", -9, 9)
    g.found = roll_on(LOOT, modifier)
    return turn

game(name = "Tables", players = 2, start = turn)
