"""What must be true between any two phases."""

load("bases.star", "is_surrounded")
load("pieces.star", "field")

def no_piece_is_lost(g):
    return all([len(field(g, seat)) + g.reserve[seat] == g.set_size for seat in g.players])

def nothing_is_overspent(g):
    return g.points >= 0 and g.arrivals >= 0 and min(g.reserve.values()) >= 0

def no_piece_stands_on_a_base(g):
    return not g.board.pieces("base")

def no_standing_base_is_surrounded(g):
    return not any([is_surrounded(g, seat) for seat in g.turns])

def fallen_players_have_left(g):
    return not any([field(g, seat) for seat in g.players if seat not in g.turns])

INVARIANTS = [
    no_piece_is_lost,
    nothing_is_overspent,
    no_piece_stands_on_a_base,
    no_standing_base_is_surrounded,
    fallen_players_have_left,
]
