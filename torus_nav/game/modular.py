# Take the shorter of two arcs. The one to learn from.
#
# Each axis is a ring, and two points cut a ring into two arcs.
# A comparison is 0 or 1, so it can index the pair.


def walk(start, target, ways):
    n = get_world_size()
    arcs = ((target - start) % n, (start - target) % n)
    shorter = arcs[1] < arcs[0]
    for _ in range(arcs[shorter]):
        move(ways[shorter])


def move_to(x, y):
    walk(get_pos_x(), x, (East, West))
    walk(get_pos_y(), y, (North, South))
