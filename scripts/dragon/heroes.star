"""Rules 19 and 24 to 26: what heroes do besides moving and fighting."""

load("damage.star", "draw_damage")
load("moving.star", "straight_moves")
load("pieces.star", "DRAGON", "FIGURES", "MOVE", "free_spots", "put", "room_for")

SHORT_DISPERSE = param("short_disperse", False, doc = "A dispersed peasant makes one ordinary move, not a move to anywhere")
BOW_RANGE = param("bow_range", 6, doc = "Range of Jack's bow")
BOW_HITS_ON = param("bow_hits_on", 6, doc = "The least roll that hits with the bow")

def disperse(g, hero):
    seat = g.holder[hero]
    face = roll("d6")
    count = max(0, face + hero.disperse)
    say(hero, "rolls a", face, "and may disperse", count)
    unmoved = g.field.things("peasant")
    while count:
        peasant = ask_optional(seat, "Move which peasant? (%d more)" % count, unmoved, "done", name = "peasant", about = count)
        if not peasant:
            break
        unmoved.remove(peasant)
        count -= 1
        if SHORT_DISPERSE:
            walk_away(g, seat, peasant)
        else:
            put(g, peasant, ask_refuge(seat, peasant, room_for(g, peasant)))

def ask_refuge(seat, peasant, spots):
    return ask_point(seat, "Move " + peasant.name + " to?", spots, targets = "building", name = "disperse", about = peasant)

def walk_away(g, seat, peasant):
    moves = peasant_moves(g, peasant)
    if moves.is_empty():
        say(peasant, "is hemmed in")
        return
    to = ask_refuge(seat, peasant, moves)
    put(g, peasant, to, g.field.sweep(peasant, to, turn = True).facing)

def peasant_moves(g, peasant):
    moves = straight_moves(g, peasant, MOVE).not_crossing("fire", reason = "the way is on fire")
    if not g.field.overlapping(peasant, "dragon"):
        moves = moves.not_crossing("dragon")
    return moves.clear_of("dragon").outside(FIGURES)

def can_watch_out(g, sherf):
    return not g.watch_out

def watch_out(g, sherf):
    say(sherf, "cries Watch Out!")
    g.watch_out = True

def other_woods(g, jack):
    here = g.field.overlapping(jack, "wood")
    return here and [wood for wood in g.field.things("wood") if wood != here[0]]

def can_slip_away(g, jack):
    woods = other_woods(g, jack)
    return woods and not free_spots(g, jack).inside(woods).is_empty()

def forest_child(g, jack):
    woods = other_woods(g, jack)
    spots = free_spots(g, jack).inside(woods, reason = "it is not inside another wood that is not burning")
    to = ask_point(g.holder[jack], "Slip to which wood?", spots, targets = woods, name = "forest-child", about = jack)
    put(g, jack, to)
    say(jack, "slips through the woods to", to)

def can_shoot(g, jack):
    return g.field.near(jack, BOW_RANGE, "dragon") and g.field.sees(jack, DRAGON, blocked = ["building", "ruin"])

def shoot(g, jack):
    face = roll("d6")
    say(jack, "shoots with a", face, "and", "hits" if face >= BOW_HITS_ON else "misses")
    if face >= BOW_HITS_ON:
        draw_damage(g, jack)
