"""A bot that marches on an enemy base and fights whatever it meets."""

load("bases.star", "deployment_area", "next_enemy")
load("board.star", "COSTS")
load("combat.star", "attack_bonuses", "defence_bonuses", "surrounders")
load("movement.star", "destinations")
load("pieces.star", "ahead", "enemies_next_to", "field", "holds_enemy")
load("resupply.star", "landing_cells")

FAR = 999  # more points than any path costs

def besieger(g, question):
    """Sends its foremost pieces to the cells round the next enemy's base."""
    answer = ANSWERS.get(question.name)
    return answer(g, question) if answer else question.random()

def gates(g, seat):
    """Lists the five cells that a player must fill to take the next enemy's base."""
    return g.board.neighbours(g.bases[next_enemy(g, seat)])

def is_stalled(g, seat):
    """Says whether a player has too few pieces for a siege, and no room to bring on more."""
    return len(field(g, seat)) < len(gates(g, seat)) and not landing_cells(g, seat)

def make_plan(g, seat):
    """Returns the cells to hold, and how far each cell is from a goal."""
    hold = gates(g, seat)
    defender = next_enemy(g, seat)
    goals = [cell for cell in hold if not holds_enemy(g, cell, defender)]

    if is_stalled(g, seat):
        # Two stalled armies would wait for ever, so one goes home to clear the way.
        intruders = [enemy for cell in deployment_area(g, seat) for enemy in enemies_next_to(g, cell, seat)]
        if intruders and all([is_stalled(g, owner) for owner in set([g.board[cell].owner for cell in intruders])]):
            hold, goals = [], intruders
    return record(hold = hold, distance = g.board.reach(goals, FAR, cost = COSTS, blocked = "base"))

def best_destination(g, plan, cell):
    """Returns the cheapest of the cells nearest to a goal."""
    return cell if cell in plan.hold else min(destinations(g, cell), key = plan.distance.get)

def needs_turning(g, seat, cell):
    return not holds_enemy(g, ahead(g, cell), seat) and enemies_next_to(g, cell, seat)

def choose_piece(g, question):
    seat = question.seat
    pieces = [cell for cell in field(g, seat) if cell not in g.halted]
    if g.points:
        plan = make_plan(g, seat)
        for cell in sorted(pieces, key = plan.distance.get):
            if best_destination(g, plan, cell) != cell:
                return cell
    for cell in pieces:
        if needs_turning(g, seat, cell):
            return cell
    return "done"

def choose_destination(g, question):
    return best_destination(g, make_plan(g, question.seat), question.about[0])

def choose_facing(g, question):
    """Lets its pieces face for themselves. One that it turns faces an enemy, best of all on a gate or under attack."""
    seat, cell = question.seat, question.about[0]
    if "auto" in question.options:
        return "auto"
    enemies = enemies_next_to(g, cell, seat)
    if not enemies:
        return g.board[cell].facing

    def worth(enemy):
        return (enemy in gates(g, seat), len(surrounders(g, seat, enemy)), ahead(g, enemy) != cell)

    return g.board.direction(cell, max(enemies, key = worth))

def choose_attack(g, question):
    """Makes its best attack, unless the odds are against it."""

    def edge(cell):
        target = ahead(g, cell)
        attackers = surrounders(g, question.seat, target)
        return sum(attack_bonuses(g, attackers, target).values()) - sum(defence_bonuses(g, attackers, target).values())

    best = max([cell for cell in question.options if cell != "done"], key = edge)
    return best if edge(best) >= 0 else "done"

def choose_advance(g, question):
    plan = make_plan(g, question.seat)
    for cell in g.breach.attackers:
        if cell not in plan.hold and plan.distance[g.breach.cell] < plan.distance[cell]:
            return cell
    return "stay"

def choose_landing(g, question):
    return min([cell for cell in question.options if cell != "done"], key = make_plan(g, question.seat).distance.get)

ANSWERS = {
    "piece": choose_piece,
    "destination": choose_destination,
    "facing": choose_facing,
    "attack": choose_attack,
    "advance": choose_advance,
    "deploy": choose_landing,
}
