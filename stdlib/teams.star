"""Teams: who is on whose side, and wins that are shared.

`teams` is a plain dict of each seat to its team, such as
`{"p1": "A", "p2": "B", "p3": "A"}`. Make one with `deal_teams` or
`name_teams`, or write it yourself, and keep it in `g`. A seat that plays alone
is a team of one. To change sides, assign to the dict.
"""

def deal_teams(seats, count):
    """Deals the seats round the table into teams 1 to `count`, so that partners sit apart.

    Example:
        deal_teams(["p1", "p2", "p3", "p4"], 2)  # => {"p1": 1, "p2": 2, "p3": 1, "p4": 2}
    """
    if count < 1 or count > len(seats):
        fail("%d seats cannot make %d teams" % (len(seats), count))
    return {seat: i % count + 1 for i, seat in enumerate(seats)}

def name_teams(seats, names):
    """Puts each seat in the team named at its place in a list, or in a word with a letter a seat.

    Names left over are ignored, so that one `param` serves any number of players.

    Example:
        name_teams(["p1", "p2", "p3"], "ABAB")  # => {"p1": "A", "p2": "B", "p3": "A"}
    """
    if len(names) < len(seats):
        fail("%r names a team for only %d of the %d seats" % (names, len(names), len(seats)))
    return {seat: names[i] for i, seat in enumerate(seats)}

def members(teams, team):
    """Lists the seats in a team.

    Example:
        members({"p1": "A", "p2": "B", "p3": "A"}, "A")  # => ["p1", "p3"]
    """
    return [seat for seat in teams if teams[seat] == team]

def friendly(teams, a, b):
    """Says whether two seats are on the same side. A seat is friendly to itself.

    Example:
        friendly({"p1": "A", "p2": "B", "p3": "A"}, "p1", "p3")  # => True
    """
    return teams[a] == teams[b]

def allies(teams, seat):
    """Lists the other seats in a seat's team.

    Example:
        allies({"p1": "A", "p2": "B", "p3": "A"}, "p1")  # => ["p3"]
    """
    return [other for other in members(teams, teams[seat]) if other != seat]

def enemies(teams, seat):
    """Lists the seats that are not in a seat's team.

    Example:
        enemies({"p1": "A", "p2": "B", "p3": "A"}, "p2")  # => ["p1", "p3"]
    """
    return [other for other in teams if teams[other] != teams[seat]]

def teams_left(teams, standing):
    """Lists the teams that have a seat among those still standing.

    Example:
        teams_left({"p1": "A", "p2": "B", "p3": "A"}, ["p1", "p3"])  # => ["A"]
    """
    return list(set([teams[seat] for seat in standing]))

def end_if_one_team_left(teams, standing):
    """Ends the game if the seats still standing are all of one team.

    The whole team wins, its fallen members too. If nobody stands, it is a draw.

    Example:
        teams = {"p1": "A", "p2": "B"}
        end_if_one_team_left(teams, ["p1", "p2"])  # two teams stand, so play goes on
    """
    left = teams_left(teams, standing)
    if len(left) <= 1:
        end(winners = members(teams, left[0]) if left else [])

def shared_scores(teams, scores):
    """Gives each seat its team's total, so that `end(scores = ...)` lets the best team win together.

    Example:
        shared_scores({"p1": "A", "p2": "B", "p3": "A"}, {"p1": 2, "p2": 4, "p3": 3})  # => {"p1": 5, "p2": 4, "p3": 5}
    """
    return {
        seat: sum([scores.get(member, 0) for member in members(teams, team)])
        for seat, team in teams.items()
    }
