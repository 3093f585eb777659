"""Positions for the scenarios. Each die comes from the bag or its market, so none is made or lost."""

load("../dice.star", "ENDS", "FOR_SALE")
load("../fleet.star", "fleet_dice", "launch")
load("../markets.star", "market_for")
load("../prices.star", "price_die")

def the(g, name):
    """Finds one of the dice in play by its name."""
    return [d for d in g.quay + fleet_dice(g) if d.name == name][0]

def unpack(g):
    """Returns the stock of every market."""
    return [market_for(g, kind).stock for kind in FOR_SALE]

def take(g, name, face = None):
    for zone in [g.supply.bag] + unpack(g):
        for d in list(zone):
            if d.name == name:
                d.face = face or d.face
                return zone.remove(d)
    fail("no die is called", name)

def port(g, name, commodity, price):
    g.prices[name] = price_die(commodity)
    g.prices[name].face = price

def ship(g, speed, hold, aboard = {}, bow = None, stern = None):
    """Adds a ship, of basic dice unless others are named. The first is the flagship."""
    n = 2 * len(g.ships)
    bow = take(g, bow or "basic %d" % (n + 1), ENDS["bow", speed])
    stern = take(g, stern or "basic %d" % (n + 2), ENDS["stern", hold])
    launch(g, bow, stern).aboard = [take(g, name, face) for name, face in aboard.items()]
    g.flagship = g.ships[0]

def quay(g, dice):
    g.quay.extend([take(g, name, face) for name, face in dice.items()])

def only_in_bag(g, bag, discards = []):
    """Leaves just these dice to draw. The basic dice that are not named go to the ship market."""
    bag, discards = [take(g, name) for name in bag], [take(g, name) for name in discards]
    market_for(g, "ship").stock.put_all(g.supply.bag.remove_all())
    g.supply.bag.put_all(bag)
    g.supply.discards.put_all(discards)

def names(dice):
    return sorted([d.name for d in dice])

def row(g, kind):
    stall = g.markets[kind]
    return [(d.name, price) for d, price in zip(stall.row, stall.prices)]
