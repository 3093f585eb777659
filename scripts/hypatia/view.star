"""What the players see."""

load("bases.star", "deployment_area")
load("combat.star", "attack_bonuses", "defence_bonuses", "ready_to_attack", "surrounders")
load("pieces.star", "ahead", "field")

SHORTCUTS = {
    False: "auto: from now on, each piece that you move faces the nearest enemy.",
    True: "manual: from now on, you are asked for a facing after each move.",
}

def view(g, seat, question):
    asking = question.name if question else None
    moving = question.about if question and question.about else []
    return scene(
        show_board(
            g.board,
            tint = {cell: owner for owner in g.turns for cell in deployment_area(g, owner) + [g.bases[owner]]},
            links = links(g, asking, moving),
            extras = [show_shape(cell, "orange") for cell in moving],
        ),
        show_facts("Turn", {"round": g.turns.round, "player": g.turns.current, "points": g.points}),
        show_armies(g),
        asking in ["piece", "attack"] and show_attacks(g, g.turns.current),
        asking == "facing" and show_text("Shortcut", SHORTCUTS[g.auto_facing[g.turns.current]]),
    )

def links(g, asking, moving):
    """Lets a click on a neighbouring cell turn a piece towards it, and one on an enemy attack it."""
    if asking == "facing" and moving:
        return {g.board.direction(moving[0], near): [near] for near in g.board.neighbours(moving[0])}
    if asking == "attack":
        return {cell: [cell, ahead(g, cell)] for cell in ready_to_attack(g, g.turns.current)}
    return None

def show_armies(g):
    in_teams = len(set(g.teams.values())) < len(g.players)
    rows = {
        seat: {
            "team": g.teams[seat],
            "base": g.bases[seat] if seat in g.turns else "fallen",
            "field": len(field(g, seat)),
            "reserve": g.reserve[seat],
        }
        for seat in g.players
    }
    return show_table("Armies", rows, (["team"] if in_teams else []) + ["base", "field", "reserve"])

def show_attacks(g, seat):
    """Lists the attacks that a player could make now, with each side's bonus."""
    rows = []
    for cell in ready_to_attack(g, seat):
        target = ahead(g, cell)
        attackers = surrounders(g, seat, target)
        bonuses = [attack_bonuses(g, attackers, target), defence_bonuses(g, attackers, target)]
        rows.append([cell, target] + [signed(sum(side.values())) for side in bonuses])
    return show_table("Attacks", rows, ["piece", "target", "attack", "defence"]) if rows else None

def signed(number):
    return "+%d" % number if number >= 0 else str(number)
