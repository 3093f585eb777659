"""Rules 11 and 12: buying dice."""

load("@std/market.star", "affordable", "buy_from", "close_market", "market", "open_market", "price_track")
load("dice.star", "FOR_SALE", "make_dice")

BASE_PRICE = param("base_price", 2, doc = "Where the base markers of ship, ninja, crew and fortune dice start")
TOP_BASE_PRICE = param("top_base_price", 50, doc = "Where the base markers' track ends")

EQUIPMENT = ["ship", "ninja", "crew", "fortune"]
BASE_PRICES = tuple(range(BASE_PRICE, TOP_BASE_PRICE + 1))

def set_up_markets(g):
    g.markets = {}
    g.base = {kind: price_track(BASE_PRICES) for kind in EQUIPMENT}

def market_for(g, kind):
    """Returns the market of one kind. Its dice stay in the box until it is first visited."""
    if kind not in g.markets:
        g.markets[kind] = market(make_dice(kind, FOR_SALE[kind]), kind)
    return g.markets[kind]

def roll_stock(stall):
    """Rolls a market's unbought dice, and returns those that are for sale."""
    rolls(stall.stock)
    return [d for d in stall.stock if d.value != None]

def lay_out_equipment(stall, base):
    row = sorted(roll_stock(stall), key = lambda d: (d.value, d.grade))
    open_market(stall, row, lambda d, position: base + position)

def lay_out_cargo(stall, port_price):
    row = sorted(roll_stock(stall), key = lambda d: (-d.value, d.grade))
    open_market(stall, row, lambda d, position: (port_price + position) * d.value)

def markets_here(g):
    return [g.prices[g.port].commodity] + EQUIPMENT

def go_shopping(g):
    kind = ask(g.player, "Which market?", markets_here(g), name = "market")
    stall = market_for(g, kind)
    if not stall.is_open:
        if kind in EQUIPMENT:
            lay_out_equipment(stall, g.base[kind].price)
        else:
            lay_out_cargo(stall, g.prices[g.port].value)
    buy(g, stall)

def buy(g, stall):
    offers = affordable(stall, g.florins)
    if not offers:
        say("The", stall, "market has nothing that you can afford")
        return
    d = ask_optional(g.player, "Buy which die?", offers, "nothing", name = "buy", about = stall.name)
    if d:
        price = buy_from(stall, d)
        say(d, "showing", d.face, "costs", price)
        g.florins -= price
        g.quay.append(d)

def close_markets(g):
    for stall in g.markets.values():
        if stall.is_open:
            close_market(stall)
