"""The board, and the terrain of Kallisto's revision."""

KALLISTO = param("kallisto", False, doc = "Play Kallisto's revision: terrain, groups and a larger set")
SIZE = param("board_size", 15, doc = "Cells along each side of the board", choices = [11, 13, 15, 17, 19, 21])

# What it costs to enter a cell. Any other costs 1.
COSTS = {
    "hilltop": param("hilltop_cost", 3, doc = "Points to climb from a hill's edge to its centre"),
    "water": param("water_cost", 2, doc = "Points to enter any cell of a water tile"),
}

# Each symbol is a tile of 3 x 3 cells. The map lies in the middle of the board.
TILE_MAP = grid(map = """
    . . . . .
    . ^ . ^ .
    . . ~ . .
    . ^ . ^ .
    . . . . .
""")

# The terrain of a tile's centre, and of its eight edge cells.
TILES = {
    "^": ("hilltop", "hill"),
    "~": ("water", "water"),
}

BARE = grid(SIZE, SIZE, neighbours = 8)
MIDDLE = BARE.cell((SIZE + 1) // 2, (SIZE + 1) // 2)

def new_board(bases):
    terrain = {"base": list(bases), "hilltop": [], "hill": [], "water": []}
    if KALLISTO:
        terrain.update(lay_tiles())
    return grid(SIZE, SIZE, neighbours = 8, terrain = terrain)

def lay_tiles():
    """Returns a dict of each terrain to its cells."""
    terrain = {}
    for symbol, (at_centre, at_edge) in TILES.items():
        for tile in TILE_MAP.cells():
            if TILE_MAP.terrain(tile) == symbol and centre_of(tile):
                terrain.setdefault(at_centre, []).append(centre_of(tile))
                terrain.setdefault(at_edge, []).extend(BARE.neighbours(centre_of(tile)))
    return terrain

def centre_of(tile):
    left = (SIZE - 3 * TILE_MAP.columns) // 2
    bottom = (SIZE - 3 * TILE_MAP.rows) // 2
    return BARE.cell(left + 3 * TILE_MAP.column(tile) - 1, bottom + 3 * TILE_MAP.row(tile) - 1)
