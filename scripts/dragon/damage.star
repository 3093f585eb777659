"""Rules 18, 23 and 29 to 38: the damage deck. Cards that stay act where their rule is."""

load("escape.star", "escape")
load("pieces.star", "DRAGON", "put", "room_for")
load("players.star", "SLAIN", "finish", "gain", "player_of", "reward")

SLAYING_REWARD = param("slaying_reward", 5, doc = "Counters for drawing Dragon Slain")
INDIGESTION_SCALE = param("indigestion", 1, doc = "Multiplies the peasants that Indigestion brings back, rounding down")
BELLY_TIMER = param("belly_timer", False, doc = "Only peasants eaten in this round can come back")

CARDS = table("damage.csv")
GIMPY, WING_TORN, FLAME_SACS, BAD_SCARE, INDIGESTION, MOUTH_DAMAGED, BROKEN_NAIL, BLINDED, DRAGON_SLAIN = CARDS

PEASANTS_BACK = {1: 1, 2: 1, 3: 2, 4: 2, 5: 3, 6: 3}  # by the die

def new_damage_deck():
    return deck([card for card in CARDS if card != DRAGON_SLAIN], name = "damage")

def draw_damage(g, hero):
    card = g.damage_deck.draw()
    say(hero, "draws", card, "-", card.text)
    if card == BAD_SCARE:
        g.damage_deck.shuffle_in(card)
        bad_scare(g, hero)
    elif card == INDIGESTION:
        g.damage_deck.shuffle_in(card)
        indigestion(g)
    else:
        g.wounds.append(card)
    if card == DRAGON_SLAIN:
        reward(g, hero, SLAYING_REWARD, "slaying")
        finish(g, SLAIN)

def bad_scare(g, hero):
    to = ask_point(player_of(g, hero), "Scare the dragon to?", room_for(g, DRAGON), name = "scare", about = DRAGON)
    put(g, DRAGON, to)
    say(DRAGON, "is scared away to", to)

def peasants_back(eaten):
    return min(int(PEASANTS_BACK[roll("d6")] * INDIGESTION_SCALE), eaten)

def indigestion(g):
    count = peasants_back(len(g.belly))
    seat = g.holder[DRAGON]
    lost = min(count, g.score[seat])
    gain(g, seat, -lost, "indigestion")
    say(DRAGON, "brings up", count, "peasant," if count == 1 else "peasants,", "and", seat, "loses", lost)
    track("peasants brought up", count)
    escape(g, {g.belly.pop(): DRAGON for _ in range(count)})

def digest(g):
    if BELLY_TIMER:
        g.dead.extend(g.belly)
        g.belly.clear()

def can_add_dragon_slain(g, hero):
    return DRAGON_SLAIN not in g.damage_deck

def add_dragon_slain(g, hero):
    say(hero, "shuffles", DRAGON_SLAIN, "into the damage deck")
    g.damage_deck.shuffle_in(DRAGON_SLAIN)

def can_heal(g, dragon):
    return len(g.wounds) > 0

def heal(g, dragon):
    card = ask_if_choice(g.holder[dragon], "Heal which?", g.wounds, name = "heal")
    g.wounds.remove(card)
    g.damage_deck.shuffle_in(card)
    say(dragon, "heals", card)
