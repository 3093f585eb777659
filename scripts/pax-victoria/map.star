"""The map, drawn twice: once for its terrain and once for its borders. Both drawings are the same size.

Hex 0405 is the fourth of the fifth row. Coasts, sea lanes and home waters are worked out from these.
"""

TERRAIN = """
    ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
     ~ ~ ~ ~ ~ ~ ~ . b . ~ ~ ~ . b ^ ~ ~ ~ ~ ~ ~ ~
    ~ ~ ~ P . ~ C . . ^ ^ ~ ~ ^ . . C . ~ P . ~ ~
     ~ . ^ = ^ $ . = @ . . S . . @ = . ^ . = ^ ~ ~
    ~ . . @ . ^ . . = . b ~ ~ b = . ^ $ . = . b ~
     ~ b . = . . ^ . = . ~ ~ ~ . = . . . . @ . . ~
    ~ ~ . . C . b ~ P ~ ~ ~ ~ ~ ~ P ~ ~ b . = . ~
     ~ . . $ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . $ C ~ ~
    ~ ~ ^ ^ . . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ i ~ ~ ~
     ~ b . . . C ~ ~ ~ ~ b b ~ ~ ~ ~ ~ . . ^ b ~ ~
    ~ P = @ = . b ~ ~ ~ . X ^ ~ ~ ~ ~ . . . . P ~
     ~ . ^ . . . ~ ~ ~ ~ b b ~ ~ ~ ~ b C = @ = . ~
    ~ ~ ~ i ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . ^ ^ . . ~
     ~ ^ . $ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ $ . . ~ ~
    ~ . . . C b ~ ~ P ~ ~ ~ ~ ~ P . ~ b . . . b ~
     ~ . @ = . . . . = . ~ ~ b . = . ^ C = @ . ~ ~
    ~ b = . . $ C . = . b ~ ~ . = . ^ . . = ^ . ~
     ~ . = ^ . ^ . = @ . . S . . @ = . $ . = . ~ ~
    ~ ~ P . . ~ ^ . . ^ . ~ ~ ^ . . C . ~ P . ~ ~
     ~ ~ ~ ~ ~ ~ ~ . b ~ ~ ~ ~ b . . ~ ~ ~ ~ ~ ~ ~
    ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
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
    1 1 1 1 1 1 1 1 1 1 1 1 2 2 2 2 2 2 2 2 2 2 2
     1 1 1 1 1 1 1 B B B 1 2 2 C C C 2 2 2 2 2 2 2
    1 1 1 A A 1 B B B B B 1 2 C C C C C 2 D D 2 2
     1 A A A A - B B B B B - C C C C C D D D D 2 2
    1 A A A A A B B B B B 7 8 C C C C - D D D D 2
     1 A A A A A B B B B 7 8 8 C C C C D D D D D 3
    6 6 A A A A A 7 B 7 7 7 8 8 8 C 8 8 D D D D 3
     6 A A - 7 7 7 7 7 7 7 8 8 8 8 8 8 8 D - D 3 3
    6 6 J J J J 7 7 7 7 7 7 8 8 8 8 8 8 8 E 3 3 3
     6 J J J J J 7 7 7 7 - - 8 8 8 8 8 E E E E 3 3
    6 J J J J J J 7 7 7 - - - 8 8 8 8 E E E E E 3
     6 J J J J J 7 7 7 7 - - 8 8 8 8 E E E E E E 3
    6 6 6 J 7 7 7 7 7 7 7 7 8 8 8 8 8 E E E E E 3
     6 I I - 7 7 7 7 7 7 7 8 8 8 8 8 8 8 - F F 3 3
    6 I I I I I 7 7 H 7 7 7 8 8 G G 8 F F F F F 3
     6 I I I I I H H H H 7 8 G G G G F F F F F 3 3
    5 I I I I - H H H H H 7 8 G G G G F F F F F 4
     5 I I I I H H H H H H - G G G G G - F F F 4 4
    5 5 I I I 5 H H H H H 5 4 G G G G G 4 F F 4 4
     5 5 5 5 5 5 5 H H 5 5 4 4 G G G 4 4 4 4 4 4 4
    5 5 5 5 5 5 5 5 5 5 5 5 4 4 4 4 4 4 4 4 4 4 4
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
    "2": "North Ocean",
    "3": "East Ocean",
    "4": "Falk Sound",
    "5": "South Ocean",
    "6": "West Ocean",
    "7": "Pearl Sea",
    "8": "Coral Sea",
}

# A river runs along every side that a hex of one bank shares with a hex of the other.
RIVERS = [
    ("0703 0704 0705 0706", "0802 0803 0804 0805 0806"),
    ("0206 0307 0208", "0205 0305 0306 0407 0308"),
    ("1703 1704 1705 1706", "1803 1804 1805 1806"),
    ("1813 1913 2013 2113 2213", "1914 2014 2114"),
    ("1616 1717 1718 1819", "1716 1817 1818"),
    ("0616 0617 0618", "0716 0717 0718 0719"),
    ("0510 0511 0512", "0609 0610 0611 0612"),
]
