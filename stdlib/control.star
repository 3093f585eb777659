"""Zones of control: the cells that a piece threatens, all round it or in front."""

def front(board, cell, facing, depth = 1, degrees = None):
    """Lists the neighbours ahead of a cell, and a rank of the same shape for each further step of depth.

    `degrees` is the width, as in `board.arc`: by default three cells. Unlike an arc, the zone
    grows no wider with depth.

    Example:
        board = grid(5, 5, neighbours = 8)
        front(board, "c1", "n", depth = 2)  # => ["b2", "c2", "d2", "b3", "c3", "d3"]
    """
    cells = board.arc(cell, facing, 1, degrees)
    if depth == 1:
        return cells
    for ahead in board.ray(cell, facing, depth - 1):
        cells += [far for far in board.arc(ahead, facing, 1, degrees) if far not in cells and far != cell]
    return cells

def control_zones(board, exerts, zone = None):
    """Returns a dict of each piece's cell to the cells that the piece controls.

    Only pieces for which `exerts(piece)` is true count. A zone is the piece's neighbours, or what
    `zone(cell, piece)` lists.

    Example:
        board = grid(4, 1, pieces = {"a1": "elf", "c1": "orc"})
        control_zones(board, lambda piece: piece == "orc")  # => {"c1": ["d1", "b1"]}
    """
    return {
        cell: zone(cell, piece) if zone else board.neighbours(cell)
        for cell, piece in board.pieces().items()
        if exerts(piece)
    }

def controlled(board, exerts, zone = None):
    """Returns the set of cells in any of the `control_zones`.

    Pass it as `stop` to `board.reach` to end moves there, or as `blocked` to `board.flood` to cut supply.

    Example:
        board = grid(5, 1, pieces = {"d1": "orc"})
        stop = controlled(board, lambda piece: piece == "orc")
        list(board.reach("a1", 4, stop = stop))  # => ["a1", "b1", "c1"]
    """
    return set([cell for cells in control_zones(board, exerts, zone).values() for cell in cells])

def controllers(board, cell, exerts, zone = None):
    """Lists the pieces whose `control_zones` hold a cell.

    Example:
        board = grid(3, 1, pieces = {"a1": "orc", "c1": "imp"})
        controllers(board, "b1", lambda piece: True)  # => ["orc", "imp"]
    """
    return [board[at] for at, cells in control_zones(board, exerts, zone).items() if cell in cells]
