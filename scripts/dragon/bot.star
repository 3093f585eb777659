"""Two bots: `hunter` eats as the dragon and goes for the kill as a hero; `miser` always bids 0."""

load("breath.star", "BREATH_LENGTH")
load("damage.star", "BLINDED", "MOUTH_DAMAGED", "WING_TORN")
load("moving.star", "WARHORSE_MOVE", "stride")
load("pieces.star", "COVER", "DRAGON", "MOVE", "SIR_GUY")
load("players.star", "SOMEONE_MUST_PLAY")

HUNTER_BID = param("hunter_bid", 3, doc = "What the hunter bot bids when it can afford to")

def hunter(g, question):
    return DECISIONS.get(question.name, at_random)(g, question)

def miser(g, question):
    return 0 if question.name == "bid" else hunter(g, question)

def at_random(g, question):
    return question.random()

def bid(g, question):
    """Sits out to save up, rather than play short, unless everyone's doing so would stall the game."""
    if HUNTER_BID in question.options:
        return HUNTER_BID
    return question.random() if SOMEONE_MUST_PLAY else 0

def choose_action(g, question):
    character = g.character[question.seat]
    wishes = dragon_wishes(g) if character == DRAGON else hero_wishes(g, character, question.name == "response")
    offered = question.labels
    return next((wish for wish in wishes if wish in offered), offered[-1])

def dragon_wishes(g):
    if WING_TORN in g.wounds:
        return ["heal"]
    if not g.field.near(DRAGON, MOVE, "prey") and hideout(g):
        return ["breathe", "heal", "move"]
    return ["move"]

def hero_wishes(g, hero, responding):
    can_charge = 0 < g.field.distance(hero, DRAGON) <= (WARHORSE_MOVE if hero == SIR_GUY else MOVE)
    if responding:
        return ["move"] if can_charge else ["shoot"]
    return ["add Dragon Slain", "move"] if can_charge else ["add Dragon Slain", "shoot", "move"]

def hideout(g):
    """A wood or building that has peasants in it, within reach of the breath."""
    for place in g.field.near(g.field[DRAGON].front, BREATH_LENGTH, COVER):
        if g.field.overlapping(place, "peasant"):
            return place
    return None

def aim(g, question):
    return hideout(g) or question.random()

def swoop(g, question):
    """Takes the line over the most peasants, or the fewest when moving another player's dragon."""
    start = g.field[DRAGON].at
    goals = (g.field.near(DRAGON, kind = "prey") or g.field.near(DRAGON, kind = "peasant"))[:5]
    ends = [start.toward(g.field[goal], stride(DRAGON, MOVE) * part) for goal in goals for part in [1, 0.5]]
    ends = [to for to in ends if question.allows(to)]
    if not ends or question.seat != g.holder[DRAGON]:
        return question.random()
    return max(ends, key = lambda to: len(g.field.sweep(DRAGON, to, "prey", stop = "hero", turn = True).passed))

def charge(g, question):
    """Goes as nearly straight at the dragon as it can, or steps back to charge again."""
    if question.options:
        return question.options[0]
    hero = question.about
    start = g.field[hero].at
    heading = start.direction_to(g.field[DRAGON])
    if g.field.touching(hero, "dragon"):
        tries = [start.moved(heading + 180, 2)]
    else:
        lengths = [stride(hero, WARHORSE_MOVE), stride(hero, MOVE), MOVE / 2]
        tries = (start.moved(heading + swerve, length) for swerve in [0, 30, -30, 60, -60] for length in lengths)
    return next((to for to in tries if question.allows(to)), None) or question.random()

def closest_of_some(g, question):
    return min([question.random() for _ in range(6)], key = g.field[DRAGON].distance)

def furthest_of_some(g, question):
    return max([question.random() for _ in range(6)], key = g.field[DRAGON].distance)

def heal(g, question):
    return next((card for card in [WING_TORN, MOUTH_DAMAGED, BLINDED] if card in question.options), question.options[0])

DECISIONS = {
    "bid": bid,
    "action": choose_action,
    "response": choose_action,
    "swoop": swoop,
    "move": charge,
    "breath": aim,
    "heal": heal,
    "flee": closest_of_some,
    "throw": furthest_of_some,
    "great feats": lambda g, question: True,
    "keep": lambda g, question: max(question.options),
}
