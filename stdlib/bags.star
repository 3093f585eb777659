"""Bag building: a player's own bag, which grows with what they buy and refills from their discards.

A builder has three zones: its `bag`, its `discards`, and `aside` for what is used up but must not
be drawn again until `clean_up`. What has been drawn and is in play is the game's to keep.
"""

def bag_builder(items, name = "bag", *, seen_by = None):
    """Makes a bag of starting items, given as a list or as a dict of item to how many.

    Only the seats in `seen_by` see what is in the bag and what is drawn from it; the default is all.

    Example:
        g.supply = bag_builder({"copper": 7, "estate": 3})
    """
    discards = pile(name = name + " discards")
    return record(
        bag = bag(items, name, seen_by = seen_by, refill_from = discards),
        discards = discards,
        aside = pile(name = name + " aside"),
    )

def left_to_draw(builder):
    """Returns how many items can still be drawn: those in the bag and in the discards.

    Example:
        left_to_draw(bag_builder({"copper": 7}))  # => 7
    """
    return len(builder.bag) + len(builder.discards)

def draw_up_to(builder, n):
    """Returns a list of `n` items, or of as many as there are.

    A draw that finds the bag empty first takes back all the discards.

    Example:
        draw_up_to(bag_builder({"copper": 2}), 5)  # => ["copper", "copper"]
    """
    return builder.bag.draw(n, short = "fewer")

def refill(builder):
    """Puts all the discards in the bag if it is empty, for games that do not wait for the next draw.

    Example:
        supply = bag_builder([])
        discard(supply, "silver")
        refill(supply)
        list(supply.bag)  # => ["silver"]
    """
    if not builder.bag:
        builder.bag.put_all(builder.discards.remove_all())

def discard(builder, item):
    """Puts a used or newly gained item on the discards, to come round at the next refill.

    Example:
        discard(bag_builder([]), "silver")
    """
    builder.discards.put(item)

def set_aside(builder, item):
    """Keeps a used item out of every refill until `clean_up`, so that it cannot pay twice in a turn.

    Example:
        supply = bag_builder([])
        set_aside(supply, "silver")
        left_to_draw(supply)  # => 0
    """
    builder.aside.put(item)

def clean_up(builder, in_play = ()):
    """Discards all that was set aside, and the items `in_play`.

    Example:
        supply = bag_builder({"copper": 2})
        clean_up(supply, draw_up_to(supply, 2))
        len(supply.discards)  # => 2
    """
    builder.discards.put_all(builder.aside.remove_all())
    builder.discards.put_all(in_play)

def contents(builder):
    """Returns a list of all that is in the bag, in the discards and set aside.

    Example:
        contents(bag_builder(["copper"]))  # => ["copper"]
    """
    return list(builder.bag) + list(builder.discards) + list(builder.aside)
