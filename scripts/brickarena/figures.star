"""Figures, and what their four attributes give them."""

load("options.star", "BASE_MOVE", "BASE_TURNS", "FATIGUE")
load("tables.star", "NAMES")

ATTRIBUTES = ["swiftness", "speed", "stamina", "strength"]

def new_figure(g, kind, team):
    """A figure with no team is wild, and the rules move it."""
    return record(
        name = next_name(g) if team else "Worm",
        kind = kind,
        team = team,
        owner = team and team.owner,
        swiftness = kind.swiftness,
        speed = kind.speed,
        stamina = kind.stamina,
        strength = kind.strength,
        kit = list(kind.kit),
        powers = list(kind.powers),
        rounds_fought = 0,

        # In this round.
        at = None,
        facing = "n",
        health = {},
        gear = [],  # what is left of the kit
        lamed = 0,
        effects = {},
        fatigue = 0,
        breaths = 0,

        # In this turn.
        phases = [],  # the points of each phase not yet used
        left = 0,  # points left over from the last move
        spent = 0,
        turned = False,
        acted = False,
        moved = False,
        struck = False,
        countered = False,
    )

def next_name(g):
    lap, index = divmod(g.named, len(NAMES))
    g.named += 1
    return NAMES[index] + (str(lap + 1) if lap else "")

def ready_for_round(figure):
    """Wounds heal, and lost equipment is handed out again."""
    figure.rounds_fought += 1
    figure.health = dict(figure.kind.body.points)
    figure.gear = list(figure.kit)
    figure.lamed = 0
    figure.effects = {}
    figure.fatigue = half(figure.stamina) if FATIGUE else 0
    figure.breaths = half(figure.speed)

def ready_for_turn(figure):
    helpless = "stunned" in figure.effects or "burning" in figure.effects
    figure.phases = [] if helpless else split(movement(figure), half(figure.speed))
    figure.left = 0
    figure.spent = 0
    figure.turned = False
    figure.acted = False
    figure.moved = False
    figure.struck = False
    figure.countered = False

def half(number):
    return (number + 1) // 2

def movement(figure):
    points = BASE_MOVE + figure.swiftness
    for _ in range(figure.lamed):
        points = half(points)
    return points

def split(points, phases):
    """Shares points over phases, the last ones taking the remainder."""
    return [(points + phase) // phases for phase in range(phases)]

def has_one_phase(figure):
    return figure.speed <= 2

def can_fight(figure):
    return figure.rounds_fought < figure.stamina

def last_turn(figure):
    return BASE_TURNS + figure.stamina

def can_carry(figure, kit):
    """Strength limits the number of items, and their class."""
    return len(kit) <= figure.strength and all([item.class_ <= figure.strength for item in kit])

def choose(figure, prompt, options, name, about = None):
    """Asks a figure's player, if there is a choice. The prompt follows the figure's name.

    A wild figure takes the first option.
    """
    if len(options) == 1 or not figure.owner:
        return options[0]
    return ask(figure.owner, figure.name + prompt, options, name = name, about = (figure, about))

def succeeds(figure, deed, chance):
    """Makes a resolution roll, which a point of fatigue may shift by one."""
    face = roll("d6")
    if face == chance + 1 and figure.fatigue:
        if choose(figure, " fails by one. Spend a point of fatigue?", ["spend", "save"], "fatigue") == "spend":
            figure.fatigue -= 1
            face -= 1
            say(figure, "spends a point of fatigue to take one off the roll")
    say(figure, "needs", chance, "or less to", deed, "and succeeds" if face <= chance else "and fails")
    return face <= chance
