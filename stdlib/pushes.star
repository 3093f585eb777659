"""Pushes and knock-backs, on squares or hexes."""

def push(board, cell, direction, spaces, *, blocked = None, chain = True):
    """Pushes the piece on a cell some spaces, and returns a record for each piece that was pushed.

    A piece stops short at the board's edge, at a `blocked` region, or at another piece. That
    piece is then pushed by the spaces left over, unless `chain` is false. Each record has:

    - `piece`, and the cells `start` and `end`;
    - `left`: the spaces that it could not go;
    - `into`: the piece that stopped it, or `None`;
    - `crashed`: whether the edge or a blocked cell stopped it.

    Example:
        board = grid(5, 1, pieces = {"a1": "orc", "c1": "imp"})
        shoves = push(board, "a1", "e", 4)
        [(s.piece, s.end, s.crashed) for s in shoves]  # => [("orc", "b1", False), ("imp", "e1", True)]
    """
    piece = board[cell]
    if piece == None:
        fail("there is no piece on %s to push" % cell)
    if spaces < 0:
        fail("a push is 0 spaces or more, not %s; to pull, push in the opposite direction" % spaces)
    lane = board.ray(cell, direction, spaces, blocked = blocked, stop = board)
    into = board[lane[-1]] if lane else None
    met = lane.pop() if into != None else None
    end = lane[-1] if lane else cell
    if lane:
        board.move(cell, end)
    left = spaces - len(lane)
    shove = record(piece = piece, start = cell, end = end, left = left, into = into, crashed = left > 0 and not met)
    if met and chain:
        return [shove] + push(board, met, direction, left, blocked = blocked)
    return [shove]
