"""Pieces: how many there are, and what they face.

The rules name a piece by its cell. `g.board[cell]` has its owner and its facing.
"""

load("@std/teams.star", "friendly")
load("board.star", "KALLISTO")

BASIC_PIECES = param("pieces", 16, doc = "Pieces in a player's set")
KALLISTO_PIECES = param("kallisto_pieces", 24, doc = "Pieces in a set under Kallisto's revision")
STARTING_PIECES = param("starting_pieces", 14, doc = "Pieces that start in the field, if there is room")

PIECES = KALLISTO_PIECES if KALLISTO else BASIC_PIECES

def new_piece(owner, facing):
    return record(owner = owner, facing = facing)

def field(g, seat):
    """Lists the cells of a player's pieces."""
    board = g.board
    return [cell for cell in board.cells(among = board) if board[cell].owner == seat]

def field_count(g, seat):
    return g.set_size - g.reserve[seat]

def ahead(g, cell):
    """Returns the cell that a piece faces, or None if it faces off the board."""
    return g.board.step(cell, g.board[cell].facing)

def holds_enemy(g, cell, seat):
    piece = g.board[cell] if cell else None
    return piece != None and not friendly(g.teams, piece.owner, seat)

def enemies_next_to(g, cell, seat):
    return [near for near in g.board.pieces(g.board.neighbours(cell)) if holds_enemy(g, near, seat)]

def send_to_reserve(g, cell):
    g.reserve[g.board.take(cell).owner] += 1
