"""What the players see."""

load("damage.star", "DRAGON_SLAIN")
load("moving.star", "eats_on")
load("pieces.star", "DRAGON", "JACK", "SHERF", "SIR_GUY", "in_the_open")

GLYPHS = {DRAGON: "D", SHERF: "S", JACK: "J", SIR_GUY: "G"}

def view(g, seat, question):
    return scene(
        show_board(g.field, pieces = lambda piece: piece_look(g, piece), legend = {"in the open": "cream", "in cover": "brown"}),
        show_table("Players", [player_row(g, p) for p in g.players], ["", "plays", "cup", "actions"]),
        show_facts("Village", village(g)),
        show_cards("Wounds", g.wounds) if g.wounds else None,
        title = title(g),
    )

def title(g):
    if g.round == 0:
        return "Set-up"
    return "Round %d: %s" % (g.round, g.character[g.turn].name + "'s turn" if g.turn else "bidding")

def piece_look(g, piece):
    if piece.kind == "peasant":
        return look(piece.name.split()[-1], "cream" if in_the_open(g, piece) else "brown", form = "counter")
    if piece in GLYPHS:
        return look(GLYPHS[piece], None if g.holder else "grey", seat = g.holder.get(piece), facing = piece == DRAGON or None)
    return None

def player_row(g, seat):
    return [seat, g.character[seat].name if g.character else "?", g.score[seat], actions_left(g, seat)]

def actions_left(g, seat):
    if not g.bids:
        return ""
    return "%d of %d" % (g.actions[seat].left, g.bids[seat]) if g.bids[seat] else "sits out"

def village(g):
    return {
        "peasants": len(g.field.things("peasant")),
        "in the open": len(g.field.things("prey")),
        "in the belly": len(g.belly),
        "eaten on": "%d+" % eats_on(g),
        "damage deck": len(g.damage_deck),
        "Dragon Slain": "in the deck" if DRAGON_SLAIN in g.damage_deck else "drawn" if DRAGON_SLAIN in g.wounds else "not added",
    }
