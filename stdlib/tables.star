"""Roll tables: hit locations, encounters, combat results."""

def roll_table(dice, rows):
    """Makes a table from dice notation and a dict of totals to results.

    A key is one total, or a range such as `"2-5"` or `"-2-0"`. The rows may not overlap or leave a
    gap. A total past either end, as a modifier can give, reads the nearest row. The table
    has the fields `dice` and `results`, a dict with every total.

    Example:
        weather = roll_table("2d6", {"2-4": "storm", "5-11": "fair", 12: "heat"})
        weather.results[3]  # => "storm"
    """
    results = {}
    for key, result in rows.items():
        for total in _totals(key):
            if total in results:
                fail("two rows of the table have a total of %d; leave it in one" % total)
            results[total] = result
    if not results:
        fail("the table has no rows; give some, such as {\"1-3\": \"miss\", \"4-6\": \"hit\"}")
    for total in range(min(results), max(results)):
        if total not in results:
            fail("no row of the table has a total of %d; add one, with None for no result" % total)
    return record(dice = dice, results = results)

def look_up(table, total):
    """Returns a table's result for a total, without rolling.

    Example:
        look_up(roll_table("d6", {"1-4": "miss", "5-6": "hit"}), 8)  # => "hit"
    """
    if total not in table.results:
        total = min(max(total, min(table.results)), max(table.results))
    return table.results[total]

def roll_on(table, modifier = 0, *, seen_by = None):
    """Rolls a table's dice, adds the modifier, and returns the result.

    A result that is itself a table is rolled on in turn, with no modifier.

    Example:
        gems = roll_table("d6", {"1-6": "ruby"})
        roll_on(roll_table("d6", {"1-5": "dust", 6: gems}), modifier = 5)  # => "ruby"
    """
    result = look_up(table, roll(table.dice, seen_by = seen_by) + modifier)
    if hasattr(result, "dice") and hasattr(result, "results"):
        return roll_on(result, seen_by = seen_by)
    return result

def _totals(key):
    if type(key) == "int":
        return [key]
    text = str(key).replace(" ", "").replace("–", "-")

    # A dash in the first place is a minus sign.
    dash = text.find("-", 1)
    ends = [text[:dash], text[dash + 1:]] if dash > 0 else [text]
    if not all([end.removeprefix("-").isdigit() for end in ends]) or int(ends[0]) > int(ends[-1]):
        fail("%r is not a row of a table; write a total such as 7, or a range such as \"2-5\"" % (key,))
    return range(int(ends[0]), int(ends[-1]) + 1)
