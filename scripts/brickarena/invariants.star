"""What must hold between any two phases."""

load("figures.star", "can_carry", "half", "last_turn")
load("options.star", "BASE_MOVE", "PURSE")

def figures(g):
    return [figure for team in g.teams for figure in team.figures]

def board_holds_the_fighters(g):
    return g.board.pieces() == {figure.at: figure for figure in g.fighters} and len(g.board.pieces()) == len(g.fighters)

def nobody_stands_in_a_pillar(g):
    return not any([g.board.terrain(figure.at) for figure in g.fighters])

def fighters_are_able(g):
    return all([f.health["head"] > 0 and f.health["body"] > 0 and g.turn <= last_turn(f) for f in g.fighters])

def nothing_is_overspent(g):
    return all([min([BASE_MOVE + f.swiftness - f.spent, f.fatigue, f.breaths] + f.health.values()) >= 0 for f in g.fighters if g.turn])

def no_phase_is_gained(g):
    return all([len(f.phases) <= half(f.speed) for f in g.fighters if g.turn])

def gear_comes_from_the_kit(g):
    return all([item in f.kit and f.health.get(item.slot) != 0 for f in g.fighters for item in f.gear])

def strength_limits_the_kit(g):
    return all([can_carry(figure, figure.kit) for figure in figures(g)])

def stamina_limits_the_rounds(g):
    return all([figure.rounds_fought <= figure.stamina for figure in figures(g)])

def points_are_conserved(g):
    accounts = [team.account for team in g.teams]
    return all([a.purse >= 0 and a.purse + a.spent == PURSE + a.won for a in accounts])

INVARIANTS = [
    board_holds_the_fighters,
    nobody_stands_in_a_pillar,
    fighters_are_able,
    nothing_is_overspent,
    no_phase_is_gained,
    gear_comes_from_the_kit,
    strength_limits_the_kit,
    stamina_limits_the_rounds,
    points_are_conserved,
]
