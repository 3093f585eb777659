"""Simultaneous orders: written in secret, kept for as long as need be, and revealed together."""

def order_book(seats):
    """Returns an empty book of orders to keep in `g`: a dict by seat of a secret list that only that seat sees.

    Example:
        book = order_book(["p1", "p2"])
        book["p1"].value  # => []
    """
    return {seat: secret([], seen_by = [seat]) for seat in seats}

def write_orders(book, prompt, options, *, absent = None, name = "order", about = None):
    """Has every seat write one more order in the book, all at once and unseen, and returns the new orders.

    `options` is a list, or a function of a seat that gives one. A seat with no options writes nothing.
    `absent` is the label of one more option, which stands for not answering and gets an order at random.
    An order is a record of its `seat`, its `choice`, and whether that seat was `absent`.

    Example:
        book = order_book(["p1", "p2"])
        orders = write_orders(book, "Your order?", ["march", "dig in"], absent = "no answer")
        [order.seat for order in orders]  # => ["p1", "p2"]
    """
    by_seat = type(options) == "function"
    extra = [absent] if absent else []
    menus = {}
    for seat in book:
        menu = options(seat) if by_seat else options
        if menu:
            menus[seat] = list(menu) + extra
    answers = ask_all(list(menus), prompt, menus.get, name = name, about = about, seen_by = [])
    orders = []
    for seat, choice in answers.items():
        order = record(seat = seat, choice = choice, absent = choice in extra)
        if order.absent:
            order.choice = pick(menus[seat][:-1], seen_by = [seat])
        book[seat].value.append(order)
        orders.append(order)
    return orders

def ask_detail(order, prompt, options, *, name = "detail", about = None):
    """Asks an order's seat, unseen, for a detail such as a target, and returns it.

    It is picked at random if the seat was absent, and nobody is asked if there is only one option.

    Example:
        for order in write_orders(order_book(["p1", "p2"]), "Your order?", ["march"]):
            goal = ask_detail(order, "Where to?", ["Metz", "Sedan"])
    """
    if order.absent and len(options) > 1:
        return pick(options, seen_by = [order.seat])
    return ask_if_choice(order.seat, prompt, options, name = name, about = about, seen_by = [])

def reveal_orders(book):
    """Empties the book and returns its orders: every seat's first, then every seat's second, and so on.

    To carry them out by priority instead, sort the list by `choice`.

    Example:
        book = order_book(["p1", "p2"])
        write_orders(book, "First?", ["march"])
        write_orders(book, "Second?", ["fire"])
        [order.choice for order in reveal_orders(book)]  # => ["march", "march", "fire", "fire"]
    """
    pages = [page.reveal() for page in book.values()]
    book.update(order_book(book))
    longest = max([0] + [len(page) for page in pages])
    return [page[line] for line in range(longest) for page in pages if line < len(page)]

def clashes(orders):
    """Returns the choices that more than one seat made, as a dict of choice to those seats.

    Example:
        orders = write_orders(order_book(["p1", "p2"]), "March where?", ["Metz"])
        clashes(orders)  # => {"Metz": ["p1", "p2"]}
    """
    choosers = {}
    for order in orders:
        choosers.setdefault(order.choice, set()).add(order.seat)
    return {choice: list(seats) for choice, seats in choosers.items() if len(seats) > 1}
