"""Action points: a budget that a player spends on actions, one at a time.

Declare the actions at the top level of a file, and keep each budget in `g`. The `args` given to
these functions, usually `g` and the acting piece, are passed on to each action's own functions.
"""

def action(name, do, cost = 1, *, when = None):
    """Declares an action: `do(*args)` carries it out, and it is offered only if `when(*args)` is true.

    Example:
        REST = action("rest", lambda unit: say(unit, "rests"), cost = 2, when = lambda unit: unit.tired)
    """
    return record(name = name, do = do, cost = cost, when = when)

def action_points(points):
    """Returns a budget: a record of the points `left` and the points `spent`.

    Example:
        action_points(4).left  # => 4
    """
    return record(left = points, spent = 0)

def spend(points, cost = 1):
    """Takes points from a budget. It is an error if too few are left.

    Example:
        points = action_points(4)
        spend(points, 3)
        (points.left, points.spent)  # => (1, 3)
    """
    if cost > points.left:
        fail("spend: this costs %s, with only %s left; check points.left first" % (cost, points.left))
    points.left -= cost
    points.spent += cost

def possible_actions(actions, points, *args):
    """Returns the actions that the budget can pay for and whose `when` allows them.

    Example:
        actions = [action("step", say), action("leap", say, cost = 3)]
        [a.name for a in possible_actions(actions, action_points(2))]  # => ["step"]
    """
    left = points.left
    return [a for a in actions if a.cost <= left and (not a.when or a.when(*args))]

def perform(chosen, points, *args):
    """Pays for an action, and then carries it out.

    Example:
        points = action_points(2)
        perform(action("shout", say), points, "Charge!")
        points.left  # => 1
    """
    spend(points, chosen.cost)
    chosen.do(*args)

def take_action(seat, prompt, actions, points, *args, name = "action", about = None, seen_by = None):
    """Asks a seat for one action or "done", performs it, and returns it.

    It returns `None` for "done", and without asking if no action is possible. Call it once a
    phase, or in a loop for a whole turn.

    Example:
        points = action_points(3)
        while take_action("p1", "Which action?", [action("shout", say)], points, "Charge!"):
            pass
    """
    options = possible_actions(actions, points, *args)
    chosen = ask_optional(seat, prompt, options, "done", name = name, about = about, seen_by = seen_by)
    if chosen:
        perform(chosen, points, *args)
    return chosen
