"""Rules 9 to 13: moving and eating, with the Warhorse and the wounds that hinder them."""

load("combat.star", "fight", "fight_all")
load("damage.star", "BLINDED", "BROKEN_NAIL", "GIMPY", "MOUTH_DAMAGED", "WING_TORN")
load("pieces.star", "ANY_TERRAIN", "COVER", "DRAGON", "JACK", "MOVE", "SHERF", "SIR_GUY")
load("players.star", "end_if_no_peasants", "gain", "player_of")

CENTRE_TO_CENTRE = param("centre_to_centre", False, doc = "Measure a move between centres, not as the gap between footprints")
EATS_ON = param("eats_on", 4, doc = "The least roll that eats a peasant")

WARHORSE_MOVE = 2 * MOVE
BLIND_GUIDE = {1: SHERF, 2: JACK, 3: SIR_GUY, 4: DRAGON, 5: DRAGON, 6: DRAGON}  # by the die

def straight_moves(g, figure, distance):
    return g.field.moves(figure, distance, turn = True, by_gap = not CENTRE_TO_CENTRE)

def stride(figure, distance):
    """How far a figure's centre can go in a move, whichever way it faces."""
    return distance if CENTRE_TO_CENTRE else distance + (figure.width + figure.length) / 2

def parting(moves, touching):
    return moves.not_crossing(touching, reason = "figures that touch must move apart first") if touching else moves

def hero_moves(g, hero):
    moves = straight_moves(g, hero, MOVE).not_crossing("fire", reason = "the way is on fire")
    if hero == SIR_GUY:
        gallop = straight_moves(g, hero, WARHORSE_MOVE).not_crossing(ANY_TERRAIN).clear_of(ANY_TERRAIN)
        moves = moves | gallop  # in this order, a refusal says what stops the horse
    return moves.outside(["hero", "peasant"])

def move_hero(g, hero):
    touching = g.field.touching(hero, "dragon")
    moves = parting(hero_moves(g, hero), touching)
    if moves.is_empty():
        say(hero, "is hemmed in")
        return
    charge = {} if touching else {DRAGON.name: g.field.sweep(hero, DRAGON, stop = "dragon", turn = True).end}
    to = ask_point(g.holder[hero], "Move %s to?" % hero.name, moves, targets = charge, name = "move", about = hero)
    move = g.field.sweep(hero, to, "dragon", stop = ["dragon", "fire"], turn = True)
    g.field.move(hero, move.end, move.facing)
    say(hero, "moves to", move.end)
    if DRAGON in move.stopped_by and not touching:
        fight(g, hero)

def dragon_can_move(g, dragon):
    return WING_TORN not in g.wounds or GIMPY not in g.wounds

def dragon_moves(g, mover):
    """Flying goes wherever walking does, so the dragon walks only when it must."""
    moves = straight_moves(g, DRAGON, MOVE)
    if WING_TORN in g.wounds:
        underfoot = g.field.overlapping(DRAGON, COVER)
        moves = moves.not_crossing([thing for thing in g.field.things(COVER) if thing not in underfoot])
    if BROKEN_NAIL in g.wounds and mover == g.holder[DRAGON] and mover == g.turn:
        moves = moves.not_crossing("hero", reason = "with a Broken Nail it will not go at a hero")
    return moves

def dragon_mover(g):
    if BLINDED not in g.wounds:
        return g.holder[DRAGON]
    mover = player_of(g, BLIND_GUIDE[roll("d6")])
    say(DRAGON, "is blinded, and", mover, "makes its move")
    return mover

def move_dragon(g, dragon):
    mover = dragon_mover(g)
    touching = g.field.touching(dragon, "hero")
    moves = parting(dragon_moves(g, mover), touching)
    if moves.is_empty():
        say(dragon, "is hemmed in")
        return
    to = ask_point(mover, "Move Dreadfang to?", moves, targets = "prey", name = "swoop", about = dragon)
    move = g.field.sweep(dragon, to, "prey", stop = "hero", turn = True)
    passed = sorted(move.passed, key = lambda peasant: g.field.distance(dragon, peasant))
    g.field.move(dragon, move.end, move.facing)
    say(dragon, "moves to", move.end)
    for peasant in passed:
        gulp(g, peasant)
    if move.stopped_by:
        fight_all(g, [hero for hero in move.stopped_by if hero not in touching])

def eats_on(g):
    return EATS_ON + int(g.watch_out) + int(MOUTH_DAMAGED in g.wounds)

def gulp(g, peasant):
    face, needed = roll("d6"), eats_on(g)
    say(DRAGON, "eats" if face >= needed else "misses", peasant, "with a", face, "against", needed)
    if face >= needed:
        g.field.remove(peasant)
        g.belly.append(peasant)
        gain(g, g.holder[DRAGON], 1, "eating")
        end_if_no_peasants(g)
