"""Figures, and what their four attributes give them."""

load("options.star", "BASE_MOVE", "BASE_TURNS", "BREATH", "FATIGUE", "MAGIC", "THUMP")
load("tables.star", "FISTS", "NAMES")

ATTRIBUTES = ["swiftness", "speed", "stamina", "strength"]

def new_figure(g, kind, team):
    """A figure with no team is wild, and the rules move it."""
    return record(
        name = next_name(g) if team else "Worm",
        owner = team and team.owner,
        at = None,
        facing = "n",

        # In this turn.
        phases = [],  # the points of each phase not yet used
        left = 0,  # points left over from the last move
        spent = 0,
        acted = False,
        countered = False,

        # In this round.
        effects = {},
        one_phase = False,
        phase_count = 0,
        gear = [],  # what is left of the kit
        health = {},
        lamed = 0,
        blood = 0,  # points that it has taken from foes
        fatigue = 0,
        breaths = 0,

        # In this turn, for a figure with one phase.
        points = 0,  # all of its movement
        moved = False,
        turned = False,
        struck = False,

        # In the match.
        kind = kind,
        team = team,
        swiftness = kind.swiftness,
        speed = kind.speed,
        stamina = kind.stamina,
        strength = kind.strength,
        kit = list(kind.kit),
        powers = list(kind.powers),
        rounds_fought = 0,
    )

def next_name(g):
    lap, index = divmod(g.named, len(NAMES))
    g.named += 1
    return NAMES[index] + (str(lap + 1) if lap else "")

def ready_for_round(figure):
    """Wounds heal, and lost equipment is handed out again."""
    figure.rounds_fought += 1
    figure.phase_count = half(figure.speed)
    figure.one_phase = figure.phase_count == 1
    figure.health = dict(figure.kind.body.points)
    figure.gear = list(figure.kit)
    figure.lamed = 0
    figure.blood = 0
    figure.effects = {}
    figure.fatigue = half(figure.stamina) if FATIGUE else 0
    figure.breaths = half(figure.speed)

def attacks_of(figure):
    """Lists the attacks that it has left: weapons, bare hands if they are of any use, and powers."""
    found = [item for item in figure.gear if item.form == "weapon"]
    if not figure.kind.beast and (THUMP or "wound" not in [weapon.effect for weapon in found]):
        found.append(FISTS)
    return found + [power for power in figure.powers if not MAGIC or magic_allows(figure, power)]

def magic_allows(figure, power):
    if power.form == "breath" and BREATH == "uses":
        return figure.breaths > 0
    return power.gestures <= half(figure.speed)

def ready_for_turn(figure):
    points = BASE_MOVE + figure.swiftness
    if figure.lamed:
        points = limp(points, figure.lamed)
    figure.phases = [] if figure.effects and is_helpless(figure) else split(points, figure.phase_count)
    figure.spent = 0
    figure.acted = False
    figure.countered = False
    if figure.one_phase:
        figure.points = points
        figure.moved, figure.turned, figure.struck = False, False, False

def is_helpless(figure):
    return "stunned" in figure.effects or "burning" in figure.effects

def half(number):
    return (number + 1) // 2

def limp(points, lost_legs):
    for _ in range(lost_legs):
        points = half(points)
    return points

def split(points, phases):
    """Shares points over phases, the last ones taking the remainder."""
    return [(points + phase) // phases for phase in range(phases)]

def can_fight(figure):
    return figure.rounds_fought < figure.stamina

def last_turn(figure):
    return BASE_TURNS + figure.stamina

def can_carry(figure, kit):
    """Strength limits the number of items, and their class."""
    return len(kit) <= figure.strength and all([item.class_ <= figure.strength for item in kit])

def choose(figure, prompt, options, name):
    """Asks a figure's player, if there is a choice. The prompt follows the figure's name.

    A wild figure takes the first option.
    """
    if len(options) == 1 or not figure.owner:
        return options[0]
    return ask(figure.owner, figure.name + prompt, options, name = name, about = figure)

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
