"""The map, drawn twice: once for its terrain and once for its borders. Both drawings are the same size.

Hex 0405 is in the fourth column and the fifth row. Even columns sit half a hex lower than they are written.
Coasts, sea lanes and home waters are worked out from these.
"""

TERRAIN = """
    ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
    ~ ~ ~ b . . ~ ~ ~ P . . ~ b ~ . ~ ~ ~
    ~ . ^ . . = C ~ b . = . . . . ^ . . ~
    ~ P = = @ . $ i ^ . @ ^ . . @ = = P ~
    ~ ~ . . . b . ~ . . = ^ $ . = . . ~ ~
    ~ . ^ $ . ~ ~ ~ . . C . ~ b C . $ . ~
    ~ C . ^ . ~ ~ ~ ~ ~ b ~ ~ ~ ^ ^ . C ~
    ~ . = . . P ~ ~ ~ ~ ~ ~ ~ . . . = . ~
    ~ b @ = = . ~ ~ ~ ~ ~ ~ ~ P = = @ b ~
    ~ ^ . b . ~ ~ ~ ~ ~ ~ ~ ~ . . . . ^ ~
    ~ ~ . ~ ~ ~ ~ ~ ~ ^ ~ ~ ~ ~ b ~ . ~ ~
    ~ ~ S ~ ~ ~ ~ ~ b X b ~ ~ ~ ~ ~ S ~ ~
    ~ ^ . b ~ ~ ~ ~ b . b ~ ~ ~ ~ b . . ~
    ~ ^ . . . . ~ ~ ~ ~ ~ ~ ~ ~ . . . ^ ~
    ~ b @ = = P ~ ~ ~ ~ ~ ~ ~ P = = @ b ~
    ~ . = . . ~ ~ ~ ~ ~ ~ ~ ~ . . . = . ~
    ~ C . . ^ b ~ ~ ~ b ~ ~ ~ ~ . C . ^ ~
    ~ ~ $ ^ . . ~ . C . . ~ ~ b . $ ^ ~ ~
    ~ . ^ . . C ~ . . = . ~ ~ C . . . . ~
    ~ P = @ = . $ ^ . @ . i $ . = . ^ . ~
    ~ ~ ^ . . . . ^ . = ^ ~ . . @ = = P ~
    ~ ~ . . b ~ . ~ b P . ~ ^ . . b . ~ ~
    ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
"""

TERRAIN_KEY = {
    "~": "sea",
    ".": "plain",
    "^": "mountain",
    "b": "beach",
    "=": "railway",
    "@": "capital",  # one to a state
    "C": "city",
    "P": "port",  # a state's fleet starts off its first port; with none it has no navy
    "S": "strait",  # armies cross it, and fleets pass between the zones that it touches
    "i": "isthmus",  # where a canal can join the zones that it touches
    "$": "Blood Stone",
    "X": "Shuttle Island",  # the hex that counts as holding the island
}

BORDERS = """
    2 2 2 2 3 3 3 3 3 3 3 3 3 3 3 4 4 4 4
    2 2 2 D D D 3 3 3 E E E 3 F 3 F 4 4 4
    2 D D D D D D 3 E E E E F F F F F F 4
    2 D D D D D - E E E E E F F F F F F 4
    2 2 D D D D D 8 E E E E - F F F F 4 4
    2 C D - D 8 8 8 E E E E 8 F F F - G 4
    2 C C C C 8 8 8 8 8 E 8 8 8 F G G G 4
    2 C C C C C 8 8 8 8 8 8 8 G G G G G 4
    2 C C C C C 8 8 8 8 8 8 8 G G G G G 4
    2 C C C C 8 8 8 8 8 8 8 8 G G G G G 4
    2 2 C 8 8 8 8 8 8 - 8 8 8 8 G 8 G 4 4
    2 1 - 7 8 7 8 7 - - - 7 8 7 8 7 - 5 4
    1 B B B 7 7 7 7 - - - 7 7 7 7 H H H 5
    1 B B B B B 7 7 7 7 7 7 7 7 H H H H 5
    1 B B B B B 7 7 7 7 7 7 7 H H H H H 5
    1 B B B B 7 7 7 7 7 7 7 7 H H H H H 5
    1 B B B B A 7 7 7 J 7 7 7 7 H H H H 5
    1 1 - A A A 7 J J J J 7 7 I I - H 5 5
    1 A A A A A 7 J J J J 7 7 I I I I I 5
    1 A A A A A - J J J J J - I I I I I 5
    1 1 A A A A A J J J J 6 I I I I I I 5
    1 1 A A A 6 A 6 J J J 6 I I I I I 5 5
    1 1 1 1 1 6 6 6 6 6 6 6 6 6 6 5 5 5 5
"""

# In the order of seating. States that nobody plays are empty land.
STATE_KEY = {
    "A": "Arden",
    "B": "Brevia",
    "C": "Corvay",
    "D": "Dalmark",
    "E": "Estmoor",
    "F": "Falkia",
    "G": "Galt",
    "H": "Hesper",
    "I": "Iskra",
    "J": "Jorvale",
}

ZONE_KEY = {
    "1": "Arden Bight",
    "2": "West Ocean",
    "3": "North Ocean",
    "4": "Falk Sound",
    "5": "East Ocean",
    "6": "South Ocean",
    "7": "Pearl Sea",
    "8": "Coral Sea",
}

# A river runs along every side that a hex of one bank shares with a hex of the other.
RIVERS = [
    ("0217 0317 0417 0517", "0216 0316 0416 0516"),
    ("0522 0621 0722", "0422 0421 0521 0620 0721"),
    ("0207 0307 0407 0507", "0206 0306 0406 0506"),
    ("1206 1205 1204 1203 1202", "1305 1304 1303"),
    ("1508 1607 1707 1806", "1507 1606 1706"),
    ("1518 1618 1718", "1517 1617 1717 1817"),
    ("0919 1019 1119", "0818 0918 1018 1118"),
]
