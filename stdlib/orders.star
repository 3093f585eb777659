"""Simultaneous orders: written in secret, kept for as long as need be, and revealed together."""

def order_book(seats):
    """Returns an empty book of orders to keep in `g`: a dict by seat of a secret list that only that seat sees.

    Example:
        book = order_book(["p1", "p2"])
        book["p1"].value  # => []
    """
    return {seat: secret([], seen_by = [seat]) for seat in seats}

def write_orders(book, prompt, options, *, absent = None, name = "order", about = None, again = None, always = None):
    """Has every seat write one more order in the book, all at once and unseen, and returns the new orders.

    `options` is a list, or a function of a seat that gives one. A seat with no options writes nothing.
    `absent` is the label of one more option, which stands for not answering and gets an order at random.
    `again` labels an option that repeats the seat's last order. `always` labels one that
    goes on repeating it, without asking, for as long as it is among the options; other seats can notice that.
    An order is a record of its `seat`, its `choice`, and whether that seat was `absent`.

    Example:
        book = order_book(["p1", "p2"])
        orders = write_orders(book, "Your order?", ["march", "dig in"], absent = "no answer")
        [order.seat for order in orders]  # => ["p1", "p2"]
    """
    if again or always:
        return _write_repeatable(book, prompt, options, absent, name, about, again, always)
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

# Search counts calls and turns of loops. So this is kept apart: extra work in write_orders would change its answers in other games.
def _write_repeatable(book, prompt, options, absent, name, about, again, always):
    by_seat = type(options) == "function"
    extra = [absent] if absent else []
    repeats = [label for label in (again, always) if label]
    choices, menus = {}, {}
    for seat, page in book.items():
        menu = options(seat) if by_seat else options
        if not menu:
            continue
        choices[seat] = list(menu)
        last = page.value[-1] if page.value else None
        if not last or last.choice not in choices[seat]:
            menus[seat] = choices[seat] + extra
        elif not getattr(last, "standing", False):
            menus[seat] = choices[seat] + extra + repeats
    answers = ask_all(list(menus), prompt, menus.get, name = name, about = about, seen_by = [])
    orders = []
    for seat in choices:
        page, choice = book[seat].value, answers.get(seat, always)
        if choice in repeats:
            order = _repeat(page[-1], standing = choice == always)
        elif choice in extra:
            order = record(seat = seat, choice = pick(choices[seat], seen_by = [seat]), absent = True)
        else:
            order = record(seat = seat, choice = choice, absent = False, details = {})
        page.append(order)
        orders.append(order)
    return orders

def _repeat(last, standing):
    details = dict(getattr(last, "details", {}))
    return record(seat = last.seat, choice = last.choice, absent = False, details = details, repeated = True, standing = standing)

def ask_detail(order, prompt, options, *, name = "detail", about = None, keep = False):
    """Asks an order's seat, unseen, for a detail such as a target, and returns it.

    It is picked at random if the seat was absent, and nobody is asked if there is only one option.
    With `keep = True`, a repeated order keeps the detail of that `name`, if it is still an option.

    Example:
        for order in write_orders(order_book(["p1", "p2"]), "Your order?", ["march"]):
            goal = ask_detail(order, "Where to?", ["Metz", "Sedan"])
    """
    if order.absent and len(options) > 1:
        return pick(options, seen_by = [order.seat])
    if not keep:
        return ask_if_choice(order.seat, prompt, options, name = name, about = about, seen_by = [])
    details = getattr(order, "details", {})
    offered = options.values() if type(options) == "dict" else options
    if not (getattr(order, "repeated", False) and name in details and details[name] in offered):
        details[name] = ask_if_choice(order.seat, prompt, options, name = name, about = about, seen_by = [])
    return details[name]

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
