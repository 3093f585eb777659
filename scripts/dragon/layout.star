"""Rules 2 and 3: laying out the village."""

load("pieces.star", "COVER", "DRAGON", "FIGURES", "HEROES", "JACK", "MOVE", "PEASANTS", "SHERF", "TERRAIN", "free_spots", "put", "room_for", "spots_for")

VILLAGE_REACH = param("village_reach", 6, doc = "Peasants start within this distance of a building")
HEAD_START = param("head_start", 6, doc = "Heroes start at least this far from the dragon")

PIECES = [DRAGON] + TERRAIN + PEASANTS + HEROES

def starting_spots(g, piece):
    if piece.kind == "peasant":
        return free_spots(g, piece).within(VILLAGE_REACH, "building")
    if piece.kind == "hero":
        return hero_spots(g, piece)
    return spots_for(g, piece).outside(COVER + FIGURES)

def hero_spots(g, hero):
    spots = free_spots(g, hero).beyond(HEAD_START, "dragon")
    if hero == SHERF:
        return spots.within(MOVE, ["building", "peasant"])
    if hero == JACK:
        return spots.within(MOVE, "wood")
    return spots.near_edge(2 * MOVE)

def lay_out_at_random(g):
    """The table shows where everything went, so `seen_by` keeps the picks out of the log."""
    for piece in PIECES:
        spots = starting_spots(g, piece)
        if not spots.is_empty():
            put(g, piece, pick_point(spots, seen_by = []))
    squeeze_in_figures(g)

def squeeze_in_figures(g):
    """On a crowded table terrain may be left off, but every figure plays."""
    for figure in HEROES + PEASANTS:
        if figure not in g.field:
            put(g, figure, pick_point(room_for(g, figure), seen_by = []))

def placeable(g, seat):
    """The next piece of each sort that a seat may place, by label."""
    if DRAGON not in g.field:
        return {DRAGON.name: DRAGON} if seat == g.holder[DRAGON] else {}
    sorts = {}
    for piece in TERRAIN + PEASANTS + [g.character[seat]]:
        if piece not in g.field:
            sorts.setdefault(sort_of(piece), piece)
    return {sort: piece for sort, piece in sorts.items() if not starting_spots(g, piece).is_empty()}

def sort_of(piece):
    if piece.kind == "wood":
        return "wood %g" % piece.width
    if piece.kind == "building":
        return "house %gx%g" % (piece.width, piece.length)
    return "peasant" if piece.kind == "peasant" else piece.name

def place_a_piece(g, seat, pieces):
    piece = ask_if_choice(seat, "Place which piece?", pieces, name = "piece")
    put(g, piece, ask_point(seat, "Place %s where?" % piece.name, starting_spots(g, piece), name = "place", about = piece))
