"""What a figure's action phases let it do. A figure with one phase has rules of its own."""

load("figures.star", "has_one_phase", "movement")
load("options.star", "EARLY_COUNTER", "MORE_COUNTERS", "ORDER", "TURN_COST")

# For a figure with one phase.
GUARDED_MOVE = 3
RAM_PENALTY = 2
LONGEST_PUSH = 2

def third(figure):
    return (movement(figure) + 2) // 3

def move_points(figure):
    """The points for its next move."""
    if "entangled" in figure.effects:
        return 0
    if has_one_phase(figure):
        if figure.moved:
            return 0
        if figure.struck:
            return third(figure)
    return figure.phases[0] if figure.phases else 0

def begin_move(figure):
    """A figure with one phase holds on to it, as it may still attack, ram or counter."""
    figure.left = move_points(figure)
    figure.moved = True
    if not has_one_phase(figure):
        figure.phases.pop(0)

def use_phase(figure):
    figure.left = 0
    return figure.phases.pop(0)

def lose_phases(figure):
    figure.phases = []
    figure.left = 0
    figure.struck = False

def can_strike(figure):
    if figure.spent and has_one_phase(figure) and (ORDER == "mixed" or figure.spent > third(figure)):
        return False
    return bool(figure.phases)

def strike_points(figure, phase):
    """The points that a phase has for a complex attack."""
    return figure.phases[phase] - (figure.spent if has_one_phase(figure) else 0)

def ram_points(figure):
    """How far it would push by giving its next phase to a ram."""
    if not figure.phases:
        return 0
    if has_one_phase(figure):
        return max(0, min(LONGEST_PUSH, figure.phases[0] - RAM_PENALTY - figure.spent))
    return figure.phases[0]

def can_counter(figure):
    if not figure.phases or (figure.countered and not MORE_COUNTERS):
        return False
    if not has_one_phase(figure) or not figure.spent:
        return figure.acted or EARLY_COUNTER
    if figure.turned:
        return figure.spent == TURN_COST
    return figure.spent <= GUARDED_MOVE
