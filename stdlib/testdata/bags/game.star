load("@std/bags.star", "bag_builder", "clean_up", "contents", "discard", "draw_up_to", "left_to_draw", "set_aside")

def setup(g):
    g.supply = bag_builder({"copper": 2, "estate": 1})
    g.drawn = []
    return draw

def draw(g):
    g.drawn = draw_up_to(g.supply, ask_number("p1", "Draw how many?", 1, 9))
    return draw

game(name = "Bags", players = 1, start = setup)
