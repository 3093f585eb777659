"""Taking losses that match a number as closely as the pieces allow.

A piece is lost in steps, each of which pays a whole number. `steps(piece)` lists those that it has left,
in order: a counter of strength 11 that flips to 6 and is then removed has `[5, 6]`.
"""

def closest_loss(pieces, amount, steps, *, rounding = "nearest"):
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

def take_losses(seat, prompt, pieces, amount, steps, lose_step, *, rounding = "nearest", name = "loss", seen_by = None):
    """Makes the pieces pay their `closest_loss`, and returns the piece that lost each step, in order.

    It calls `lose_step(piece)` for each step. The seat chooses the piece whenever more than one
    could lose the next step and still leave the total within reach, unless all are to be lost.
    Each question is `about` the amount still owed.

    Example:
        def wound(unit):
            unit.hp -= 1

        orc = record(name = "orc", hp = 3)
        take_losses("p1", "Which takes a loss?", [orc], 4, lambda unit: [2] * unit.hp, wound)
        orc.hp  # => 1
    """
    left = [tuple(steps(piece)) for piece in pieces]
    owed = _closest(left, amount, rounding)
    wiped_out = owed == sum([sum(ladder) for ladder in left])
    hit = []
    while owed > 0:
        able = _able_to_pay(left, owed)
        at = able[0]
        if len(able) > 1 and not wiped_out:
            choices = [pieces[i] for i in able]
            at = able[choices.index(ask(seat, prompt, choices, name = name, about = owed, seen_by = seen_by))]
        owed -= left[at][0]
        left[at] = left[at][1:]
        lose_step(pieces[at])
        hit.append(pieces[at])
    return hit

# Returns what could be left to pay of a debt, as a whole number in which bit n is set if n could.
def _remainders(ladders, debt):
    remainders = 1 << debt
    for ladder in ladders:
        deeper = remainders
        for step in ladder:
            deeper >>= step
            remainders |= deeper
    return remainders

def _closest(ladders, amount, rounding):
    if rounding not in ("nearest", "up", "down"):
        fail('rounding must be "nearest", "up" or "down", not', repr(rounding))
    if amount <= 0:
        return 0
    steps = [step for ladder in ladders for step in ladder]
    if amount >= sum(steps):
        return sum(steps)
    ceiling = amount + max(steps)
    remainders = _remainders(ladders, ceiling)
    under, over = amount, amount
    while not remainders >> (ceiling - under) & 1:
        under -= 1
    while not remainders >> (ceiling - over) & 1:
        over += 1
    return under if rounding == "down" or rounding == "nearest" and amount - under < over - amount else over

def _able_to_pay(ladders, owed):
    """Pieces with the same steps left are alike, so one is tried for all. As some piece can pay, a lone kind needs no trial."""
    kinds = set([ladder for ladder in ladders if ladder and ladder[0] <= owed])
    if len(kinds) > 1:
        kinds = [ladder for ladder in kinds if ladder[0] == owed or _can_pay_after(ladder, ladders, owed)]
    return [i for i in range(len(ladders)) if ladders[i] in kinds]

def _can_pay_after(ladder, ladders, owed):
    after = list(ladders)
    after[after.index(ladder)] = ladder[1:]
    return _remainders(after, owed - ladder[0]) & 1
