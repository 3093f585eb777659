"""Zones, bodies, equipment, figures and the arena.

The prices and the points for a round are Dave Goeb's. All the other tables are ours.
"""

load("@std/tables.star", "roll_table")

# Zones of action: how wide, and how many spaces deep.
FRONT = record(degrees = 90, depth = 1)
LONG = record(degrees = 90, depth = 2)
AHEAD = record(degrees = 1, depth = 2)
WIDE = record(degrees = 180, depth = 1)
AROUND = record(degrees = 360, depth = 1)

def body(hits, **points):
    """Where a hit lands, and the points of each location: 1 unless given."""
    return record(hits = roll_table("d6", hits), points = {part: points.get(part, 1) for part in hits.values()})

HUMAN = body({1: "head", 2: "body", 3: "left arm", 4: "right arm", 5: "left leg", 6: "right leg"}, body = 2)
SMALL_BEAST = body({1: "head", "2-4": "body", 5: "foreleg", 6: "hind leg"}, body = 2)
LARGE_BEAST = body({1: "head", "2-4": "body", 5: "foreleg", 6: "hind leg"}, body = 3)
SERPENT = body({"1-2": "head", "3-6": "body"}, head = 2, body = 3)

def attack(name, form, zone = FRONT, effect = "wound", points = 0, slot = None, class_ = 0, gestures = 0):
    """`points` is the least that the phase must have. `class_` is the Strength needed."""
    return record(name = name, form = form, zone = zone, effect = effect, points = points, slot = slot, class_ = class_, gestures = gestures)

def armour(name, slot, class_, covers, hard = False):
    return record(name = name, form = "armour", slot = slot, class_ = class_, covers = covers, hard = hard)

CLUB = attack("club", "weapon", slot = "right arm", class_ = 1)
SWORD = attack("sword", "weapon", WIDE, slot = "right arm", class_ = 3)
SPEAR = attack("spear", "weapon", LONG, slot = "right arm", class_ = 2)
FLAIL = attack("flail", "weapon", AROUND, slot = "right arm", class_ = 4, points = 4)
DAGGER = attack("dagger", "weapon", slot = "left arm", class_ = 1)
NET = attack("net", "weapon", effect = "entangle", slot = "left arm", class_ = 2)
PROD = attack("prod", "weapon", effect = "shock", slot = "left arm", class_ = 3, points = 4)
JERKIN = armour("jerkin", "body", 1, ["body"])
SHIELD = armour("shield", "left arm", 2, ["left arm", "body"])
HELMET = armour("helmet", "head", 2, ["head"], hard = True)
GREAVES = armour("greaves", "legs", 3, ["left leg", "right leg"], hard = True)
PLATE = armour("plate", "body", 4, ["body"], hard = True)
EQUIPMENT = [CLUB, SWORD, SPEAR, FLAIL, DAGGER, NET, PROD, JERKIN, SHIELD, HELMET, GREAVES, PLATE]

ENTANGLE = attack("entangle", "spell", effect = "entangle", gestures = 1)
FEARFIRE = attack("fearfire", "spell", effect = "fearfire", gestures = 2)
SHOCK = attack("shock", "spell", effect = "shock", gestures = 3)
SPELLS = [ENTANGLE, FEARFIRE, SHOCK]

FISTS = attack("fists", "hands")
BITE = attack("bite", "natural")
CLAWS = attack("claws", "natural", WIDE)
TAIL = attack("tail", "natural", AROUND)
LUNGE = attack("lunge", "natural", AHEAD, points = 4)
WEB = attack("web", "breath", AHEAD, effect = "entangle")
FLAME = attack("flame", "breath", LONG, effect = "fearfire")
SPARK = attack("spark", "breath", effect = "shock")

def kind(name, swiftness, speed, stamina, strength, price, kit = [], powers = [], body = HUMAN, size = 2):
    return record(
        name = name, swiftness = swiftness, speed = speed, stamina = stamina, strength = strength,
        price = price, kit = kit, powers = powers, body = body, size = size, beast = body != HUMAN,
    )

