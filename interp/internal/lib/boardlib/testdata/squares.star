# Directions, lines and maps on squares.

board = grid(48, 48, neighbours = 8)
expect([board.cell(26, 1), board.cell(27, 48), board.cell(49, 1)], ["z1", "aa48", None])
expect(board.step("z9", "ne"), "aa10")
expect(board.step("c3", "n", -2), "c1")
expect([board.turn("nw", n) for n in (1, -1, 4, 17)], ["n", "w", "se", "n"])
expect([board.turning("n", d) for d in board.directions], [0, 1, 2, 3, 4, -3, -2, -1])
expect([board.direction("c3", c) for c in ("c3", "d9", "a1", "h4")], [None, "n", "sw", "e"])
expect(board.arc("c3", "ne"), ["d3", "c4", "d4"])
expect(len(board.arc("e5", "n", 2)), 3 + 5)
expect(board.arc("c3", "e", 2, degrees = 0), ["d3", "e3"])
expect(board.path("a3", "e3"), ["b3", "c3", "d3", "e3"])

# One cell of this target is in range and the other in the arc, but neither is both.
expect(board.in_arc("c3", "n", ["e4", "e5", "e6"], range = 2, degrees = 70), False)
expect(board.in_arc("c3", "n", ["e4", "e5", "e6"], range = 3, degrees = 70), True)

expect(board.sees("a1", "c3", blocked = "a2"), True)
expect(board.sees("a1", "c3", blocked = "a2", strict = True), False)
expect(board.sees("a1", "c3", blocked = ["a2", "b1"]), False)
expect(board.sees("a1", "c3", blocked = ["a1", "c3"]), True)

frame = grid(7, 6)
def drop(column, disc):
    cell = frame.slide(column + "6", "s")
    frame[cell] = disc
    return frame.in_a_row(cell)
expect([drop("a", "x"), drop("b", "o"), drop("b", "x"), drop("c", "o"), drop("c", "o"), drop("c", "x")], [1, 1, 2, 2, 2, 3])
expect([frame.in_a_row("b2", diagonals = False), frame.in_a_row("d4"), frame.in_a_row("d4", "x")], [1, 0, 4])
expect(frame.in_a_row("b2", key = len), 3)
expect([frame.slide("c4", "s"), frame.slide("g6", "s", 2), frame.slide("g6", "s", blocked = "g2")], ["c4", "g4", "g3"])
expect(frame.ray("g1", "w", blocked = frame), ["f1", "e1", "d1"])

LEGEND = {".": "field", "^": "hill", "~": "water", "x": None}
land = grid(map = "\r\n  . ^ .  \r\n  . x ~\r\n  . . .\r\n", legend = LEGEND)
expect([land.terrain("b3"), land.terrain("c2"), "b2" in land], ["hill", "water", False])
expect(land.neighbours("b1"), ["c1", "a1"])
expect([land.ray("b1", "n"), land.step("b1", "n", 2)], [[], "b3"])
expect(str(saved(land)), "3 by 3 squares\n3 . ^ .\n2 .   ~\n1 . . .\n  a b c")

# A board is made from its arguments as they are now.
hills = ["a1"]
low = grid(2, 1, terrain = {"hill": hills})
hills.append("b1")
expect([saved(low).cells("hill"), grid(2, 1, terrain = {"hill": hills}).cells("hill")], [["a1"], ["a1", "b1"]])

fails(lambda: board.step("a1", "north-east"), "did you mean ne?")
fails(lambda: board.turn("N", 1), "did you mean n?")
fails(lambda: frame.turning("n", "ne"), "neighbours = 8")
fails(lambda: grid(map = "..\n .?", legend = LEGEND), 'line 2, column 3 of the map: "?" is not in the legend')
fails(lambda: grid(map = "x", legend = LEGEND), "no cells")
fails(lambda: grid(3), "give columns and rows")
fails(lambda: grid(0, 3), "cannot be 0 by 3")
fails(lambda: grid(999, 999), "cells at most")
fails(lambda: grid(3, 3, neighbours = 6), "use hexes")
fails(lambda: grid(3, 3, map = "."), "leave out columns")
fails(lambda: grid(3, 3, terrain = {"hill": ["d4"]}), 'terrain["hill"]: "d4" is not a cell')
fails(lambda: grid(3, 3, edges = {"wall": [("a1", "b2")]}), "a1 and b2 are not neighbours")
fails(lambda: grid(3, 3, edges = {"wall": ("a1", "b1")}), "a list of pairs")
