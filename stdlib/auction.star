"""Auctions, sealed and open, and sealed bids for anything else, such as turn order.

`budgets` is a dict by seat of the most that it may bid. An auction returns a sale: a record of the
`winner` (`None` if all passed), the `price`, and the `bids` by seat. The game takes the payment.
"""

def sealed_auction(budgets, prompt, least = 1, *, second_price = False, tie_break = None, name = "bid", about = None, seen_by = None):
    """Has all who can afford `least` bid at once, unseen, and sells to the highest. A bid of 0 is a pass.

    The price is the winning bid or, with `second_price`, the next highest, and never under `least`.
    Ties are drawn by lot, unless `tie_break`, a function of the list of tied seats, returns the winner.

    Example:
        gold = {"p1": 5, "p2": 3}
        sale = sealed_auction(gold, "Your bid for the crown?")
        if sale.winner:
            gold[sale.winner] -= sale.price
    """
    bidders = _bidders(budgets, least)
    offers = lambda seat: [0] + list(range(least, budgets[seat] + 1))
    bids = ask_all(bidders, prompt, offers, name = name, about = about, seen_by = seen_by)
    ranked = sorted(bids.values(), reverse = True) + [0]
    if ranked[0] == 0:
        return record(winner = None, price = 0, bids = bids)
    tied = [seat for seat in bids if bids[seat] == ranked[0]]
    winner = tied[0] if len(tied) == 1 else (tie_break or pick)(tied)
    return record(winner = winner, price = max(ranked[1], least) if second_price else ranked[0], bids = bids)

def open_auction(budgets, prompt, least = 1, *, step = 1, once_round = False, name = "bid", about = None):
    """Goes round in the order of `budgets`: each seat raises the bid by `step` or more, or passes and is out.

    It ends when only the highest bidder is left or, with `once_round`, when each has had one chance.
    A seat that cannot afford to raise is out without being asked.

    Example:
        sale = open_auction({"p1": 5, "p2": 3}, "Your bid for the mill?", least = 2)
        say(sale.winner, "pays", sale.price)
    """
    if step < 1:
        fail("open_auction: step must be 1 or more, not", step)
    sale = record(winner = None, price = 0, bids = {})
    waiting = _bidders(budgets, least)
    while waiting and waiting != [sale.winner]:
        seat = waiting.pop(0)
        raises = list(range(sale.price + step if sale.bids else least, budgets[seat] + 1))
        bid = ask(seat, prompt, ["pass"] + raises, name = name, about = about) if raises else "pass"
        if bid != "pass":
            sale.winner, sale.price, sale.bids[seat] = seat, bid, bid
            if not once_round:
                waiting.append(seat)
    return sale

def sealed_bids(budgets, prompt, least = 0, most = None, *, name = "bid", about = None, seen_by = None):
    """Has each seat in `budgets` bid at once, unseen, and returns the bids by seat.

    Nobody may bid more than their budget, or more than `most`. A seat that cannot afford `least` is
    left out. Nothing is paid: see `pay_bids`.

    Example:
        bids = sealed_bids({"p1": 8, "p2": 3}, "Your sealed bid?", most = 5)
    """
    if most != None and most < least:
        fail("sealed_bids: most (%s) is less than least (%s), so no bid is possible" % (most, least))
    bidders = [seat for seat in budgets if budgets[seat] >= least]

    def amounts(seat):
        return range(least, 1 + (budgets[seat] if most == None else min(most, budgets[seat])))

    return ask_all(bidders, prompt, amounts, name = name, about = about, seen_by = seen_by)

def pay_bids(budgets, bids, payers = None):
    """Takes the bids of `payers`, by default of everyone, from their budgets, and returns the total.

    Example:
        budgets = {"p1": 8, "p2": 3}
        pay_bids(budgets, {"p1": 5, "p2": 1})  # => 6
        budgets  # => {"p1": 3, "p2": 2}
    """
    total = 0
    for seat in bids if payers == None else payers:
        if bids[seat] > budgets[seat]:
            fail("pay_bids: %s bid %s but has only %s" % (seat, bids[seat], budgets[seat]))
        budgets[seat] -= bids[seat]
        total += bids[seat]
    return total

def highest_bidders(bids):
    """Returns a list of the seats that made the highest bid: more than one in a tie.

    Example:
        highest_bidders({"p1": 2, "p2": 4, "p3": 4})  # => ["p2", "p3"]
    """
    return [seat for seat in bids if bids[seat] == max(bids.values())]

def bid_order(bids, *, ties = None):
    """Returns the seats from the highest bid to the lowest, as when bidding for turn order.

    Equal bids keep their order in `bids`, or roll off with the dice in `ties`, such as `"d6"`.

    Example:
        bid_order({"p1": 2, "p2": 4, "p3": 2})  # => ["p2", "p1", "p3"]
    """
    return initiative(list(bids), key = bids.get, ties = ties)

def _bidders(budgets, least):
    if least < 1:
        fail("an auction's least bid must be 1 or more, not", least)
    return [seat for seat in budgets if budgets[seat] >= least]
