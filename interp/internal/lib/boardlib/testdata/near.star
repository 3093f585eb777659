# The pieces near a cell or a region.

board = grid(9, 9, neighbours = 8, terrain = {"well": ["a9"]}, pieces = {"e5": "elf", "g7": "orc", "c3": "imp", "e6": "bat", "b9": "rat"})
expect(board.near("e5", 0), [])
expect(board.near("e5", 1), ["bat"])
expect(board.near("e5", 2), ["bat", "imp", "orc"])
expect(board.near("e5", 1000000), ["bat", "imp", "orc", "rat"])
expect(board.near(["d4", "e5", "f6"], 1), ["imp", "bat", "orc"])
expect(board.near("well", 1), ["rat"])
expect(board.near([], 3), [])
expect(grid(3, 3).near("b2", 1), [])
expect(grid(3, 3, pieces = {"a1": "x", "b1": "o"}).near("b2", 1), ["o"])

land = hexes(9, 9)
for cell in land.cells():
    land[cell] = cell
expect(land.near("0505", 2), land.ring("0505", 1) + land.ring("0505", 2))

fails(lambda: board.near("e5", -1), "distance must be 0 or more")
fails(lambda: board.near(None, 1), "a cell is needed")
fails(lambda: board.near("z5", 1), "not a cell")
