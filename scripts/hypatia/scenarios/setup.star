"""Ways to lay out a position for a scenario."""

load("pieces.star", "new_piece", "send_to_reserve")

def lay_out(g, points = 0, **armies):
    """Clears the board, then places each seat's pieces, written as "h7 n, g7 ne"."""
    g.points = points
    for cell in g.board.pieces():
        send_to_reserve(g, cell)
    for seat, pieces in armies.items():
        for piece in pieces.split(","):
            cell, facing = piece.split()
            g.board[cell] = new_piece(seat, facing)
            g.reserve[seat] -= 1

def owner(g, cell):
    return g.board[cell].owner if g.board[cell] else None