# A row is: name, Swiftness, Speed, Stamina, Strength, price.
GREEN = roll_table("d6", {
    1: kind("farmhand", 1, 2, 3, 3, 30, [SPEAR, JERKIN]),
    2: kind("cutpurse", 4, 3, 2, 1, 30, [DAGGER]),
    3: kind("brawler", 2, 3, 3, 4, 30),
    4: kind("fisher", 2, 3, 2, 2, 30, [SPEAR, NET]),
    5: kind("recruit", 2, 3, 3, 2, 30, [CLUB, SHIELD]),
    6: kind("apprentice", 3, 3, 2, 1, 30, [CLUB], [ENTANGLE]),
})
VETERAN = roll_table("d6", {
    1: kind("pikeman", 2, 4, 3, 2, 50, [SPEAR, HELMET]),
    2: kind("netter", 4, 4, 3, 2, 50, [SPEAR, NET]),
    3: kind("swordsman", 3, 4, 3, 3, 50, [SWORD, SHIELD]),
    4: kind("ironclad", 1, 2, 4, 4, 50, [FLAIL, PLATE, HELMET, GREAVES]),
    5: kind("beastmaster", 3, 3, 3, 3, 50, [CLUB, PROD, JERKIN]),
    6: kind("illusionist", 3, 4, 3, 2, 50, [DAGGER, JERKIN], [FEARFIRE]),
})
CHAMPION = roll_table("d6", {
    "1-2": kind("duellist", 5, 5, 3, 3, 70, [SWORD, DAGGER]),
    "3-4": kind("warlord", 3, 4, 4, 4, 70, [FLAIL, SHIELD, HELMET, PLATE]),
    5: kind("lancer", 4, 5, 4, 3, 70, [SPEAR, GREAVES]),
    6: kind("necromancer", 3, 5, 3, 2, 70, [DAGGER], [FEARFIRE, SHOCK]),
})
BEAST = roll_table("d6", {
    "1-2": kind("hound", 5, 4, 3, 2, 50, [], [BITE, LUNGE], SMALL_BEAST, size = 1),
    3: kind("spider", 4, 3, 3, 1, 50, [], [BITE, WEB], SMALL_BEAST, size = 1),
    4: kind("bear", 2, 3, 4, 5, 50, [], [CLAWS], LARGE_BEAST, size = 3),
    5: kind("drake", 3, 3, 3, 4, 50, [], [BITE, FLAME], LARGE_BEAST, size = 3),
    6: kind("storm snake", 2, 3, 3, 2, 50, [], [BITE, SPARK], SERPENT, size = 2),
})
GREAT_WORM = kind("great worm", 1, 3, 1, 5, 0, [], [LUNGE, TAIL], SERPENT, size = 5)
KINDS = {k.name: k for table in [GREEN, VETERAN, CHAMPION, BEAST] for k in table.results.values()}

# A roll on the base table gives the tables on which to roll a team's figures.
BASE = roll_table("d6", {
    1: [GREEN, GREEN, GREEN],
    2: [GREEN, CHAMPION],
    "3-4": [VETERAN, VETERAN],
    "5-6": [VETERAN, BEAST],
})

NAMES = """Aldo Bryn Cato Dara Edda Finn Gorm Hild Ivo Juno Kell Lys Mab
Nero Orla Pike Quin Runa Sten Tova Ulf Vesna Xan Yrsa Zeno""".split()

# The kinds of round in a game, and what winning one is worth.
PROGRAMME = ["First Blood", "To Disabled", "Melee"]
POINTS = {"First Blood": 1, "To Disabled": 2, "Melee": 5}
PRICES = {"item": 10, "attribute": 20, "spell": 50, "figure": 30, "beast": 50}
LARGEST_TEAM = 6

# Sides start `start` spaces from the centre.
ARENAS = {
    "short": record(columns = 30, rows = 20, centre = "o10", start = 4, pillars = ["m13", "q13", "m7", "q7"]),
    "full": record(columns = 48, rows = 48, centre = "x24", start = 7, pillars = ["v27", "aa26", "z21", "u22"]),
}
