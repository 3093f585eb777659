# Movement for a piece with a facing.

board = grid(9, 9, neighbours = 8, pieces = {"e7": "orc"})

# Two points buy two steps ahead, a turn and a step, or one step aside or back.
expect(board.destinations("e3", "n", 2), ["d4", "e4", "f4", "e5"])
expect(board.destinations("e3", "n", 2, aside = 2, back = 2), ["e2", "d3", "f3", "d4", "e4", "f4", "e5"])
expect(board.destinations("e5", "n", 9, turn = None, blocked = board), ["e6"])
expect(board.destinations("a1", "e", 1.5, forward = 0.5, turn = 2), ["b1", "c1", "d1"])
expect(board.destinations("e3", "n", 1, turn = 0), board.ring("e3", 1))
expect(len(board.destinations("a1", "n", 1e30)), 80)
expect(len(hexes(9, 9).destinations("0505", "n", 1, aside = 1)), 5)

# Two steps aside cost the same as a right angle and two steps, and need no turn.
expect(board.steer("e3", "n", "g3", 9, aside = 2), {"f3": ("n", 2), "g3": ("n", 4)})
expect(board.steer("e3", "n", "h3", 9, aside = 2), {"f3": ("e", 3), "g3": ("e", 4), "h3": ("e", 5)})

# A way ends as near as it can, or where the points do.
expect(list(board.steer("e3", "n", "e7", 9, blocked = board)), ["e4", "e5", "e6"])
expect(list(board.steer("e3", "n", "e7", 9, within = 2)), ["e4", "e5"])
expect(list(board.steer("e3", "n", "e7", 1)), ["e4"])
expect(board.steer("e3", "s", "e7", 2), {})
expect(board.steer("a1", "n", "i1", 4), {"b1": ("e", 3), "c1": ("e", 4)})
expect(board.steer("e3", "n", "e3", 5), {})

fails(lambda: grid(3, 3).destinations("a1", "ne", 2), "neighbours = 8")
fails(lambda: hexes(3, 3).destinations("0101", "e", 2), "not a direction")
fails(lambda: board.destinations("a1", "n", -1), "points must be 0 or more")
fails(lambda: board.destinations("a1", "n", 2, aside = 0), "aside: a step must cost more than 0")
fails(lambda: board.destinations("a1", "n", 2, back = -1), "back: a cost is a number")
fails(lambda: board.destinations("a1", "n", 2, turn = "slow"), "turn: a cost is a number")
fails(lambda: board.destinations("a1", "n", 2, blocked = lambda cell: fail("no way")), "no way")
fails(lambda: board.steer("a1", "n", "z9", 2), "not a cell")
fails(lambda: board.steer("a1", "n", "a9", 2, within = -1), "within must be 0 or more")
fails(lambda: graph("A - B").steer("A", "n", "B", 2), "a graph has no rows")
