"""Timed effects, such as stunned for a turn, or poisoned until cured.

A thing's effects are a plain dict of each effect to the turns that it has left, or to `None`
if it lasts until cured. Start with `{}`, and test with `"stunned" in unit.effects`.
"""

def affect(effects, effect, turns = None, *, stack = False):
    """Starts an effect that lasts for so many calls of `tick`, or by default until it is cured.

    If the effect is there already, the longer time stands; with `stack`, the two add up.

    Example:
        effects = {}
        affect(effects, "poisoned", 3)
        affect(effects, "poisoned", 2, stack = True)
        effects  # => {"poisoned": 5}
    """
    if turns != None and (type(turns) != "int" or turns < 1):
        fail("an effect lasts 1 turn or more, or None for until it is cured, not %r" % (turns,))
    left = effects.get(effect, 0)
    if turns == None or left == None:
        effects[effect] = None
    else:
        effects[effect] = left + turns if stack else max(left, turns)

def cure(effects, effect):
    """Ends an effect now, and returns whether it was there.

    Example:
        cure({"cursed": None}, "cursed")  # => True
    """
    found = effect in effects
    effects.pop(effect, None)
    return found

def tick(effects):
    """Lets a turn pass, and returns a list of the effects that have run out.

    Call it at one fixed point, such as the end of the turn.

    Example:
        effects = {"stunned": 1, "poisoned": 3, "cursed": None}
        tick(effects)  # => ["stunned"]
        effects  # => {"poisoned": 2, "cursed": None}
    """
    over = []
    for effect, left in effects.items():
        if left == 1:
            effects.pop(effect)
            over.append(effect)
        elif left != None:
            effects[effect] = left - 1
    return over
