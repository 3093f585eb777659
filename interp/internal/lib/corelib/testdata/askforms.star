answer("yes", "N", "1")
expect([ask_yes_no("p1", "Sure?") for _ in range(3)], [True, False, True])
expect(log(), ["yes", "no", "yes"])

def optional(typed, options, **extra):
    answer(typed)
    return ask_optional("p1", "Which?", options, **extra)

# The word that declines comes last, and is not given to label=.
orc = record(name = "orc", hp = 3)
expect(optional("1", ["axe", "bow"]), "axe")
expect(optional("3", ["axe", "bow"]), None)
expect(optional("pass", [(1, 2), [3]]), None)
expect(optional("(1, 2)", [(1, 2), [3]]), (1, 2))
expect(optional("done", {"little": 1, "lot": 5}, decline = "done"), None)
expect(optional("lot", {"little": 1, "lot": 5}), 5)
expect(optional("hp 3", [orc], label = lambda unit: "hp %d" % unit.hp), orc)
expect(optional("pass", [orc], label = lambda unit: "hp %d" % unit.hp), None)
fails(lambda: ask_optional("p1", "Which?", ["axe", "pass"]), "leave it out of the options")

# A later question does not inherit the word.
answer("B")
expect(ask("p1", "Which?", ["a", "b"], label = lambda option: option.upper()), "b")
expect(log()[-1], "B")

# Where there is nothing to decide, nobody is asked.
asked = len(log())
expect(ask_optional("p1", "Which?", []), None)
expect(ask_optional("p1", "Which?", {}), None)
expect(ask_if_choice("p1", "Which?", [orc]), orc)
expect(ask_if_choice("p1", "Which?", ["axe", "axe"]), "axe")
expect(ask_if_choice("p1", "Which?", {"lot": 5}), 5)
expect(len(log()), asked)
fails(lambda: ask_if_choice("p1", "Which?", []), "has no options")
answer("bow")
expect(ask_if_choice("p1", "Which?", ["axe", "bow"]), "bow")

# Each keeps a private answer private.
seen = log("p2")
ask_yes_no("p1", "Sure?", seen_by = [])
ask_optional("p1", "Which?", ["axe"], seen_by = [])
ask_if_choice("p1", "Which?", ["axe", "bow"], seen_by = [])
expect((log("p2"), len(log("p1"))), (seen, len(seen) + 3))
