field = tabletop(36, 36)
knight, oaks, pines = record(name = "knight"), record(name = "oaks"), record(name = "pines")
field.place(knight, rectangle(1, 1), (10, 10), kind = "figure")
field.place(oaks, circle(2), (15, 10), kind = "wood")
field.place(pines, circle(2), (10, 15), kind = "fire")
moves = field.moves(knight, 8).not_crossing("fire")

def to(typed, region = moves, targets = [oaks, pines], **extra):
    answer(typed)
    return ask_point("p1", "Where?", region, targets = targets, **extra)

for typed in ["12.5, 8", "12.5 8", "(12.50001,8)"]:
    expect(to(typed), point(12.5, 8))
for typed in ["oaks", "OA", "1", "15, 10"]:
    expect(to(typed), point(15, 10))
    expect(log()[-1], "oaks")
expect(to("oaks", targets = "wood"), point(15, 10))
fails(lambda: ask_point("p1", "Where?", circle(3), targets = "wood"), "only on a tabletop")
fails(lambda: to("pines"), "not pines: pines is in the way")
fails(lambda: to("30, 10"), "not 30, 10: it is a move of more than 8")
fails(lambda: to("oaks", legal = lambda p: p.x < 14 or "the wood is on fire"), "not oaks: the wood is on fire")
fails(lambda: to("oask"), "did you mean oaks?")
for typed in ["12.5", "1, 2, 3", "1e99, 0", "5, nan"]:
    fails(lambda: to(typed), "is not a point such as")

# Labels that repeat are numbered, and one that reads as another point is never logged.
twins = [record(name = "orc"), record(name = "orc")]
field.place(twins[0], circle(0.5), (8, 8))
field.place(twins[1], circle(0.5), (6, 8))
expect(to("orc 2", targets = twins), point(6, 8))
expect(to("9, 9", targets = {"8, 8": (9, 9)}), point(9, 9))
expect(log()[-1], "9, 9")

# Random answers are legal, varied, and often targets.
answers = [ask_point("p1", "Where?", moves, targets = [oaks, pines]) for _ in range(200)]
expect([p for p in answers if not moves.allows(p)], [])
expect(len(set(answers)) > 80 and len([p for p in answers if p == field[oaks].at]) > 60, True)

# No legal point is an error, after bounded work, and can be known beforehand.
tried = []

def never(p):
    tried.append(p)
    return "the ground is lava"

fails(lambda: ask_point("p1", "Where?", field, legal = never), "the ground is lava")
expect(len(tried) < 5000, True)
fails(lambda: pick_point(field, legal = never), "no legal point")
for none in [moves.inside("swamp"), field.spots(circle(19)), moves.beyond(20, knight)]:
    expect((none.is_empty(), none.nearest((0, 0))), (True, None))
    fails(lambda: ask_point("p1", "Where?", none), "p1 has no legal point")
    fails(lambda: pick_point(none), "no legal point")

# A single legal point is found if it is a target, or the middle of a tight fit.
speck = point(1.2345, 6.789)
expect(ask_point("p1", "Where?", field, legal = lambda p: p == speck, targets = [speck]), speck)
expect(pick_point(field.spots(circle(2)).inside(["wood", "fire"]).beyond(0.5, pines)), point(15, 10))

fails(lambda: ask_point("p1", "Where?", field, legal = lambda p: 3), "must return True or None")
fails(lambda: ask_point("p1", "Where?", field, legal = lambda p: p.z), "z")
fails(lambda: ask_point("p1", "Where?", field, legal = lambda p: ask("p1", "Sure?", [True])), "may only look")
fails(lambda: ask_point("p1", "Where?", circle(3), targets = [oaks]), "tabletop[thing]")

# A long move over open ground, or a short one over anything.
charge = field.moves(knight, 12).not_crossing("wood") | field.moves(knight, 6)
expect([charge.allows(p) for p in [(15, 10), (20, 10), (10, 20), (10, 23)]], [True, False, True, False])
fails(lambda: charge | field.spots(oaks), "for the same thing")

expect(field.spots(knight).within(2, ["wood", pines]).why_not((30, 30)), "it is more than 2 from any wood or pines")
expect(field.spots(knight).beyond(2, oaks).allows((19.5, 10)), True)
expect(field.spots(knight).beyond(2, oaks).allows((19.49, 10)), False)
expect(field.spots(knight).near_edge(12).allows((12.5, 18)), True)
expect(field.spots(knight).near_edge(12).allows((12.51, 18)), False)

# A picked point comes from logged outcomes, the refused ones too.
force("15", "10", "20.5", "3")
expect(pick_point(field.spots(knight).outside("wood"), name = "ambush", seen_by = "p2"), point(20.5, 3))
expect(log("p2")[-1], "ambush: 20.5, 3")
expect("ambush: 20.5, 3" in log("p1"), False)

def aim(typed, **extra):
    answer(typed)
    return ask_direction("p1", "Which way?", knight, targets = [oaks, pines], on = field, **extra)

expect([aim(typed) for typed in ["22.5", "-90", "45°", "SW", "north", "oaks", "pi", "5, 5", "359.99999"]], [22.5, 270, 45, 225, 0, 90, 180, 315, 0])
fails(lambda: aim("oaks", legal = lambda d: d < 45 or "outside the arc"), "not oaks: outside the arc")
fails(lambda: aim("1e999"), "is not a direction")
fails(lambda: ask_direction("p1", "Which way?", (0, 0), legal = lambda d: False), "no legal direction")
expect(ask_direction("p1", "Which way?", (0, 0), legal = lambda d: d == 10.5), 10.5)
expect(max([ask_direction("p1", "Which way?", (0, 0), legal = lambda d: d <= 30) for _ in range(50)]) <= 30, True)

# "near" takes the nearest legal point to a point, a target, or any other thing.
yard = tabletop(36, 36)
yard.place("knight", rectangle(1, 1), (10, 10))
yard.place("tower", circle(2), (30, 10), kind = "wall")
def near(typed, region = yard.moves("knight", 6)):
    answer(typed)
    return ask_point("p1", "Where?", region, targets = {"home": (10, 30)})

expect(near("near tower"), point(16, 10))
expect(log()[-1], "16, 10")
expect(near("Near  TOW"), point(16, 10))
expect(near("near home"), point(10, 16))
expect(near("near -20, 10"), point(4, 10))
expect(near("near 11, 11"), point(11, 11))
expect(near("near 9, 0", circle(3)), point(3, 0))
fails(lambda: near("near towre"), "did you mean tower?")
fails(lambda: near("near 2"), "needs a point or a name")
