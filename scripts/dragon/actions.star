"""What a counter buys each character, on its own turn and as a response."""

load("@std/actions.star", "action")
load("breath.star", "breathe", "can_breathe")
load("damage.star", "add_dragon_slain", "can_add_dragon_slain", "can_heal", "heal")
load("heroes.star", "can_shoot", "can_slip_away", "can_watch_out", "disperse", "forest_child", "shoot", "watch_out")
load("moving.star", "dragon_can_move", "move_dragon", "move_hero")
load("pieces.star", "DRAGON", "JACK", "SHERF", "SIR_GUY")

ANY_HERO = [action("move", move_hero), action("disperse", disperse)]

RESPONSES = {
    DRAGON: [
        action("move", move_dragon, when = dragon_can_move),
        action("breathe", breathe, when = can_breathe),
        action("heal", heal, when = can_heal),
    ],
    SHERF: ANY_HERO + [action("watch out", watch_out, when = can_watch_out)],
    JACK: ANY_HERO + [
        action("forest-child", forest_child, when = can_slip_away),
        action("shoot", shoot, when = can_shoot),
    ],
    SIR_GUY: ANY_HERO,
}

# Rule 18: this one is never a response.
ADD_DRAGON_SLAIN = action("add Dragon Slain", add_dragon_slain, when = can_add_dragon_slain)

ACTIONS = {
    character: actions if character == DRAGON else actions + [ADD_DRAGON_SLAIN]
    for character, actions in RESPONSES.items()
}
