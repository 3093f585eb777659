"""Victory points, and what they buy."""

load("@std/tables.star", "roll_on")
load("figures.star", "ATTRIBUTES", "can_carry")
load("options.star", "BEST_ATTRIBUTE")
load("tables.star", "BEAST", "EQUIPMENT", "GREEN", "LARGEST_TEAM", "POINTS", "PRICES", "SPELLS")
load("teams.star", "recruit")

def award(g, victor):
    """Scores a round, and returns the points."""
    points = POINTS[g.event]
    sizes = [beast.kind.size for beast in g.entrants if beast.kind.beast]
    if any([size > victor.kind.size for size in sizes]):
        points += 1
        say("A beast larger than", victor, "was in the fight: +1")
    if any([size < victor.kind.size for size in sizes]):
        points -= 1
        say("A beast smaller than", victor, "was in the fight: -1")
    say(victor, "wins the round, and", victor.team, "scores", points)
    account = victor.team.account
    account.won += points
    account.purse += points

    # A player with several totals is judged by the best.
    g.score[victor.owner] = max(g.score[victor.owner], account.won)
    return points

def shop(g, team):
    """Lets a team spend until it is done. Spending does not lower its score."""
    account = team.account
    while account.purse >= min(PRICES.values()):
        wares = [ware for ware, price in PRICES.items() if price <= account.purse and is_wanted(team, ware)]
        prompt = f"What does {team.name} buy, with {account.purse} points?"
        ware = ask_optional(team.owner, prompt, wares, "done", name = "buy", about = team)
        if not ware:
            return
        account.purse -= PRICES[ware]
        account.spent += PRICES[ware]
        buy(g, team, ware)

def is_wanted(team, ware):
    if ware in ["figure", "beast"]:
        return len(team.figures) < LARGEST_TEAM
    return any([choices(figure, ware) for figure in team.figures])

def choices(figure, ware):
    """The items, attributes or spells that a figure could gain. A beast gains only attributes."""
    if ware == "attribute":
        return [name for name in ATTRIBUTES if getattr(figure, name) < BEST_ATTRIBUTE]
    if figure.kind.beast:
        return []
    if ware == "spell":
        return [spell for spell in SPELLS if spell not in figure.powers]
    return [item for item in EQUIPMENT if item not in figure.kit and can_carry(figure, kit_with(figure, item))]

def kit_with(figure, item):
    """A new item replaces the one in its slot."""
    return [old for old in figure.kit if old.slot != item.slot] + [item]

def buy(g, team, ware):
    if ware in ["figure", "beast"]:
        recruit(g, team, roll_on(GREEN if ware == "figure" else BEAST))
        return
    figure = ask(team.owner, "For whom?", [f for f in team.figures if choices(f, ware)], name = "buyer")
    choice = ask(team.owner, "Which?", choices(figure, ware), name = ware, about = figure)
    say(figure, "gains", choice)
    if ware == "item":
        figure.kit = kit_with(figure, choice)
    elif ware == "spell":
        figure.powers.append(choice)
    else:
        improve(figure, choice)

def improve(figure, attribute):
    if attribute == "swiftness":
        figure.swiftness += 1
    elif attribute == "speed":
        figure.speed += 1
    elif attribute == "stamina":
        figure.stamina += 1
    else:
        figure.strength += 1
