SHIPS = ["Argo", "Beagle"]

def named(typed, **extra):
    answer(typed)
    return ask_text("p1", "Name?", SHIPS, **extra)

# Text is taken as typed: never as a prefix, another letter case or a number in the menu.
def taken_as_typed():
    for typed in ["Argo", "argo", "Be", "2", "Queen's  \"Own\", 1st", "# :quit", "p2> <b>", "Ærø 龍"]:
        expect(named(typed), typed)

taken_as_typed()
expect(named("  Dawn "), "Dawn")

expect(named("é" * 40), "é" * 40)
fails(lambda: named("x" * 41), "has 41 characters, and the most is 40")
fails(lambda: named("Endeavour", most = 6), "has 9 characters, and the most is 6")
fails(lambda: named(" "), "blank")
fails(lambda: named("\u200b"), "blank")
fails(lambda: named("two\nlines"), "not one line of plain text")
fails(lambda: named("a\tb"), "not one line of plain text")
fails(lambda: named("\x1b[31mred"), "not one line of plain text")
fails(lambda: named("a\u202eb"), "not one line of plain text")

# With nobody to type, the answers are the suggestions.
expect(sorted(set([ask_text("p1", "Name?", SHIPS) for _ in range(40)])), SHIPS)

fails(lambda: ask_text("p1", "Name?", []), "no suggestions")
fails(lambda: ask_text("p1", "Name?", [7]), "7 is not a string")
fails(lambda: ask_text("p1", "Name?", ["Argo "]), "starts or ends with a space")
fails(lambda: ask_text("p1", "Name?", SHIPS, most = 5), "a suggestion must be a legal answer")
fails(lambda: ask_text("p1", "Name?", SHIPS, most = 0), "most must be from 1 to 1000")
