"""What the players see."""

load("moving.star", "eats_on")
load("pieces.star", "DRAGON", "JACK", "SHERF", "SIR_GUY")

GLYPHS = {DRAGON: "D", SHERF: "S", JACK: "J", SIR_GUY: "G"}

def view(g, seat, question):
    return scene(
        show_board(g.field, pieces = lambda piece: piece_look(g, piece)),
        show_table("Players", [player_row(g, p) for p in g.players], ["", "plays", "cup", "actions"]),
        show_facts("Village", village(g)),
        g.wounds and show_cards("Wounds", g.wounds) or None,
        title = "Round %d" % g.round if g.round else "Set-up",
    )

def piece_look(g, piece):
    if piece.kind == "peasant":
        return look(piece.name.split()[-1], "cream", form = "counter")
    if piece in GLYPHS:
        return look(GLYPHS[piece], None if g.holder else "grey", seat = g.holder.get(piece), facing = piece == DRAGON or None)
    return None

def player_row(g, seat):
    actions = "" if not g.bids else "%d of %d" % (g.points[seat].left, g.bids[seat]) if g.bids[seat] else "sits out"
    return [seat + ("*" if seat == g.turn else ""), g.character[seat].name if g.character else "?", g.cup[seat], actions]

def village(g):
    return {
        "peasants": len(g.field.things("peasant")),
        "in the open": len(g.field.things("prey")),
        "in the belly": len(g.belly),
        "eaten on": "%d+" % eats_on(g),
        "damage deck": len(g.damage_deck),
        "Dragon Slain": "in the deck" if any([card.name == "Dragon Slain" for card in g.damage_deck]) else "not added",
    }
