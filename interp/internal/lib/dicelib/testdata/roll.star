force(3, 4, 6, 2, 3)
expect([roll("2d6+1"), roll("2d6!", seen_by = ["p1"])], [8, 11])
expect(log("p2"), ["roll 2d6+1: 3, 4 → 8"])
force(5, 2, 6, 2)
expect(rolls("4d6kh3"), [5, 2, 6])
fails(lambda: roll("10001d6"), "--max-dice")
fails(lambda: rolls("2d6+1"), "not a list of faces")

force("b", "c", "a")
expect(pick({"a": 0.25, "b": 0.75}), "b")
expect(shuffled(["a", "b", "c"]), ["c", "a", "b"])
fails(lambda: pick([]), "nothing to pick")
fails(lambda: pick([1, 2], [1]), "2 items but 1 weights")
fails(lambda: pick([1, 2], [0, 0]), "every weight is 0")
fails(lambda: pick([1, 2], [1, -1]), "0 or more")
twins = [record(name = "orc"), record(name = "orc")]
force("orc (2)")
expect(pick(twins), twins[1])

# A pool of like dice is one line of the log.
force(1, 2, 6)
expect(rolls(pile([die(2, "coin"), die(2, "coin"), die(6, "cube")])), [1, 2, 6])
expect(log()[-2:], ["roll coin: 1, 2", "roll cube: 6"])
expect(rolls([]), [])
