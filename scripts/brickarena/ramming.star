"""Rams, and the pushes that they start."""

load("@std/pushes.star", "push")
load("arena.star", "OBSTACLE")
load("figures.star", "succeeds")
load("options.star", "RAM")
load("wounds.star", "crash")

def in_contact(g, figure):
    """The foes on the three spaces in front."""
    beside = g.board.near(figure.at, 1)
    return beside and [other for other in beside if other.owner != figure.owner and g.board.in_arc(figure.at, figure.facing, other.at)]

def ram(g, figure, target, spaces, by):
    """`by` gets the credit for any harm."""
    say(figure, "rams", target, "with a push of", spaces)
    chance = RAM
    if target.strength > figure.strength:
        chance -= 1
        say(target, "is stronger, which makes it one harder")
    if succeeds(figure, "ram", chance):
        knock_back(g, target, g.board.direction(figure.at, target.at), spaces, by)

def knock_back(g, target, direction, spaces, by):
    for shove in push(g.board, target.at, direction, spaces, blocked = OBSTACLE):
        figure = shove.piece
        figure.at = shove.end
        if shove.into:
            say(figure, "stops on", shove.end, "and passes a push of", shove.left, "to", shove.into)
        elif shove.crashed:
            say(figure, "crashes to a stop on", shove.end)
            crash(g, figure, by)
        else:
            say(figure, "is pushed to", shove.end)
