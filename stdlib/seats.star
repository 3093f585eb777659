"""Who sits where.

`seats` is any list in clockwise order, such as `g.players`. The next seat
clockwise is on a player's left.
"""

def clockwise(seats, first):
    """Lists every seat, clockwise from a given one.

    Example:
        clockwise(["p1", "p2", "p3"], "p2")  # => ["p2", "p3", "p1"]
    """
    seats = list(seats)
    if first not in seats:
        fail("%r is not one of the seats %r" % (first, seats))
    at = seats.index(first)
    return seats[at:] + seats[:at]

def others(seats, seat):
    """Lists every seat but one, clockwise from that seat's left.

    Example:
        others(["p1", "p2", "p3"], "p2")  # => ["p3", "p1"]
    """
    return clockwise(seats, seat)[1:]

def left_of(seats, seat, places = 1):
    """Returns the seat that is one place, or several, clockwise from another.

    Example:
        left_of(["p1", "p2", "p3"], "p3")  # => "p1"
    """
    return clockwise(seats, seat)[places % len(seats)]

def right_of(seats, seat, places = 1):
    """Returns the seat that is one place, or several, anticlockwise from another.

    Example:
        right_of(["p1", "p2", "p3"], "p1")  # => "p3"
    """
    return left_of(seats, seat, -places)

def opposite(seats, seat):
    """Returns the seat across the table, which in a game for two is the opponent.

    With an odd number of seats nobody is opposite, and it returns `None`.

    Example:
        opposite(["p1", "p2", "p3", "p4"], "p2")  # => "p4"
    """
    across = left_of(seats, seat, len(seats) // 2)
    return None if len(seats) % 2 else across

def spread(seats, places):
    """Spaces the seats evenly round a ring of places, and returns a dict of seat to place.

    The places may be the sides of a table, or the starting cells of a board.

    Example:
        spread(["p1", "p2"], ["s", "w", "n", "e"])  # => {"p1": "s", "p2": "n"}
    """
    if len(seats) > len(places):
        fail("%d seats do not fit in %d places" % (len(seats), len(places)))
    return {seat: places[i * len(places) // len(seats)] for i, seat in enumerate(seats)}
