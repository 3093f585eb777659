"""Raising teams, and choosing who fights."""

load("@std/tables.star", "roll_on")
load("figures.star", "can_fight", "new_figure")
load("options.star", "BUDGET", "PURSE", "TEAMS", "TEAMS_EACH", "TEAM_SIZE", "TOTALS")
load("tables.star", "BASE", "KINDS")

def found_teams(g):
    """Teams whose totals are kept by player share one account."""
    g.teams = []
    for player in g.players:
        shared = new_account()
        for number in range(1, TEAMS_EACH + 1):
            g.teams.append(record(
                name = player if TEAMS_EACH == 1 else f"{player} team {number}",
                owner = player,
                figures = [],
                account = shared if TOTALS == "player" else new_account(),
            ))

def new_account():
    return record(won = 0, spent = 0, purse = PURSE)

def raise_team(g, team):
    for kind in rolled_kinds(g, team) if TEAMS == "rolled" else bought_kinds(team):
        recruit(g, team, kind)

def recruit(g, team, kind):
    figure = new_figure(g, kind, team)
    team.figures.append(figure)
    say(figure, "the", kind, "joins", team)

def rolled_kinds(g, team):
    times = 1 if len(g.players) == 2 else 2
    kinds = [roll_on(table) for _ in range(times) for table in roll_on(BASE)]
    if times == 1 and len(kinds) <= TEAM_SIZE:
        return kinds
    return ask_some(team.owner, "Keep which figures?", kinds, 1, min(TEAM_SIZE, len(kinds)), name = "keep")

def bought_kinds(team):
    kinds = []
    points = BUDGET
    while len(kinds) < TEAM_SIZE:
        offers = [kind for kind in KINDS.values() if kind.price <= points]
        if not offers:
            break
        kind = ask(team.owner, f"Hire whom, with {points} points?", offers + (["done"] if kinds else []), name = "hire")
        if kind == "done":
            break
        kinds.append(kind)
        points -= kind.price
    if not kinds:
        fail(f"a budget of {BUDGET} buys no figure; raise it")
    return kinds

def fit_figures(g, player):
    return [figure for team in g.teams if team.owner == player for figure in team.figures if can_fight(figure)]

def send_in(g, player):
    """A figure that rests saves its Stamina, so there is a choice only while one may run short."""
    fit = fit_figures(g, player)
    if len(fit) < 2 or all([figure.stamina - figure.rounds_fought >= g.rounds_left for figure in fit]):
        return fit
    return ask_some(player, "Who fights in this round?", fit, least = 1, name = "fighters")
