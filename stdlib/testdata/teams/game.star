load("@std/teams.star", "allies", "deal_teams", "end_if_one_team_left", "enemies", "friendly", "members", "name_teams", "shared_scores", "teams_left")

def setup(g):
    g.teams = deal_teams(g.players, 2)
    g.standing = list(g.players)
    return knock_out

def knock_out(g):
    for seat in ask_some("p1", "Who falls?", g.standing):
        g.standing.remove(seat)
    end_if_one_team_left(g.teams, g.standing)
    return knock_out

game(name = "Teams", players = 4, start = setup)
