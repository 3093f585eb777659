"""What must hold between phases."""

load("@std/bags.star", "contents")
load("dice.star", "BASIC", "FOR_SALE", "ZOMBIE_DICE")
load("fleet.star", "fleet_dice", "room")

def each_die_is_in_one_place(g):
    dice = contents(g.supply) + g.quay + fleet_dice(g) + [d for stall in g.markets.values() for d in stall.stock]
    return len(dice) == len(set(dice)) == len(BASIC) + sum([len(FOR_SALE[kind]) for kind in g.markets])

def zombies_are_conserved(g):
    return g.zombie_box + g.zombie_pool == ZOMBIE_DICE

def nothing_is_overspent(g):
    return min(g.florins, g.tokens, g.zombie_box, g.zombie_pool) >= 0

def dice_in_play_show_values(g):
    return all([d.value != None for d in g.quay + fleet_dice(g)])

def ships_have_a_bow_and_a_stern(g):
    return all([ship.bow.face.end == "bow" and ship.stern.face.end == "stern" for ship in g.ships])

def loads_fit_their_holds(g):
    return all([room(g, ship) >= 0 for ship in g.ships])

def the_flagship_is_in_the_fleet(g):
    return g.flagship == None or g.flagship in g.ships

INVARIANTS = [
    each_die_is_in_one_place,
    zombies_are_conserved,
    nothing_is_overspent,
    dice_in_play_show_values,
    ships_have_a_bow_and_a_stern,
    loads_fit_their_holds,
    the_flagship_is_in_the_fleet,
]
