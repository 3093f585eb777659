"""Sealed bids: everyone names an amount at once, and nobody sees another's first."""

def sealed_bids(purses, most = None, least = 0, prompt = "Your sealed bid?", name = "bid"):
    """Asks each seat in `purses`, a dict of seat to money, for a bid, and returns the bids by seat.

    Nobody may bid more than they own, or more than `most`. A seat that cannot afford `least` is
    left out. Nothing is paid: see `pay_bids`.

    Example:
        bids = sealed_bids({"p1": 8, "p2": 3}, most = 5)
    """
    if most != None and most < least:
        fail("sealed_bids: most (%s) is less than least (%s), so no bid is possible" % (most, least))
    bidders = [seat for seat in purses if purses[seat] >= least]
    if not bidders:
        return {}

    def amounts(seat):
        return range(least, 1 + (purses[seat] if most == None else min(most, purses[seat])))

    return ask_all(bidders, prompt, amounts, name = name)

def pay_bids(purses, bids, payers = None):
    """Takes the bids of `payers`, by default of everyone, from their purses, and returns the total.

    Example:
        purses = {"p1": 8, "p2": 3}
        pay_bids(purses, {"p1": 5, "p2": 1})  # => 6
        purses  # => {"p1": 3, "p2": 2}
    """
    total = 0
    for seat in bids if payers == None else payers:
        if bids[seat] > purses[seat]:
            fail("pay_bids: %s bid %s but has only %s" % (seat, bids[seat], purses[seat]))
        purses[seat] -= bids[seat]
        total += bids[seat]
    return total

def highest_bidders(bids):
    """Returns a list of the seats that made the highest bid: more than one in a tie.

    Example:
        highest_bidders({"p1": 2, "p2": 4, "p3": 4})  # => ["p2", "p3"]
    """
    return [seat for seat in bids if bids[seat] == max(bids.values())]

def bid_order(bids, ties = None):
    """Returns the seats from the highest bid to the lowest, as when bidding for turn order.

    Equal bids keep their order in `bids`, or roll off with the dice in `ties`, such as `"d6"`.

    Example:
        bid_order({"p1": 2, "p2": 4, "p3": 2})  # => ["p2", "p1", "p3"]
    """
    return initiative(list(bids), key = bids.get, ties = ties)
