"""Entangle, Shock and FearFire."""

load("@std/effects.star", "affect", "cure")
load("arena.star", "OBSTACLE", "put")
load("figures.star", "succeeds")
load("phases.star", "lose_phases")
load("ramming.star", "ram")
load("wounds.star", "hit")

ESCAPE_STEPS = 2

# What is left of this turn, and then one full turn.
STUNNED_TURNS = 2

def entangle(g, figure, by):
    say(figure, "is entangled")
    affect(figure.effects, "entangled")
    figure.left = 0

def struggle(g, figure):
    if succeeds(figure, "break free", figure.swiftness):
        cure(figure.effects, "entangled")
        back = g.board.opposite(figure.facing)
        put(g, figure, g.board.slide(figure.at, back, ESCAPE_STEPS, blocked = OBSTACLE))
        say(figure, "steps back to", figure.at)

def shock(g, figure, by):
    say(figure, "is stunned until the end of the next turn")
    affect(figure.effects, "stunned", STUNNED_TURNS)
    lose_phases(figure)

def fearfire(g, figure, by):
    say(figure, "is on fire, and says so loudly")
    affect(figure.effects, "burning")
    g.lit_by[figure] = by
    lose_phases(figure)
    burn(g, figure)

def burn(g, figure):
    """Runs, and then tries to recover. It need not run again in this turn."""
    figure.acted = True
    if "entangled" not in figure.effects and "stunned" not in figure.effects:
        run(g, figure, roll("d6"))
    if figure.at and not g.decided and succeeds(figure, "recover", figure.swiftness):
        cure(figure.effects, "burning")

def run(g, figure, spaces):
    start, by = figure.at, g.lit_by[figure]
    put(g, figure, g.board.slide(start, figure.facing, spaces, blocked = OBSTACLE))
    say(figure, "runs to", figure.at)
    left = spaces - g.board.distance(start, figure.at)
    if not left:
        return
    ahead = g.board.step(figure.at, figure.facing)
    met = ahead and g.board[ahead]
    say(figure, "runs into", met or "the stonework")
    if met:
        ram(g, figure, met, left, by)
    for victim in [met, figure]:
        if victim and victim.at and not g.decided:
            hit(g, victim, by)
