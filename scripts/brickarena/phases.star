"""What a figure's action phases let it do. A figure with one phase has rules of its own."""

load("options.star", "EARLY_COUNTER", "MORE_COUNTERS", "ORDER", "TURN_COST")

# For a figure with one phase.
GUARDED_MOVE = 3
RAM_PENALTY = 2
LONGEST_PUSH = 2

def move_points(figure):
    """The points for its next move."""
    if figure.one_phase:
        if figure.moved:
            return 0
        if figure.struck:
            return third(figure)
        if figure.countered:
            return min(GUARDED_MOVE, figure.points)
    return figure.phases[0] if figure.phases else 0

def third(figure):
    return (figure.points + 2) // 3

def is_guarded(figure):
    """A figure with one phase that has countered may still move a little, or else turn once."""
    return figure.one_phase and figure.countered

def turns_left(figure):
    """How many turns of 45 degrees it may still make in this move."""
    most = figure.left // TURN_COST
    if is_guarded(figure):
        return 0 if figure.spent else min(most, 1)
    return most

def begin_move(figure):
    """A figure with one phase holds on to it, as it may still attack, ram or counter."""
    if figure.one_phase:
        figure.left = move_points(figure)
        figure.moved = True
    else:
        figure.left = figure.phases.pop(0)

def begin_strike(figure):
    use_phase(figure)
    if figure.one_phase:
        figure.struck = True

def use_phase(figure):
    figure.left = 0
    figure.phases.pop(0)

def lose_phases(figure):
    figure.phases = []
    figure.left = 0
    figure.moved = True

def can_strike(figure):
    if figure.spent and figure.one_phase and (ORDER == "mixed" or figure.spent > third(figure)):
        return False
    return bool(figure.phases)

def ram_points(figure):
    """How far it would push by giving its next phase to a ram."""
    if not figure.phases:
        return 0
    if figure.one_phase:
        return max(0, min(LONGEST_PUSH, figure.phases[0] - RAM_PENALTY - figure.spent))
    return figure.phases[0]

def can_counter(figure):
    if not figure.phases or (figure.countered and not MORE_COUNTERS):
        return False
    if not figure.one_phase or not figure.spent:
        return figure.acted or EARLY_COUNTER
    if figure.turned:
        return figure.spent == TURN_COST
    return figure.spent <= GUARDED_MOVE
