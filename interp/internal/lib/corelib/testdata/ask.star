def choose(typed, options, **extra):
    answer(typed)
    return ask("p1", "Which?", options, **extra)

# A label in any case, a unique prefix, or a number from the menu.
expect(choose("HOLD", ["roll", "hold"]), "hold")
expect(choose("r", ["roll", "hold"]), "roll")
expect(choose("2", ["roll", "hold"]), "hold")
expect(choose("go", ["go on", "go"]), "go")
expect(choose("2", ["2 coins", "a card"]), "a card")
fails(lambda: choose("go", ["go on", "go back"]), "could be go on, go back")
fails(lambda: choose("hodl", ["roll", "hold"]), "did you mean hold?")

# A menu with a label that is a number is not numbered.
expect(choose("1", [5, 1]), 1)
fails(lambda: choose("2", [5, 1]), "not an option")
fails(lambda: choose("1", [10, 20]), "not an option")

# Labels come from label=, then the name, then str; or from a dict's keys.
orc = record(name = "orc", hp = 3)
expect(choose("orc", [None, orc]), orc)
expect(choose("hp 3", [orc], label = lambda unit: "hp %d" % unit.hp), orc)
expect(choose("(1, 2)", [(0, 0), (1, 2)]), (1, 2))
expect(choose("lot", {"little": 1, "lot": 5}), 5)

# Equal values show once; unequal ones cannot share a label.
expect(choose("2", ["a", "a", "b"]), "b")
expect(choose("3", [[1], [1], [2], [3]]), [3])
fails(lambda: choose("orc", [orc, copy(orc)]), "two different options have the label")
fails(lambda: ask("p1", "Which?", []), "has no options")
fails(lambda: ask("p3", "Which?", [1]), "the seats are p1, p2")
fails(lambda: ask("p1", "Which?", range(100001)), "limit of 100000")
fails(lambda: ask("p1", 7, [1]), "prompt must be a string, not 7")

answer("400")
expect(ask_number("p1", "Bid?", 0, 1000000000), 400)
answer("6")
fails(lambda: ask_number("p1", "Bid?", 0, 5), "6 is not a whole number from 0 to 5")

def some(typed, options, **extra):
    answer(typed)
    return ask_some("p1", "Which?", options, **extra)

expect(some("c, a", ["a", "b", "c"]), ["a", "c"])
expect(some("1 3", ["a", "b", "c"]), ["a", "c"])
expect(some("a, a", ["a", "b", "a"]), ["a", "a"])
expect(some("(1, 2), (3, 4)", [(1, 2), (3, 4), (5, 6)]), [(1, 2), (3, 4)])
expect(some("none", ["a"]), [])
expect(some("none", ["none"]), ["none"])
fails(lambda: some("a, a", ["a", "b"]), "more often than it is offered")
fails(lambda: some("a, b", ["a", "b"], most = 1), "that is 2")

# The subsets of thirty are sampled, never listed.
expect(len(ask_some("p1", "Which?", range(30), least = 15, most = 15)), 15)

answer("p2 left", "p1 right")
expect(ask_all(["p2", "p1"], "Way?", lambda p: [p + " left", p + " right"]), {"p2": "p2 left", "p1": "p1 right"})
fails(lambda: ask_all(["p1", "p1"], "Way?", [1]), "listed twice")
