"""Taking losses that match a number as closely as the pieces allow.

A piece is lost in steps, each of which pays a whole number. `steps(piece)` lists those that it has left,
in order: a counter of strength 11 that flips to 6 and is then removed has `[5, 6]`.
"""

def closest_loss(pieces, amount, steps, rounding = "nearest"):
    """Returns the total nearest to `amount` that the pieces can pay; of two as near, the larger.

    With `rounding = "up"` it is the least that covers the amount, or else all that they have.
    With `"down"` it is the most that does not go over.

    Example:
        steps = lambda strength: [strength]
        closest_loss([4, 6], 7, steps)  # => 6
        closest_loss([4, 6], 8, steps)  # => 10
        closest_loss([4, 6], 7, steps, rounding = "up")  # => 10
    """
    return _closest([steps(piece) for piece in pieces], amount, rounding)

def take_losses(seat, pieces, amount, steps, lose_step, rounding = "nearest", prompt = "Which takes a loss?", name = "loss"):
    """Makes the pieces pay their `closest_loss`, and returns the piece that lost each step, in order.

    It calls `lose_step(piece)` for each step. The seat chooses the piece whenever more than one
    could lose the next step and still leave the total within reach.

    Example:
        def wound(unit):
            unit.hp -= 1

        orc = record(name = "orc", hp = 3)
        take_losses("p1", [orc], 4, lambda unit: [2] * unit.hp, wound)
        orc.hp  # => 1
    """
    left = [tuple(steps(piece)) for piece in pieces]
    owed = _closest(left, amount, rounding)
    hit = []
    while owed > 0:
        able = _able_to_pay(left, owed)
        at = able[0]
        if len(able) > 1:
            choices = [pieces[i] for i in able]
            at = able[choices.index(ask(seat, prompt, choices, name = name, about = owed))]
        owed -= left[at][0]
        left[at] = left[at][1:]
        lose_step(pieces[at])
        hit.append(pieces[at])
    return hit

# A set of totals is a whole number in which bit n is set if n can be paid.
def _totals(ladders):
    totals = 1
    for ladder in ladders:
        deeper = totals
        for step in ladder:
            deeper <<= step
            totals |= deeper
    return totals

def _closest(ladders, amount, rounding):
    if rounding not in ("nearest", "up", "down"):
        fail('rounding must be "nearest", "up" or "down", not', repr(rounding))
    everything = sum([sum(ladder) for ladder in ladders])
    if amount >= everything or amount <= 0:
        return everything if amount > 0 else 0
    totals = _totals(ladders)
    under, over = amount, amount
    while not _has(totals, under):
        under -= 1
    while not _has(totals, over):
        over += 1
    return under if rounding == "down" or rounding == "nearest" and amount - under < over - amount else over

def _has(totals, total):
    return totals >> total & 1 == 1

def _can_pay(ladders, owed):
    return owed == 0 or owed > 0 and _has(_totals(ladders), owed)

def _able_to_pay(ladders, owed):
    able, tried = [], {}
    for i, ladder in enumerate(ladders):
        if ladder not in tried:
            tried[ladder] = ladder and _can_pay(ladders[:i] + [ladder[1:]] + ladders[i + 1:], owed - ladder[0])
        if tried[ladder]:
            able.append(i)
    return able
