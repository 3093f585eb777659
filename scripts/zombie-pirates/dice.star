"""Rule 3: the dice that the player draws, buys and fights."""

load("prices.star", "COMMODITIES")

BASIC_SHIP_DICE = 6
ZOMBIE_DICE = param("zombie_dice", 40, doc = "Zombie dice in the box")
ZOMBIE_FACES = param("zombie_faces", 4, doc = "Faces of six that show a zombie", choices = range(7))

# From worst to best. A die is named for its kind and grade, such as "ninja C".
GRADES = {
    "A": (1, 1, 1, 2, 2, 3),
    "B": (1, 1, 2, 2, 3, 3),
    "C": (1, 2, 2, 3, 4, "@1"),
    "D": (2, 2, 3, 3, 4, "@2"),
    "E": (2, 3, 4, 4, "@1", "@1"),
    "F": (3, 3, 4, 5, "@1", "@2"),
}
DRAWS = {"@1": 1, "@2": 2}

CREW = {
    "Bosun": "A",
    "Navigator": "B",
    "Merchant Taylor": "C",
    "Veteran Trader": "D",
    "Ninja Master": "E",
    "Captain": "F",
}

ENDS = {(end, n): record(name = f"{end} {n}", end = end, value = n) for end in ("bow", "stern") for n in range(1, 10)}

def ship_faces(faces):
    """Makes the numbered faces bows and sterns by turns."""
    return tuple([face if face in DRAWS else ENDS["stern" if i % 2 else "bow", face] for i, face in enumerate(faces)])

def graded(kind, grades):
    return [(kind + " " + grade, grade, faces) for grade, faces in grades.items()]

SHIP_GRADES = {grade: ship_faces(faces) for grade, faces in GRADES.items()}
ZOMBIE = ("zombie",) * ZOMBIE_FACES + ("blank",) * (6 - ZOMBIE_FACES)

# The name, grade and faces of each die. A cargo die's kind is its commodity.
BASIC = [("basic %d" % (n + 1), "A", SHIP_GRADES["A"]) for n in range(BASIC_SHIP_DICE)]
FOR_SALE = {
    "ship": graded("ship", SHIP_GRADES),
    "ninja": graded("ninja", GRADES),
    "crew": [(name, grade, GRADES[grade]) for name, grade in CREW.items()],
    "fortune": graded("fortune", GRADES),
} | {commodity: graded(commodity, GRADES) for commodity in COMMODITIES}

def make_dice(kind, designs):
    return [die(faces, name, kind = kind, grade = grade) for name, grade, faces in designs]

def zombie_dice(n):
    return [die(ZOMBIE, "zombie") for _ in range(n)]

def is_cargo(d):
    return d.kind in COMMODITIES

def same_end(d):
    """Returns the test that keeps a tipped bow a bow, and a stern a stern."""
    end = d.face.end
    return lambda face: face.end == end
