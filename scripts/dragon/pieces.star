"""The table and the models on it. Lengths are in inches."""

TABLE_SIZE = param("table_size", 36, doc = "Length of each side of the table")
MOVE = param("move", 6, doc = "Length of one move")
PEASANT_COUNT = param("peasants", 30, doc = "Peasants in the village")

# `combat`, `dodge` and `disperse` are added to the character's die.
CHARACTERS = table("characters.csv")
DRAGON, SHERF, JACK, SIR_GUY = CHARACTERS
HEROES = [SHERF, JACK, SIR_GUY]

TERRAIN = table("terrain.csv")
PEASANTS = [record(name = "peasant %d" % (n + 1), kind = "peasant", width = 1, length = 1) for n in range(PEASANT_COUNT)]

FOOTPRINT = {
    piece: circle(diameter = piece.width) if piece.kind == "wood" else rectangle(piece.width, piece.length)
    for piece in CHARACTERS + TERRAIN + PEASANTS
}

# The kinds that the table can be asked for. A peasant in the open is also
# "prey". What burns becomes "fire", and a burning building is also a "ruin".
COVER = ["wood", "building"]
ANY_TERRAIN = COVER + ["fire"]
FIGURES = ["dragon", "hero", "peasant"]

def empty_table():
    return tabletop(TABLE_SIZE, TABLE_SIZE, kinds = ANY_TERRAIN + FIGURES + ["prey", "ruin"])

def in_the_open(g, what):
    return not g.field.overlapping(what, COVER)

def put(g, piece, at, facing = None):
    """Sets a piece down, whether or not it was on the table."""
    footprint = (g.field[piece] if piece in g.field else FOOTPRINT[piece]).placed(at, facing)
    exposed = piece.kind == "peasant" and in_the_open(g, footprint)
    g.field.place(piece, footprint, kind = ["peasant", "prey"] if exposed else piece.kind)

def spots_for(g, piece):
    return g.field.spots(piece if piece in g.field else FOOTPRINT[piece])

def free_spots(g, figure):
    """Rules 11 and 13: where a figure may be put."""
    spots = spots_for(g, figure)
    if figure == DRAGON:
        return spots.clear_of(FIGURES)
    return spots.outside("fire", reason = "it is on fire").clear_of("dragon").outside(FIGURES)

def room_for(g, figure):
    """Where a figure that has to be put somewhere may go: on top of peasants, if nowhere is free."""
    spots = free_spots(g, figure)
    if not spots.is_empty():
        return spots
    spots = spots_for(g, figure)
    if figure == DRAGON:
        return spots.clear_of("hero")
    return spots.outside("fire", reason = "it is on fire").clear_of("dragon").outside("hero")
