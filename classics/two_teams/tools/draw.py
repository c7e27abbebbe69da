"""The two teams, or a ring of rivals with an odd length, which shows that there are none."""

from collections import defaultdict
from textwrap import wrap

from ..depth_first import Pair, parse

MOST_NAMES, MOST_CASES = 24, 5


def listed(title: str, names: list[str], between: str) -> list[str]:
    more = [f"... ({len(names) - MOST_NAMES} more)"] * (len(names) > MOST_NAMES)
    text = f"{title}: {between.join(names[:MOST_NAMES] + more)}"
    return wrap(text, 78, initial_indent="  ", subsequent_indent="    ")


def odd_ring(a: str, b: str, parent: dict[str, str]) -> list[str]:
    """Two rivals are equally far from the first member. Climb from both until the paths meet."""
    up, down = [a], [b]
    while up[-1] != down[-1]:
        up.append(parent[up[-1]])
        down.append(parent[down[-1]])
    return up[::-1] + down


def picture(pairs: list[Pair]) -> list[str]:
    rivals = defaultdict(list)
    for a, b in pairs:
        rivals[a].append(b)
        rivals[b].append(a)
    team: dict[str, int] = {}
    parent: dict[str, str] = {}
    for first in (member for member in rivals if member not in team):
        team[first], queue = 0, [first]
        for member in queue:  # breadth first, so that the ring is short
            for rival in rivals[member]:
                if rival not in team:
                    team[rival], parent[rival] = 1 - team[member], member
                    queue.append(rival)
                elif team[rival] == team[member]:
                    ring = odd_ring(member, rival, parent)
                    return listed(f"No, for this ring of {len(ring) - 1} rivals", ring, " - ")
    one, other = ([name for name in team if team[name] == side] for side in (0, 1))
    return listed("one team", one, " ") + listed("the other", other, " ")


def draw(query: str) -> str:
    cases, parts = parse(query), []
    for number, pairs in enumerate(cases[:MOST_CASES], 1):
        parts.append("\n".join([f"Case #{number}: M = {len(pairs)}", *picture(pairs)]))
    if len(cases) > MOST_CASES:
        parts.append(f"These are the first {MOST_CASES} cases of {len(cases)}.")
    return "\n\n".join(parts)
