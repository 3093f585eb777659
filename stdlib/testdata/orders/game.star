load("@std/orders.star", "ask_detail", "clashes", "order_book", "reveal_orders", "write_orders")

def setup(g):
    g.book = order_book(g.players)
    g.menus = {p: ["north", "south"] for p in g.players}
    g.speeds = ["slow", "fast"]
    g.details = []
    g.revealed = []
    return plan

def plan(g):
    for order in write_orders(g.book, "March?", lambda p: g.menus[p], absent = "away", again = "again", always = "always"):
        if order.choice == "south":
            g.details.append(ask_detail(order, "How fast?", g.speeds, keep = True))
    return plan

def reveal(g):
    g.revealed = reveal_orders(g.book)

def written(orders):
    return [(order.seat, order.choice) for order in orders]

def disputes(g):
    return clashes(g.revealed)

def nosy(g, question):
    """Goes south only if it can read another seat's orders."""
    return "south" if any([g.book[p].value for p in g.players if p != question.seat]) else "north"

game(name = "Orders", players = 3, start = setup, bots = [nosy])
