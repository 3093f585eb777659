"""Rule 21: getting out of a fire, or out of the dragon."""

load("pieces.star", "DRAGON", "put", "room_for")

ESCAPE_RANGE = param("escape_range", 6, doc = "How far from a fire, or from the dragon, an escaping figure may go")

def escape(g, leaving):
    """Moves every figure in `leaving`, a dict of figure to the thing that it leaves."""
    movers = list(g.hero_players)
    while movers and leaving:
        seat = movers.pop(0)
        figures = [f for f in leaving if f.kind == "peasant" or f == g.character[seat]]
        if figures:
            move_one_out(g, seat, figures, leaving)
            movers.append(seat)
    while leaving:
        move_one_out(g, g.holder[DRAGON], list(leaving), leaving)

def move_one_out(g, seat, figures, leaving):
    # Peasants in the dragon's belly are all alike.
    choice = len(figures) > 1 and figures[0] in g.field
    figure = ask(seat, "Who escapes next?", figures, name = "escapee") if choice else figures[0]
    source = leaving.pop(figure)
    spots = room_for(g, figure)
    close = spots.within(ESCAPE_RANGE, source)
    if close.is_empty():
        to = spots.nearest(source)
    else:
        to = ask_point(seat, figure.name + " escapes to?", close, targets = "building", name = "escape", about = figure)
    put(g, figure, to)
    say(figure, "escapes to", to)
