# Head straight there, and flip if the way round is shorter.
#
# The game has no ^, but between two bools != is the same thing.
# A flip changes the step count as well.


def walk(dx, ways):
    direct = abs(dx)
    around = get_world_size() - direct
    # A tie must end up ahead, so it flips only a walk that heads back.
    flip = around < direct or (around == direct and dx < 0)
    way = ways[(dx < 0) != flip]
    for _ in range((direct, around)[flip]):
        move(way)


def move_to(x, y):
    walk(x - get_pos_x(), (East, West))
    walk(y - get_pos_y(), (North, South))
