# Markup, in every place that a script's text can go.
TEXT = '<img src=x onerror="document.title=1">&amp;</text></svg>'
WORD = param("word", TEXT, doc = TEXT)

def start(g):
    g.board = grid(2, 2)
    say(TEXT)
    say(ask("p1", TEXT, {TEXT: "a1", "other": "b1"}))
    end(winners = ["p1"])

def view(g, seat, question):
    return scene(
        show_board(g.board, marks = {"b2": TEXT}),
        show_text(TEXT, TEXT),
        show_cards("Cards", [TEXT]),
        show_dice("Dice", [TEXT]),
        show_facts("Facts", {TEXT: TEXT}),
        title = TEXT + "!",
    )

game(name = TEXT, players = 1, start = start, view = view)
