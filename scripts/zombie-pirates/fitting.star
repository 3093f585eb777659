"""Rules 7 to 10: drawing and rolling dice. They wait on the quay until the fleet is assembled."""

load("@std/bags.star", "draw_up_to", "left_to_draw", "refill", "set_aside")
load("dice.star", "DRAWS")
load("fleet.star", "disband", "discard_dice", "excess", "fleet_dice", "ship_of")

FORTUNE_RETURNS = param("fortune_returns", False, doc = "A cashed fortune die can be drawn again in the same turn")

def reroll_payments(g):
    ways = ["token"] if g.tokens else []
    if g.zombie_box:
        ways.append("zombie")
    return ways

def draw_options(g):
    if not left_to_draw(g.supply):
        return []
    options = ["florin draw"] if g.florins else []
    if g.tokens:
        options.append("token draw")
    if g.zombie_box:
        options.append("zombie draw")
    return options

def pay(g, way):
    if way == "florin":
        g.florins -= 1
    elif way == "token":
        g.tokens -= 1
    else:
        add_zombies(g, 1)

def add_zombies(g, n):
    g.zombie_box -= n
    g.zombie_pool += n
    say("The zombie pool grows to", g.zombie_pool)

def draw_dice(g, n):
    """Draws and rolls n dice. Each that the bag cannot give is a fortune token."""
    drawn = draw_up_to(g.supply, n)
    refill(g.supply)
    if len(drawn) < n:
        g.tokens += n - len(drawn)
        say("The bag is empty. Fortune tokens instead:", n - len(drawn))
    g.quay.extend(drawn)
    for d in drawn:
        roll_out(g, d)

def roll_out(g, d):
    """Rolls a die until it shows a value, drawing more dice for each @."""
    while d.roll() in DRAWS:
        draw_dice(g, DRAWS[d.face])

def reroll(g):
    d = ask_if_choice(g.player, "Roll which die again, for a token or a zombie?", g.quay + fleet_dice(g), name = "reroll")
    pay(g, ask_if_choice(g.player, "Pay with what?", reroll_payments(g), name = "payment"))
    if d not in g.quay:
        unload(g, d)
    roll_out(g, d)

def unload(g, d):
    """Brings a die back to the quay. A ship cannot spare its bow or stern, so it is broken up."""
    ship = ship_of(g, d)
    if d.kind == "ship":
        say(ship, "is broken up")
        g.quay.extend(disband(g, ship))
    else:
        ship.aboard.remove(d)
        g.quay.extend([d] + excess(g, ship))

def rearrange(g):
    unload(g, ask_if_choice(g.player, "Bring which die back to the quay?", fleet_dice(g), name = "unload"))

def fortune_dice(g):
    return [d for d in g.quay if d.kind == "fortune"]

def cash(g, d):
    g.quay.remove(d)
    if FORTUNE_RETURNS:
        discard_dice(g, [d])
    else:
        set_aside(g.supply, d)
    g.tokens += d.value
    say(d, "gives fortune tokens:", d.value)

def cash_fortune(g):
    cash(g, ask_if_choice(g.player, "Cash which fortune die?", fortune_dice(g), name = "cash"))
