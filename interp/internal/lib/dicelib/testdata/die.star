ninja = die([1, 2, 2, 4, "@1"], name = "ninja", grade = 3)
force("@1")
expect([ninja.roll(), ninja.value, ninja.lowest, ninja.highest], ["@1", None, 1, 4])
fails(ninja.tip_up, "no value to tip from")
ninja.face = 2
ninja.grade += 1
for twin in [copy(ninja), saved(ninja)]:
    expect([twin == ninja, twin.grade, twin.tip_up(), twin.face, twin.tip_up()], [False, 4, True, 4, False])
expect([ninja.tip_down(), ninja.tip_down(), ninja.face], [True, False, 1])

ship = saved(die([record(end = ["bow", "stern"][i % 2], value = i) for i in range(4)]))
ship.tip_up(among = lambda face: face.end == "bow")
expect(ship.value, 2)

force(4)
ninja.roll(seen_by = ["p1"])
expect([masked(saved(ninja), p).face for p in g.players], [4, HIDDEN])
expect(str(ninja), "ninja[?]")
fails(masked(ninja, "p1").roll, "frozen")

# Dice made from one tuple, and copies of a die, turn and change apart.
FACES = (1, 2, 3)
first, second, short = die(FACES, grade = 1), die(FACES, grade = 1), die(FACES[:2])
twin = copy(first)
first.tip_up()
first.grade = 2
expect([(d.face, d.grade) for d in (first, second, twin)], [(2, 2), (1, 1), (1, 1)])
expect(short.faces, (1, 2))

# Faces and fields that can change are copied with the die.
sword = die((record(value = 1), record(value = 2)), runes = [])
twin = copy(sword)
sword.face.value = 7
sword.runes.append("fire")
expect([twin.value, twin.runes], [1, []])
