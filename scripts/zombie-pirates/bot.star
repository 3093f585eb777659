"""Two bots. The trader pays its way in florins; the gambler pays in zombies, and hires ninjas."""

load("@std/bags.star", "contents")
load("@std/market.star", "affordable", "price_of")
load("dice.star", "is_cargo")
load("fleet.star", "bulk", "ninja_strength", "room", "score")
load("prices.star", "COMMODITIES")
load("sea.star", "DISTANCE", "PORTS")
load("voyage.star", "cargo", "slow_ships")

GOAL = param("bot_goal", 300, doc = "The score with which the bots retire")
MOST_CARGO_DICE = 5
SAFE_MARGIN = 4  # zombie dice beyond the ninjas' strength that the gambler will risk
RESERVE = 10  # florins that are not spent on drawing for more ships
CHEAP_PRICE = 7  # the most that a starting purse can well pay for a unit of cargo
MARKUP = 3  # what a die's position in the market may add to its price
NEARBY = 3  # routes

def spare_hold(g):
    """Estimates the hold that is left once the quay's ships are built and its dice loaded."""
    bows = [d for d in g.quay if d.kind == "ship" and d.face.end == "bow"]
    sterns = sorted([d.value for d in g.quay if d.kind == "ship" and d.face.end == "stern"], reverse = True)
    waiting = sum([bulk(d) for d in g.quay if d.kind == "ninja" or is_cargo(d)])
    return sum([room(g, ship) for ship in g.ships]) + sum(sterns[:len(bows)]) - waiting

def exposure(g):
    """Returns how many more zombie dice there are than the ninjas can take."""
    waiting = sum([d.value for d in g.quay if d.kind == "ninja"])
    return g.zombie_pool - waiting - sum([ninja_strength(ship) for ship in g.ships])

def wanted_kinds(g):
    """Ninjas when threatened; cargo until the bag has enough, or when this port's is dearer."""
    if spare_hold(g) < 1:
        return []
    local = g.prices[g.port].commodity
    owned = [d for d in contents(g.supply) + g.quay + cargo(g) if is_cargo(d)]
    as_good = [d for d in owned if COMMODITIES[d.kind].base >= COMMODITIES[local].base]
    return (["ninja"] if owned and exposure(g) >= SAFE_MARGIN else []) + ([local] if len(as_good) < MOST_CARGO_DICE else [])

def bargains(g, kind):
    stall = g.markets[kind]
    dice = [d for d in affordable(stall, g.florins) if bulk(d) <= spare_hold(g)]
    return sorted(dice, key = lambda d: price_of(stall, d) / d.value)

def shopping_list(g):
    laid_out = [kind for kind, stall in g.markets.items() if stall.is_open]
    return [kind for kind in wanted_kinds(g) if kind not in laid_out or bargains(g, kind)]

def fit_out(g, options, draws):
    draws = [draw for draw in draws if draw in options]
    if "assemble" not in options:
        return (draws + [way for way in ("zombie draw", "reroll", "give up") if way in options])[0]
    stored = contents(g.supply)
    if draws and spare_hold(g) > 0 and any([is_cargo(d) for d in stored]):
        return draws[0]
    if "buy" in options and shopping_list(g):
        return "buy"
    if draws and g.florins > RESERVE and any([d.kind == "ship" for d in stored]):
        return draws[0]
    return "assemble"

def routes_to(g, port):
    return DISTANCE[g.port][port] or 2  # out and back

def appeal(g, port):
    """Rates a port by what the cargo would fetch there or, with none, by what could be bought."""
    price = g.prices[port]
    if cargo(g):
        worth = price.value * sum([d.value for d in cargo(g) if d.kind == price.commodity])
    else:
        worth = price.lowest if price.value + MARKUP <= g.florins else 0
    return worth / (1 + routes_to(g, port))

def sail(g, question):
    if "stop" in question.options and (not cargo(g) or slow_ships(g)):
        return "stop"
    target = max(PORTS, key = lambda port: appeal(g, port))
    return min([port for port in question.options if port != "stop"], key = lambda port: DISTANCE[port][target])

def start(g, question):
    def promise(port):
        price = g.prices[port]
        return price.lowest - max(0, price.value - CHEAP_PRICE)

    return max(PORTS, key = promise)

def sell(g, question):
    """Sells what the port trades, and dumps what no port nearby does."""
    nearby = [g.prices[port].commodity for port in PORTS if 0 < DISTANCE[g.port][port] <= NEARBY]
    for d in question.options:
        if type(d) == "die" and (d.kind == g.prices[g.port].commodity or d.kind not in nearby and g.routes_sailed > 1):
            return d
    return "done"

LOSSES = ["nothing", "ninja", "timber", "load", "ship", "flagship"]  # from the cheapest to the dearest

def loss(g, option):
    """Returns what a way to fight zombies gives up."""
    if type(option) == "string":
        return "nothing"
    if option.kind != "ship":
        return "ninja" if option.kind == "ninja" else "load"
    if option.value > 1:
        return "timber"
    return "flagship" if option in (g.flagship.bow, g.flagship.stern) else "ship"

def defend(g, question):
    return min(question.options, key = lambda option: LOSSES.index(loss(g, option)))

def largest(g, question):
    return max([d for d in question.options if type(d) == "die"], key = lambda d: d.value)

def shipyard(g, question):
    dice = [d for d in question.options if type(d) == "die"]
    return dice[0] if dice else "done"

PLAYS = {
    "difficulty": lambda g, question: "Standard",
    "start": start,
    "market": lambda g, question: shopping_list(g)[0] if shopping_list(g) else question.options[0],
    "buy": lambda g, question: (bargains(g, question.about) + ["nothing"])[0],
    "bow": largest,
    "stern": largest,
    "flagship": lambda g, question: question.options[-1 if g.flagship else 0],
    "sail": sail,
    "defend": defend,
    "tokens": lambda g, question: question.most,
    "sell": sell,
    "shipyard": shipyard,
    "retire": lambda g, question: "retire" if score(g) >= GOAL or exposure(g) > 2 * SAFE_MARGIN else "again",
}

def play(g, question, draws):
    if question.name == "fit out":
        return fit_out(g, question.options, draws)
    return PLAYS[question.name](g, question) if question.name in PLAYS else question.options[0]

def trader(g, question):
    return play(g, question, ["token draw", "florin draw"])

def gambler(g, question):
    return play(g, question, (["zombie draw"] if exposure(g) < SAFE_MARGIN else []) + ["token draw", "florin draw"])

BOTS = [trader, gambler]
