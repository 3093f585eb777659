"""Fleets: where they may sail, who holds a zone, and battles and raids at sea."""

load("geography.star", "NARROWS", "NARROWS_OF", "SEA_LANES", "STRAITS")
load("units.star", "fighters", "occupier", "place", "roll_dice", "suffer")

RAIDS = param("raids", False, doc = "Small fleets may hit and run")
RAID_SIZE = param("raid_size", 2, doc = "Most ships in a raid")
LOSER_DAMAGE = param("loser_damage", 150, doc = "Percent of the winner's roll that the loser of a sea battle loses")
WINNER_DAMAGE = param("winner_damage", 50, doc = "Percent of the loser's roll that the winner of a sea battle loses")

def ships_in(units, zone):
    return [ship for ship in units if ship.at == zone]

def zones_of(ships):
    return set([ship.at for ship in ships if ship.kind.attacks])

def may_pass(g, seat, narrows):
    """A strait is open unless another state stands on it. A canal is open only to its holder."""
    if narrows in STRAITS:
        return occupier(g, narrows) in (None, seat)
    return narrows in g.canals and g.holder[narrows] == seat

def lanes(g, seat, zone):
    zones = list(SEA_LANES[zone])
    for narrows in NARROWS_OF[zone]:
        if may_pass(g, seat, narrows):
            zones += [beyond for beyond in NARROWS[narrows] if beyond != zone and beyond not in zones]
    return zones

def may_split(state, to):
    """Whether a state has the Fleet HQs to be in one zone as well as all those that it is in now."""
    zones = zones_of(state.navy)
    return to in zones or len(zones) < state.fleet_hqs

def voyages(g, state, fleet):
    zone = fleet[0].at
    left_behind = len(fleet) < len([ship for ship in state.navy if ship.at == zone and ship.kind.attacks])
    return [to for to in lanes(g, state.name, zone) if not left_behind or may_split(state, to)]

def sail(g, state, fleet, to):
    """Moves some or all of a fleet, and returns the ships that went."""
    zone = fleet[0].at
    if len(fleet) > 1 and may_split(state, to):
        fleet = ask_some(state.name, "Which ships sail?", fleet, least = 1, name = "ships", about = to)
    for ship in fleet:
        place(g, ship, to)
    settle(g, zone)
    settle(g, to)
    return fleet

def settle(g, zone):
    """A zone is held only while its holder has warships there. Failing that, a fleet that is alone there takes it."""
    navies = [ship.owner for ship in g.stacks.get(zone, []) if ship.kind.attacks]
    if g.holder[zone] not in navies:
        g.holder[zone] = navies[0] if len(set(navies)) == 1 else None
        if g.holder[zone]:
            say(g.holder[zone], "holds the", zone)

def rivals_in(g, seat, zone):
    return list(set([ship.owner for ship in g.stacks[zone] if ship.owner != seat]))

def sea_battle(g, fleet, rival, bonus = 0):
    """The higher total takes the zone, unless a third state holds it."""
    zone = fleet[0].at
    enemy = ships_in(g.states[rival].navy, zone)
    ours, theirs = sum(roll_dice(fleet, bonus)), sum(roll_dice(enemy))
    say(fleet[0].owner, "rolls", ours, "against", theirs, "for", rival, "in the", zone)
    if ours == theirs:
        return
    winners, losers = (fleet, enemy) if ours > theirs else (enemy, fleet)
    if g.holder[zone] in (None, losers[0].owner):
        g.holder[zone] = winners[0].owner
        say(winners[0].owner, "takes the", zone)
    suffer(g, losers, round(max(ours, theirs) * LOSER_DAMAGE / 100))
    suffer(g, winners, round(min(ours, theirs) * WINNER_DAMAGE / 100))
    settle(g, zone)

def may_raid(fleet):
    return RAIDS and len(fleet) <= RAID_SIZE

def raid(g, fleet, rival, bonus = 0):
    """Only one warship fires back. Each side loses the other's roll, and nobody wins the zone."""
    zone = fleet[0].at
    enemy = ships_in(g.states[rival].navy, zone)
    ours, theirs = sum(roll_dice(fleet, bonus)), sum(roll_dice(fighters(enemy)[:1]))
    say(fleet[0].owner, "raids", rival, "in the", zone, "for", ours, "and takes", theirs)
    suffer(g, enemy, ours)
    suffer(g, fleet, theirs)
    settle(g, zone)

def fleet_orders(g, state, fleet):
    """What a fleet could do, as pairs of a verb and a rival or a zone."""
    rivals = rivals_in(g, state.name, fleet[0].at)
    fights = [(verb, rival) for verb in (["attack", "raid"] if may_raid(fleet) else ["attack"]) for rival in rivals]
    return fights + [("sail to", to) for to in voyages(g, state, fleet)]
