"""Who sits where."""

def others(seats, seat):
    """Returns every seat but one, clockwise from that seat's left."""
    at = list(seats).index(seat)
    return list(seats[at + 1:]) + list(seats[:at])
