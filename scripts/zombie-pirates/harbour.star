"""Rules 26 to 29: the shipyard, experience and wages at the last port."""

load("dice.star", "same_end")
load("fleet.star", "discard_ship", "lose", "ship_of")

UPGRADE_COST = param("upgrade_cost", 1, doc = "Florins to tip a ship die up")
UPGRADE_AT_VALUE = param("upgrade_at_value", False, doc = "Tipping a ship die up costs its value instead")
YARD_PROMPT = "Tip up a ship die for %s, or let a ship go?" % ("its value" if UPGRADE_AT_VALUE else UPGRADE_COST)

# A roll succeeds if the die that counts shows the crew member's value plus the margin, or more.
EXPERIENCE = {
    "Captain":         record(dice = "2d6", counts = min, margin = 1),
    "Ninja Master":    record(dice = "2d6", counts = min, margin = 1),
    "Veteran Trader":  record(dice = "1d6", counts = max, margin = 1),
    "Merchant Taylor": record(dice = "2d6", counts = max, margin = 2),
    "Navigator":       record(dice = "1d6", counts = max, margin = 2),
    "Bosun":           record(dice = "2d6", counts = max, margin = 3),
    "ninja":           record(dice = "2d6", counts = max, margin = 0),
}

def upgrade_cost(d):
    return d.value if UPGRADE_AT_VALUE else UPGRADE_COST

def can_upgrade(g, d):
    better = [face for face in d.faces if type(face) == "record" and face.end == d.face.end and face.value > d.value]
    return better and upgrade_cost(d) <= g.florins

def yard_label(option):
    return "let go " + option.name if type(option) == "record" else getattr(option, "name", option)

def visit_shipyard(g):
    tipped = []
    while g.ships:
        dice = [d for ship in g.ships for d in (ship.bow, ship.stern) if d not in tipped and can_upgrade(g, d)]
        choice = ask(g.player, YARD_PROMPT, ["done"] + dice + g.ships, label = yard_label, name = "shipyard")
        if choice == "done":
            return
        if choice in g.ships:
            discard_ship(g, choice)
        else:
            g.florins -= upgrade_cost(choice)
            choice.tip_up(among = same_end(choice))
            say(choice, "tips up to", choice.face)
            tipped.append(choice)

def hands(g):
    """Returns the crew and the ninjas of the whole fleet."""
    return [d for ship in g.ships for d in ship.aboard if d.kind in ("crew", "ninja")]

def roll_experience(g, d):
    test = EXPERIENCE["ninja" if d.kind == "ninja" else d.name]
    faces = rolls(test.dice)
    if test.counts(faces) >= d.value + test.margin:
        improve(g, d)
    elif max(faces) < d.value and pupils(g, d):
        say(d, "teaches")
        improve(g, ask_if_choice(g.player, "Who learns from the %s?" % d.name, pupils(g, d), name = "pupil"))
    else:
        say(d, "learns nothing")

def pupils(g, teacher):
    if teacher.name == "Captain":
        return [d for d in hands(g) if d.kind == "crew" and d != teacher]
    if teacher.name == "Ninja Master":
        return [d for d in ship_of(g, teacher).aboard if d.kind == "ninja"]
    return []

def improve(g, d):
    if d.tip_up():
        say(d, "improves to", d.value)
    else:
        g.tokens += 1
        say(d, "can be no better, and earns a fortune token")

def pay_wages(g, owed, prompt):
    """Lets the player pay any of those who are owed, and returns the rest."""
    owed = list(owed)
    while owed:
        everyone = ["everyone"] if len(owed) > 1 and sum([d.value for d in owed]) <= g.florins else []
        choice = ask_optional(g.player, prompt, everyone + [d for d in owed if d.value <= g.florins], "done", name = "wages")
        if not choice:
            break
        for d in list(owed) if choice == "everyone" else [choice]:
            g.florins -= d.value
            say(d, "is paid", d.value)
            owed.remove(d)
    return owed

def dismiss(g, unpaid):
    # Ninjas first: the hold that they free may make up for a Bosun who leaves.
    for d in sorted(unpaid, key = lambda d: d.kind != "ninja"):
        say(d, "is not paid, and leaves")
        lose(g, ship_of(g, d), d)
