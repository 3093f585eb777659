"""Resupply: how many pieces come back from the reserve, and where."""

load("bases.star", "deployment_area", "forward")
load("pieces.star", "enemies_next_to", "field_count", "new_piece")

RESUPPLY_DICE = param("resupply_dice", "2d6", doc = "The roll for resupply")
ONE_PIECE_ROLL = param("one_piece_roll", 10, doc = "The least resupply roll that brings one piece")
TWO_PIECE_ROLL = param("two_piece_roll", 12, doc = "The least resupply roll that brings two")
FEW_PIECES = param("few_pieces", 4, doc = "With so few in the field, resupply is a rally")
RALLY_PENALTY = param("rally_penalty", 3, doc = "Taken from a rally's roll, along with the pieces in the field")
BLOCKADE = param("blockade", False, doc = "Our variant: nothing is resupplied next to an enemy")

def roll_resupply(g, seat):
    """Returns how many pieces a player may bring on."""
    rolled = roll(RESUPPLY_DICE)
    count = min(pieces_due(rolled, field_count(g, seat)), g.reserve[seat])
    if count:
        count = min(count, len(landing_cells(g, seat)))
    say(seat, "resupplies", count or "nothing")
    return count

def pieces_due(rolled, in_field):
    if in_field <= FEW_PIECES:
        return max(0, rolled - (RALLY_PENALTY + in_field))
    if rolled >= TWO_PIECE_ROLL:
        return 2
    return 1 if rolled >= ONE_PIECE_ROLL else 0

def landing_cells(g, seat):
    """Lists the free cells of a player's deployment area."""
    free = g.board.empty(deployment_area(g, seat))
    return [cell for cell in free if not enemies_next_to(g, cell, seat)] if BLOCKADE else free

def bring_on(g, seat, cell):
    g.reserve[seat] -= 1
    g.board[cell] = new_piece(seat, forward(g, seat))
