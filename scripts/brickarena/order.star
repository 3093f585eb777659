"""The order in which figures act in a turn."""

load("figures.star", "choose", "succeeds")
load("options.star", "TRUMP")

def by_swiftness(g):
    return initiative(g.fighters, key = lambda figure: figure.swiftness)

def trumped_order(g):
    """The order that the one swiftest figure sets, or None if it does not."""
    if not TRUMP:
        return None
    best = max([figure.swiftness for figure in g.fighters])
    swiftest = [figure for figure in g.fighters if figure.swiftness == best]
    figure = swiftest[0]
    if len(swiftest) > 1 or figure in g.trumpers or not figure.owner or not figure.phases:
        return None
    if choose(figure, " may try to set the order of this turn. Trump?", ["trump", "pass"], "trump") == "pass":
        return None
    g.trumpers.append(figure)
    if not succeeds(figure, "trump", figure.swiftness):
        return None
    order = []
    for _ in g.fighters:
        rest = [other for other in g.fighters if other not in order]
        order.append(choose(figure, " sets the order. Who is next?", rest, "order"))
    return order
