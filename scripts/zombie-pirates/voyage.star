"""Rules 23 and 25: selling cargo, and sailing on."""

load("dice.star", "is_cargo")
load("fleet.star", "captain_adds", "captain_could_add", "choose_flagship", "crew_value", "discard_ship", "give_order", "lose", "ship_of", "speed")
load("prices.star", "COMMODITIES")

SCRAP_PRICE = 1
SELL_AT_BASE = param("sell_at_base", False, doc = "A variant of ours: a port goes on buying at its lowest price")

def cargo(g):
    return [d for ship in g.ships for d in ship.aboard if is_cargo(d)]

def unit_price(g, d):
    """Returns what this port pays for each unit of a cargo die."""
    price = g.prices[g.port]
    if d.kind != price.commodity:
        return SCRAP_PRICE
    dealer = "Merchant Taylor" if COMMODITIES[d.kind].textile else "Veteran Trader"
    return price.value + sum([crew_value(ship, dealer) for ship in g.ships]) + captain_adds(g, ship_of(g, d), "price")

def sale_options(g, buying):
    """The port's own commodity sells largest die first; any other die may go at any time."""
    price = g.prices[g.port]
    dice = cargo(g)
    wanted = [d for d in dice if d.kind == price.commodity and buying]
    largest = max([d.value for d in wanted]) if wanted else 0
    options = [d for d in wanted if d.value == largest] + [d for d in dice if d.kind != price.commodity]
    if any([captain_could_add(g, ship_of(g, d)) for d in wanted]):
        options.append("Captain's order")
    return options

def sell_cargo(g):
    price = g.prices[g.port]
    buying = True  # even at its base price, a port buys one die
    while cargo(g):
        offer = "pays %d for" % price.value if buying else "wants no more"
        prompt = "Sell what? %s %s %s, and %s%d for the rest" % (g.port, offer, price.commodity, "" if buying else "pays ", SCRAP_PRICE)
        choice = ask_optional(g.player, prompt, sale_options(g, buying), "done", name = "sell")
        if not choice:
            break
        if choice == "Captain's order":
            give_order(g, "price")
        else:
            sell(g, choice)
            if choice.kind == price.commodity:
                buying = SELL_AT_BASE or price.value > price.lowest
    if g.captains_order == "price":
        g.captains_order = "spent"  # it holds for one port

def sell(g, d):
    each = unit_price(g, d)
    g.florins += each * d.value
    say(d, "sells:", d.value, "at", each, "makes", each * d.value)
    lose(g, ship_of(g, d), d)
    if d.kind == g.prices[g.port].commodity:
        g.prices[g.port].tip_down()

def can_sail_on(g):
    return any([speed(g, ship) + captain_could_add(g, ship) > g.routes_sailed for ship in g.ships])

def slow_ships(g):
    return [ship for ship in g.ships if speed(g, ship) <= g.routes_sailed]

def leave_slow_ships(g):
    slow = slow_ships(g)
    only_hope = len(slow) == len(g.ships)
    for ship in slow:
        if speed(g, ship) + captain_could_add(g, ship) > g.routes_sailed and (only_hope or wants_speed(g)):
            give_order(g, "speed")
        else:
            say(ship, "can go no further, and is discarded with all aboard")
            discard_ship(g, ship)
    if not g.flagship:
        choose_flagship(g)

def wants_speed(g):
    return ask_yes_no(g.player, "Use the Captain to keep his ship with the fleet?", name = "speed")
