orc = record(name = "orc", hp = 3, friends = [])
fails(lambda: orc.ph, 'the record "orc" has no field ph (did you mean hp?)')

def misspell():
    orc.freinds = []

fails(misspell, "did you mean friends?")
expect(orc == copy(orc), False)
expect({orc: 1}[orc], 1)

# Cycles print, copy and save.
loop = record(next = None)
loop.next = [loop]
expect(str(loop), "record(next = [...])")
for twin in [copy(loop), saved(loop)]:
    expect(twin.next[0] == twin and twin != loop, True)

# Two references to one thing stay one thing, as keys too.
shared = saved([orc, {orc: orc.friends}, set([orc]), (orc,)])
expect(shared[1][shared[0]], [])
shared[0].friends.append("elf")
expect(shared[1][shared[0]], ["elf"])
expect(shared[0] in shared[2] and shared[3][0] == shared[0], True)

plain = [None, True, -7, 1 << 80, 0.1, "é\"\n", "é"[:1], b"\xff", (), {1: [2]}]
expect(saved(plain), plain)
fails(lambda: saved([record(on_hit = lambda: 1)]), "[0].on_hit holds <function lambda>")
fails(lambda: saved({"r": range(3)}), "wrap it in list")

expect(copy([orc], deep = False)[0], orc)

role = secret("traitor", seen_by = ["p1"])
expect(masked(role, "p1").value, "traitor")
expect(masked(role, "p2").value, HIDDEN)
expect(masked(saved(role), "p2").value, HIDDEN)
expect(str(role), "secret(?)")
role.reveal()
expect(masked(role, "p2").value, "traitor")
fails(lambda: masked(orc, "p1").friends.append(1), "frozen")

say("only", orc, seen_by = ["p2"])
expect(log("p1"), [])
expect(log("p2"), ["only orc"])

# Making a read-only copy leaves the original changeable, whatever it holds.
def mask_a_cycle_and_a_closure():
    captured, outer = [], []
    outer.extend([[outer], [], lambda: captured])
    masked(outer, "p1")
    outer[1].append(1)
    captured.append(2)
    return outer[1] + captured

expect(mask_a_cycle_and_a_closure(), [1, 2])
