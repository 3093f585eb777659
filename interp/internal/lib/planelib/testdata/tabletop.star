SQUARE = rectangle(1, 1)
field = tabletop(36, 36, kinds = ["dragon", "hero", "peasant", "wood", "building", "fire"])

def put(name, kind, shape, at):
    thing = record(name = name)
    field.place(thing, shape, at, kind = kind)
    return thing

dragon = put("dragon", "dragon", rectangle(3, 3), (5, 10))
far = put("far", "peasant", SQUARE, (12, 11))
close = put("close", "peasant", SQUARE, (8, 9))
grazed = put("grazed", "peasant", SQUARE, (10, 12))
missed = put("missed", "peasant", SQUARE, (10, 7.99))
behind = put("behind", "peasant", SQUARE, (18, 10))
jack = put("Jack", "hero", SQUARE, (15, 9))
guy = put("Guy", "hero", SQUARE, (15, 11))

# A sweep lists what it passes in order, and stops at all that it meets first.
move = field.sweep(dragon, (25, 10), "peasant", stop = "hero", turn = True)
expect(move.passed, [close, grazed, far])
expect(move.stopped_by, [jack, guy])
expect((move.end, move.facing, move.distance), (point(13, 10), 90, 8))
expect(field.sweep(dragon, behind, "peasant").passed, [close, grazed, far, behind])

# Figures that touch may part or slide, even turning as they go, but not push on.
field.move(dragon, move.end, move.facing)
expect(field.touching(dragon, "hero"), [jack, guy])
expect(field.overlapping(dragon, "hero"), [])
for to in [(5, 10), (13, 20), (8, 15)]:
    expect(field.sweep(dragon, to, stop = "hero", turn = True).end, point(*to))
pushed = field.sweep(dragon, (20, 13), stop = "hero", turn = True)
expect((pushed.end, pushed.facing), (point(13, 10), 90))

expect(field.near(behind, 2, ["hero", "dragon"]), [jack, guy])
expect(field.near((9, 12), kind = "peasant")[0], grazed)

# Sight is mutual, and does not pass through the joint of two buildings.
left = put("left", "building", rectangle(4, 4), (10, 25))
right = put("right", "building", rectangle(4, 4), (14, 25))
expect(field.sees((12, 20), (12, 30), "building"), False)
expect(field.sees((17, 20), (17, 30), "building"), True)
peeping = SQUARE.placed((15.8, 20))
expect(field.sees(peeping, SQUARE.placed((15.8, 30)), "building"), False)
expect(field.sees(peeping, SQUARE.placed((15.8, 30)), "building", any_part = True), True)
expect(field.sees((10, 25), (10, 30), "building", see_out_of = "building"), True)
expect(field.sees((10, 25), (20, 25), "building", see_out_of = "building"), False)

fails(lambda: field.things("pesant"), "did you mean peasant?")
fails(lambda: field.move(record(name = "ghost"), (1, 1)), "ghost is not on the tabletop")
fails(lambda: field.move(jack, (1, 1), "sideways"), "not a direction")
expect(field[jack].at, point(15, 9))

# Copies are apart, and a thing stays one thing with other references to it.
for twin, twin_jack in [saved((field, jack)), masked((field, jack), "p1")]:
    expect((len(twin), twin[twin_jack], twin.kinds_of(twin_jack)), (10, field[jack], ["hero"]))
    expect(jack in twin, False)
    expect(twin.touching((15, 9)), [twin_jack])
fails(lambda: masked(field, "p1").place("x", SQUARE), "frozen tabletop")
trial = copy(field)
trial.remove(trial.things("hero")[0])
expect((len(trial), len(field)), (9, 10))

# Things keep their order however many come and go.
crowd = tabletop(200, 10)
for i in range(200):
    crowd.place(i, circle(0.4), (i, 5))
for i in range(200):
    if i % 50:
        crowd.remove(i)
crowd.place(1, circle(0.4), (1, 5))
expect(list(crowd), [0, 50, 100, 150, 1])
expect(list(saved(crowd)), list(crowd))
expect(crowd.touching((150, 5)), [150])
expect(crowd.things("fire"), [])

# A move that turns never ends on top of what stops it, and what stopped it is in contact.
def crowded(other):
    yard = tabletop(36, 36)
    yard.place("ogre", rectangle(3, 3), (10, 10))
    yard.place("guard", rectangle(1, 1), other, kind = "guard")
    return yard

for other in [(12.1, 10), (12, 10), (12.2, 11.3), (10, 7.8)]:
    for heading in range(0, 360, 15):
        for length in [0.1, 1, 6]:
            yard = crowded(other)
            to = point(10, 10).moved(heading, length)
            move = yard.sweep("ogre", to, stop = "guard", turn = True)
            clear = yard.moves("ogre", 6, turn = True).not_crossing("guard").allows(to)
            yard.move("ogre", move.end, move.facing)
            expect(yard.overlapping("ogre"), [])
            expect(not move.stopped_by or yard.touching("ogre") == ["guard"], True)
            expect(not clear or move.end == to and abs(move.facing - heading) < 0.1, True)

# With no room to turn it slides: 0.1 east closes the gap.
move = crowded((12.1, 10)).sweep("ogre", (14, 14), stop = "guard", turn = True)
expect((move.end, move.facing), (point(10.1, 10.1), 0))
