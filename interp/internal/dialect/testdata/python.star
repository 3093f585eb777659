# Habits of Python that work. Each expected value is Python's.

expect([2 ** 10, -2 ** 2, 2 ** -1, 2 ** 3 ** 2, 3 * 2 ** 2, 9 ** 0.5], [1024, -4, 0.5, 512, 12, 3.0])
expect([None is None, 0 is None, 0 is not None, 1 is True, not 0 is None], [True, False, True, False, True])
expect([1 < 2 < 3, 1 < 3 < 3, 3 > 2 == 2 in [2], 1 < 0 < fail("not reached")], [True, False, True, False])
expect([{1, 2, 2,}, {x % 2 for x in range(5)}, {}], [set([1, 2]), set([0, 1]), dict()])
expect([1_000_000, 0x_ff, 1e3, .5], [1000000, 255, 1000.0, 0.5])

seen = []

def see(x):
    seen.append(x)
    return x

def saw(*want):
    expect(seen, list(want))
    seen.clear()

expect(see(1) < see(2) < see(3) < see(0) < see(9), False)
saw(1, 2, 3, 0)

# Generators stop where Python's do.
expect(sum(x * x for x in range(4)), 14)
expect(sorted((x for x in [2, 1]), reverse = True), [2, 1])
expect(any(see(x) > 1 for x in [1, 2, 3]), True)
saw(1, 2)
expect(all(see(y) for x in [[1, 0, 2], [3]] for y in x), False)
saw(1, 0)
expect(next(x for x in [1, 2, 3] if see(x) > 1), 2)
saw(1, 2)
expect([any(x for x in []), all(x for x in []), next((x for x in []), "none")], [False, True, "none"])
expect([all(any(x for x in x) for x in x) for x in [[[0, 1], [1]], [[1], [0]]]], [True, False])
fails(lambda: next(x for x in []), "give it a default")

# A script's own function gets the whole generator.
def own(any, all):
    def next(items):
        return items
    return any(x for x in [1, 2]), all(x for x in [0, 1]), next(x for x in [3, 4]), (lambda: next(x for x in [5, 6]))()

expect(own(list, len), ([1, 2], 2, [3, 4], [5, 6]))
expect([next(x for x in [1, 2]) for next in [sum]], [3])

# Unlike in Python, a variable that is not a function leaves next alone.
def following(seats):
    next = next(s for s in seats)
    return next, next(s for s in seats if s != next)

expect(following(["a", "b"]), ("a", "b"))

# The target of an update is found once.
cells = [3, "%03d", [0]]
cells[see(0)] **= 2
cells[see(0)] *= 2
cells[see(1)] %= see(7)
cells[see(2)] *= 2
saw(0, 0, 1, 7, 2)
expect(cells, [18, "007", [0, 0]])
n = 3
n **= 2
n *= n
n %= n - 1
n += n
expect([n, n * 3, 3 * n, n % n, n + n], [2, 6, 6, 0, 4])

def positive(x):
    assert x != 0
    assert x > 0, f"{x} is negative"

positive(1)
fails(lambda: positive(0), "this assert failed")
fails(lambda: positive(-1), "this assert failed: -1 is negative")

hand = [3, 1, 2, 1]
same, other = hand, hand.copy()
expect(hand.sort(), None)
expect([same, other], [[1, 1, 2, 3], [3, 1, 2, 1]])
hand.sort(key = lambda x: x % 2, reverse = True)
expect(hand, [1, 1, 3, 2])
hand.reverse()
expect(hand, [2, 3, 1, 1])
expect([hand.count(1), (1, 2).count(3), (1, 2).index(2), "aba".count("a"), max(hand, key = hand.count)], [2, 0, 1, 2, 1])
hand += hand
hand.extend([0])
expect(len(same), 9)
table = {"a": hand}
table.copy()["b"] = 1
expect([len(table), {1}.copy()], [1, {1}])

expect([hasattr([], "sort"), hasattr((), "count"), hasattr([], "append"), hasattr("", "sort"), hasattr((), "x")], [True, True, True, False, False])
expect([getattr("a", "rjust")(2), getattr("{:2}", "format")(1), getattr({}, "sort", 0)], [" a", " 1", 0])
expect([dir(()), dir([]).count("extend"), "copy" in dir({})], [["count", "index"], 1, True])

# Fields may share a name with a method.
card = record(count = 2, format = "wide")
card.count += 1
expect([card.count, card.format], [3, "wide"])

def shadows(set, str, range):
    return {set}, f"{str!s}", range

expect(shadows(1, 2, 3), ({1}, "2", 3))

# Arguments that Python takes by name.
expect(enumerate(["a", "b"], start = 2), [(2, "a"), (3, "b")])
expect((max([], default = 0), min([3, -4], default = 0, key = abs), round(2.55, ndigits = 1)), (0, 3, 2.6))
fails(lambda: max([]), "empty")
fails(lambda: "a b".split(" ", maxsplit = 1), "without the names")
fails(lambda: dict.fromkeys(["a"], 0), "{key: value for key in keys}")
fails(lambda: True | False, "write or")

# Zones used as lists.
fails(lambda: pile([1]) + pile(), "list(x)")
fails(lambda: pile([1, 2])[:1], "list(x)[a:b]")
fails(lambda: pile().append(1), ".put(item)")
fails(lambda: deck().pop(), ".draw()")
fails(lambda: deck().drew(), "did you mean .draw")
