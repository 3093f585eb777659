"""Fights: who takes part, what they add to the dice, and who falls."""

load("pieces.star", "ahead", "field", "holds_enemy", "send_to_reserve")

FLANKING_BONUS = param("flanking_bonus", 1, doc = "Added for each attacker that the target does not face")
SUPPORT_BONUS = param("support_bonus", 1, doc = "Added for each piece that supports the target")
HILL_BONUS = param("hill_bonus", 1, doc = "Added for fighting from a hill's centre")
COMBAT_DIE = param("combat_die", "d6", doc = "What each side rolls in a fight")

def ready_to_attack(g, seat):
    """Lists a player's pieces that face an enemy."""
    return [cell for cell in field(g, seat) if holds_enemy(g, ahead(g, cell), seat)]

def targets(g, pieces, seat):
    """Lists the enemies that these pieces face."""
    board = g.board
    faced = [board.step(cell, board[cell].facing) for cell in pieces]
    others = [cell for cell in faced if cell and board[cell] and board[cell].owner != seat]  # seldom any, which spares many calls
    return list(set([cell for cell in others if holds_enemy(g, cell, seat)])) if others else []

def lead_attacker(g, seat, target):
    """Returns the piece that falls if an attack on the target fails. The player chooses, unless the target faces one."""
    attackers = surrounders(g, seat, target)
    if ahead(g, target) in attackers:
        return ahead(g, target)
    return ask_if_choice(seat, "Attack %s with which piece?" % target, attackers, name = "attacker", about = [target])

def fight(g, attacker):
    """Settles one attack. If the target falls, it returns the emptied cell and the attackers."""
    seat, target = g.board[attacker].owner, ahead(g, attacker)
    attackers = surrounders(g, seat, target)
    say(seat, "attacks", target, "from", ", ".join(attackers))
    attack = roll_total(seat, "attack:", attack_bonuses(g, attackers, target))
    defence = roll_total(g.board[target].owner, "defence:", defence_bonuses(g, attackers, target))
    track("attack less defence", attack - defence)
    if attack > defence:
        fall(g, target)
        return record(cell = target, attackers = attackers)
    if attack < defence:
        faced = ahead(g, target)
        fall(g, faced if faced in attackers else attacker)
    else:
        say("A tie: nobody falls")
    return None

def surrounders(g, seat, target):
    """Lists a player's pieces that face the target. They all attack as one."""
    return [cell for cell in own_pieces_round(g, target, seat) if ahead(g, cell) == target]

def flankers(g, attackers, target):
    return [cell for cell in attackers if cell != ahead(g, target)]

def supporters(g, target):
    """Lists the defender's pieces next to the target that face the same enemy as it does."""
    seat, faced = g.board[target].owner, ahead(g, target)
    if not holds_enemy(g, faced, seat):
        return []
    return [cell for cell in own_pieces_round(g, target, seat) if ahead(g, cell) == faced]

def has_high_ground(g, ours, theirs):
    return on_hilltop(g, ours) and not on_hilltop(g, theirs)

def attack_bonuses(g, attackers, target):
    return {
        "flanking": FLANKING_BONUS * len(flankers(g, attackers, target)),
        "hill": HILL_BONUS if has_high_ground(g, attackers, [target]) else 0,
    }

def defence_bonuses(g, attackers, target):
    return {
        "support": SUPPORT_BONUS * len(supporters(g, target)),
        "hill": HILL_BONUS if has_high_ground(g, [target], attackers) else 0,
    }

def roll_total(seat, side, bonuses):
    """Rolls for one side, and says the sum, such as "p1 attack: 4 + 1 flanking = 5"."""
    face = roll(COMBAT_DIE)
    total = face + sum(bonuses.values())
    words = [seat, side, face]
    for name, bonus in bonuses.items():
        if bonus:
            words += ["+" if bonus > 0 else "-", abs(bonus), name]
    if len(words) > 3:
        words += ["=", total]
    say(*words)
    return total

def fall(g, cell):
    say(g.board[cell].owner, "loses", cell)
    send_to_reserve(g, cell)

def own_pieces_round(g, cell, seat):
    return [near for near, piece in g.board.pieces(g.board.neighbours(cell)).items() if piece.owner == seat]

def on_hilltop(g, cells):
    return "hilltop" in [g.board.terrain(cell) for cell in cells]
