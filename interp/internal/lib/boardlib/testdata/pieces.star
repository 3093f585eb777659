# Pieces on a board, and the board in g.

def put(board, cell, piece):
    board[cell] = piece

board = grid(3, 3)
knight = record(name = "knight", hp = 2)
board["b2"] = knight
expect([board["b2"], board["a1"]], [knight, None])
expect(["a1" in board, "d1" in board, None in board], [True, False, False])
expect(board.where(knight), "b2")
expect(board.where(record(name = "knight", hp = 2)), None)
expect(board.empty(["c2", "b2", "a2", "c2"]), ["c2", "a2"])
expect(board.cells(board), ["b2"])
expect(board.cells(lambda c: board.row(c) == 3), ["a3", "b3", "c3"])
expect(board.move("b2", "b2"), None)
expect(board.move("b2", "c3"), None)
expect(board.pieces(), {"c3": knight})
board["a1"] = 0
expect(board.empty(["a1"]), [])
board["a1"] = None
expect(board.empty(["a1"]), ["a1"])

# Boards of one shape share no pieces.
expect(grid(3, 3).pieces(), {})
twin = copy(board)
twin["c3"].hp = 1
twin["a1"] = "pawn"
expect([knight.hp, board["a1"]], [2, None])

# One piece stays one piece through a save, even if it holds its board.
board["a2"] = [board]
loaded, piece = saved([board, knight])
expect([loaded.where(piece), loaded["a2"][0]], ["c3", loaded])
expect(str(board), "3 by 3 squares\n3 .   .   kni\n2 lis .   .\n1 .   .   .\n  a   b   c\nlist: a2\nknight: c3")

board["a2"] = secret("spy", seen_by = "p1")
expect(masked(board, "p1")["a2"].value, "spy")
expect(masked(board, "p2")["a2"].value, HIDDEN)
expect("spy" in str(board), False)
fails(lambda: put(masked(board, "p1"), "a1", "x"), "frozen")
fails(lambda: masked(board, "p1").move("c3", "a1"), "frozen")
fails(lambda: masked(board, "p1").take("c3"), "frozen")

fails(lambda: board["B2"], "did you mean b2?")
fails(lambda: board["2b"], "did you mean b2?")
fails(lambda: put(board, "d1", "x"), "its cells run from a1 to c3")
fails(lambda: board[(1, 2)], 'a cell is a name such as "a1"')
fails(lambda: board[board.step("a1", "s")], "a cell is needed, not None")
fails(lambda: board.move("a1", "a2"), "there is no piece on a1")
fails(lambda: board.empty(grid(2, 2)), "other cells")
fails(lambda: board.empty([None]), "give a cell, a terrain")
fails(lambda: board.empty(lambda c: fail("oops")), "oops")
