"""Every switch and number that a match may change with --set."""

# The match
SCENARIO = param("scenario", "worm pen", choices = ["worm pen", "open"], doc = "The Worm Pen lets a great worm into the last melee")
ARENA = param("arena", "auto", choices = ["auto", "short", "full"], doc = "Short is 30 by 20, full 48 by 48; auto is short for two players")
GAMES = param("games", 1, doc = "Games in the match; more than one is a campaign")
ROUNDS = param("rounds", 3, doc = "Rounds of combat in a game")
TEAMS = param("teams", "rolled", choices = ["rolled", "bought"], doc = "Whether teams are rolled on tables or bought with points")
BUDGET = param("budget", 100, doc = "Points with which to buy a team")
TEAM_SIZE = param("team_size", 4, choices = [1, 2, 3, 4, 5, 6], doc = "Most figures that a team starts with")
TEAMS_EACH = param("teams_each", 1, choices = [1, 2, 3], doc = "Teams that each player has")
TOTALS = param("totals", "team", choices = ["team", "player"], doc = "Whether a player's teams keep their points apart or together")
PURSE = param("purse", 0, doc = "Victory points that there are to spend from the start")

# The designer's switches
ORDER = param("order", "split", choices = ["split", "mixed"], doc = "Split: all move, then all attack. Mixed: each figure takes its whole turn")
REROLL_TIES = param("reroll_ties", False, doc = "In the split order, ties roll again before the attacks")
LONG_FIRST = param("long_first", False, doc = "A long weapon must counter at the first space")
MORE_COUNTERS = param("more_counters", False, doc = "Each further kept phase gives a further counter attack")
TRUMP = param("trump", False, doc = "The swiftest figure may try once a round to set the order")
FATIGUE = param("fatigue", False, doc = "Half of Stamina in points, each of which shifts a roll by one")
MAGIC = param("magic", False, doc = "Half of Speed limits spells and breaths")
BREATH = param("breath", "uses", choices = ["uses", "chance"], doc = "With magic, what half of Speed is to a breath")
THUMP = param("thump", False, doc = "Bare hands hit on Strength or less")

# Numbers
BASE_MOVE = param("base_move", 6, doc = "Movement points a turn, before Swiftness")
BASE_TURNS = param("base_turns", 6, doc = "Turns before a figure collapses, before Stamina")
HIT = param("hit", 3, doc = "An attack hits on this or less")
RAM = param("ram", 3, doc = "A ram succeeds on this or less")
STEP_COST = param("step_cost", 1, choices = [1, 2, 3], doc = "Points for a step forward")
TURN_COST = param("turn_cost", 1, choices = [1, 2, 3], doc = "Points for a turn of 45 degrees")
BACK_COST = param("back_cost", 2, choices = [1, 2, 3, 4], doc = "Points for a step back or aside")
BEST_ATTRIBUTE = param("best_attribute", 5, doc = "The highest that an attribute can be raised")
EARLY_COUNTER = param("early_counter", True, doc = "A figure that has yet to act may counter with its last phase")
