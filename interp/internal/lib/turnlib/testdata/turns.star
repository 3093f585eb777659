def play(order, n):
    return "".join([order.next() for _ in range(n)])

t = turns(["a", "b", "c", "d"], first = "b")
fails(t.extra, "nobody's turn yet")
expect([play(t, 4), t.round, t.round_over], ["bcda", 1, True])
t.skip()
t.extra("d")
t.drop("c")
for twin in [saved(t), copy(t)]:
    expect([play(twin, 5), twin.round], ["ddabd", 3])
expect(masked(t, "p1").upcoming, "d")
fails(masked(t, "p1").next, "frozen")
t.reverse()
t.add("c")
expect(t.order(), ["a", "d", "c", "b"])
fails(lambda: t.drop("z"), "not in this order")
fails(lambda: turns(["a", "a"]), "listed twice")

# b, c and d are level; c loses the roll-off, and b and d roll again.
speed = {"a": 1, "b": 3, "c": 3, "d": 3, "e": 4}
force(5, 2, 5, 1, 6)
expect(initiative(speed, speed.get), ["e", "d", "b", "c", "a"])
expect(initiative(speed, speed.get, ties = None, lowest_first = True), ["a", "b", "c", "d", "e"])
fails(lambda: initiative([1, 2], ties = "3"), "never broken")
fails(lambda: initiative([1, "a"], lambda x: x), "cannot be put in order")

cup = chits(["r", "b"])
cup.add("!", once = True)
force("b")
cup.next()
expect(masked(cup, "p1").left, ("!", "r"))
for twin in [saved(cup), copy(cup)]:
    force("!", "r", "r")
    expect([play(twin, 2), twin.round_over, twin.next(), twin.round, twin.left], ["!r", True, "r", 2, ("b",)])
