"""Kallisto's groups: adjacent pieces that move together at half the cost."""

load("board.star", "COSTS")
load("facing.star", "turn_after_move", "turn_pieces")
load("movement.star", "march", "obstacles")

GROUP_DIVISOR = param("group_divisor", 2, doc = "A group pays its total cost divided by this, rounded up")

def group_price(total):
    return (total + GROUP_DIVISOR - 1) // GROUP_DIVISOR

def budget(g):
    """Returns the largest total cost that a group can pay for."""
    return g.points * GROUP_DIVISOR

def can_group(g, pieces):
    return budget(g) >= 2 and len(leaders(g, pieces)) > 0

def leaders(g, pieces):
    """Lists the pieces that stand next to another of them."""
    own = set(pieces)
    return [cell for cell in pieces if own.intersection(g.board.neighbours(cell))]

def move_group(g, seat, pieces):
    group = choose_group(g, seat, pieces)
    leader = group[0]
    step_cost = group_step_cost(g, group)
    totals = g.board.reach(leader, budget(g), cost = step_cost)
    if len(totals) == 1:
        say("That group cannot move")
        return
    to = ask(seat, "Move the group, with %s going where?" % leader, g.board.cells(totals), name = "group destination", about = group)
    if to == leader:
        turn_pieces(g, seat, group)
        return
    g.points -= group_price(totals[to])
    say(seat, "moves", len(group), "pieces, led from", leader, "to", to, "for", group_price(totals[to]))
    turn_after_move(g, seat, march(g, group, g.board.path(leader, to, cost = step_cost)))

def choose_group(g, seat, pieces):
    """Grows a group outwards from its leader, so that it is always in one piece."""
    group = [ask(seat, "Which piece leads the group?", leaders(g, pieces), name = "group leader")]
    while len(group) < budget(g):
        touching = g.board.flood(group, 1, only = pieces)
        joiners = [cell for cell in touching if cell not in group]
        if not joiners:
            break
        least, most = 1 if len(group) == 1 else 0, min(len(joiners), budget(g) - len(group))
        joined = ask_some(seat, "Which pieces join?", joiners, least, most, name = "group members", about = list(group))
        if not joined:
            break
        group.extend(joined)
    return group

def group_step_cost(g, group):
    """Returns a function that gives what all members pay for a step of the leader, or None if one is blocked."""
    board = g.board
    blocked = set(board.cells(obstacles(g))).difference(group)
    x, y = board.column(group[0]), board.row(group[0])
    offsets = [(board.column(cell) - x, board.row(cell) - y) for cell in group]
    known = {}

    def step_cost(start, to):
        if to not in known:
            cells = [board.cell(board.column(to) + dx, board.row(to) + dy) for dx, dy in offsets]
            free = None not in cells and not blocked.intersection(cells)
            known[to] = sum([COSTS.get(board.terrain(cell), 1) for cell in cells]) if free else None
        return known[to]

    return step_cost
