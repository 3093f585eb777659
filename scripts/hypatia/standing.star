"""Who is ahead. No rule reads this: it is what `:hint` and `mcts` go by when the end is out of sight."""

load("@std/teams.star", "shared_scores")
load("bases.star", "next_enemy")
load("board.star", "SIZE")

# A piece in the field is worth this much, less one for each step to the next enemy's base.
PIECE_WORTH = 2 * SIZE

def standing(g):
    """Returns a dict of each seat to how far its team's pieces are worth more than the average."""
    board = g.board
    goal = {seat: g.bases[next_enemy(g, seat)] for seat in g.turns}
    worth = {seat: 0 for seat in g.players}
    for cell in board.cells(among = board):
        owner = board[cell].owner
        worth[owner] += PIECE_WORTH - board.distance(cell, goal[owner])
    worth = shared_scores(g.teams, worth)
    average = sum(worth.values()) // len(worth)
    return {seat: worth[seat] - average for seat in worth}
