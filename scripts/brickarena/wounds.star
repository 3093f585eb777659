"""Hits, armour and lost limbs."""

load("@std/tables.star", "roll_on")
load("arena.star", "leave", "sides")
load("phases.star", "lose_phases")

VITAL = ["head", "body"]

def hit(g, figure, by):
    """A hit at a rolled location, which armour takes by being destroyed."""
    part = location(figure)
    armour = armour_on(figure, part)
    if armour:
        destroy(figure, armour, part)
    else:
        wound(g, figure, part, by)

def crash(g, figure, by):
    """A hit from a wall: never to the head, and harmless to hard armour."""
    part = location(figure)
    while part == "head":
        part = location(figure)
    armour = armour_on(figure, part)
    hard = [item for item in figure.gear if item.form == "armour" and item.hard and part in item.covers]
    if hard:
        say(figure, "is saved by the hard", hard[0])
    elif armour:
        destroy(figure, armour, part)
    else:
        wound(g, figure, part, by)

def location(figure):
    """A hit on a limb that is already lost goes to the body."""
    part = roll_on(figure.kind.body.hits)
    return part if figure.health[part] else "body"

def armour_on(figure, part):
    for item in figure.gear:
        if item.form == "armour" and part in item.covers:
            return item
    return None

def destroy(figure, armour, part):
    figure.gear.remove(armour)
    say(figure, "is hit in the", part, "and loses the", armour, "instead")

def wound(g, figure, part, by):
    figure.health[part] -= 1
    say(figure, "loses a point from the", part)
    if by.owner != figure.owner:
        by.blood += 1
    if g.event == "First Blood":
        decide(g, by if by.owner != figure.owner else None)
    if figure.health[part]:
        return
    if part in VITAL:
        disable(g, figure, by)
    elif part.endswith("leg"):
        figure.lamed += 1
        say(figure, "is lamed, and has half the movement from the next turn")
    else:
        drop(figure, part)

def drop(figure, arm):
    for item in list(figure.gear):
        if item.slot == arm:
            figure.gear.remove(item)
            say(figure, "drops the", item)

def disable(g, figure, by):
    say(figure, "is disabled")
    lose_phases(figure)
    leave(g, figure)
    if len(sides(g)) == 1:
        decide(g, by if by.at else g.fighters[0])

def decide(g, victor):
    """Ends the fighting. The first result stands."""
    if not g.decided:
        g.decided = True
        g.victor = victor
