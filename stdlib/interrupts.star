"""Interrupts in the middle of a move: counter attacks, opportunity fire, traps.

A player picks a destination, and the piece then goes there a space at a time,
so that whoever watches a space can break in at it.
"""

def walk(path, enter, watched, interrupt):
    """Takes a mover along a path, lets watchers interrupt, and returns the spaces it entered.

    `enter(space)` puts the mover on each space in turn. `watched` is a dict of watcher to the
    spaces that it watches. Each watcher of the space, in the dict's order, then gets a call of
    `interrupt(watcher, space, first)`, where `first` says that this is the first of its spaces
    on the path. The call may ask and roll. If it returns `True` the move ends there, and later
    watchers lose their chance.

    Example:
        board = grid(5, 1, pieces = {"a1": "scout"})
        enter = lambda cell: board.move(board.where("scout"), cell)
        halt = lambda watcher, cell, first: not first
        walk(board.path("a1", "e1"), enter, {"sentry": ["c1", "d1"]}, halt)  # => ["b1", "c1", "d1"]
    """
    entered = []
    alerted = []
    for space in path:
        enter(space)
        entered.append(space)
        for watcher in watched:
            if space in watched[watcher]:
                first = watcher not in alerted
                alerted.append(watcher)
                if interrupt(watcher, space, first):
                    return entered
    return entered
