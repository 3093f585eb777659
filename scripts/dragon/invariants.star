"""What must hold between actions, whatever the players do."""

load("damage.star", "CARDS", "DRAGON_SLAIN")
load("pieces.star", "COVER", "DRAGON", "HEROES", "PEASANTS")
load("players.star", "STARTING_COUNTERS")

def counters_add_up(g):
    return sum(g.score.values()) == STARTING_COUNTERS * len(g.players) + sum(g.flow.values())

def no_cup_is_in_debt(g):
    return min(g.score.values()) >= 0

def actions_come_from_bids(g):
    return all([budget.left >= 0 and budget.left + budget.spent == g.bids[seat] for seat, budget in g.actions.items()])

def no_peasant_is_lost(g):
    known = g.field.things("peasant") + g.belly + g.dead
    return g.round == 0 or len(known) == len(set(known)) == len(PEASANTS)

def no_card_is_lost(g):
    cards = [card for card in list(g.damage_deck) + g.wounds if card != DRAGON_SLAIN]
    return len(cards) == len(set(cards)) == len(CARDS) - 1

def every_character_is_on_the_table(g):
    return g.round == 0 or all([character in g.field for character in [DRAGON] + HEROES])

def prey_are_the_peasants_in_the_open(g):
    return g.field.things("prey") == [p for p in g.field.things("peasant") if not g.field.overlapping(p, COVER)]

def nobody_stands_in_a_fire(g):
    return not any([g.field.overlapping(fire, ["hero", "peasant"]) for fire in g.field.things("fire")])

def the_dragon_stands_on_no_hero(g):
    return DRAGON not in g.field or not g.field.overlapping(DRAGON, "hero")

INVARIANTS = [
    counters_add_up,
    no_cup_is_in_debt,
    actions_come_from_bids,
    no_peasant_is_lost,
    no_card_is_lost,
    every_character_is_on_the_table,
    prey_are_the_peasants_in_the_open,
    nobody_stands_in_a_fire,
    the_dragon_stands_on_no_hero,
]
