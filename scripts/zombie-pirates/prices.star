"""Rules 2, 14 and 24: the commodities, and how their prices move."""

load("sea.star", "DISTANCE", "PORTS")

WINE = param("wine_base", 4, doc = "The lowest price of wine")
SPICES = param("spices_base", 5, doc = "The lowest price of spices")
SILK = param("silk_base", 6, doc = "The lowest price of silk")

def both_dice(pivot):
    faces = rolls("2d6")
    if faces == [pivot, pivot]:
        return "reset"
    if min(faces) > pivot:
        return "up"
    return "down" if max(faces) <= pivot else "steady"

def one_die(pivot):
    face = roll("d6")
    if face == pivot:
        return "reset"
    return "up" if face > pivot else "down"

def either_die(pivot):
    faces = rolls("2d6")
    if pivot in faces:
        return "reset"
    return "up" if max(faces) > pivot else "steady"

COMMODITIES = {
    "wool":   record(base = 2,      ports = 4, textile = True,  check = both_dice,  pivot = 3),
    "cotton": record(base = 3,      ports = 4, textile = True,  check = either_die, pivot = 4),
    "wine":   record(base = WINE,   ports = 3, textile = False, check = one_die,    pivot = 3),
    "spices": record(base = SPICES, ports = 3, textile = False, check = one_die,    pivot = 2),
    "silk":   record(base = SILK,   ports = 4, textile = True,  check = both_dice,  pivot = 2),
    "glass":  record(base = 7,      ports = 3, textile = False, check = either_die, pivot = 3),
}

PRICE_FACES = {name: tuple([row.base * n for n in range(1, 7)]) for name, row in COMMODITIES.items()}
TRADES = [name for name, row in COMMODITIES.items() for _ in range(row.ports)]
assert len(TRADES) == len(PORTS), "the commodities' ports must add up to the ports on the map"

def price_die(commodity):
    return die(PRICE_FACES[commodity], commodity, commodity = commodity)

def deal_prices():
    """Returns a rolled price die for each port."""
    dice = [price_die(commodity) for commodity in shuffled(TRADES)]
    rolls(dice)
    return dict(zip(PORTS, dice))

def price_check(commodity):
    """Rolls for a commodity's price: up, down, reset or steady."""
    row = COMMODITIES[commodity]
    return row.check(row.pivot)

def check_market(g, port):
    price = g.prices[port]
    change = price_check(price.commodity)
    if change == "up":
        price.tip_up()
    elif change == "down":
        price.tip_down()
    elif change == "reset":
        price.face = price.lowest
    say("The price of", price.commodity, "at", port, "is", change, "at", price.value)

def ports_with_news(g):
    """Returns the other ports whose markets the player can afford to check before sailing."""
    distance = DISTANCE[g.port]
    return [port for port in PORTS if distance[port] <= g.tokens and port != g.port and port not in g.checked]

def buy_news(g):
    distance = DISTANCE[g.port]
    port = ask(g.player, "Check which market, for a token a route?", ports_with_news(g), name = "news")
    g.tokens -= distance[port]
    g.checked.append(port)
    check_market(g, port)

def check_on_arrival(g):
    if g.port in g.checked:
        g.checked.remove(g.port)
    else:
        check_market(g, g.port)
