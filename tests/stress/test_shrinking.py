"""The shrinker of random choices, against plain functions, with a budget of trials."""

from itertools import count, pairwise
from random import Random

import pytest

from kata.stress.choices import Recorded, Tape
from kata.stress.fewer import Made, Search


def make(generator, seed, given=None):
    rng = Recorded(seed)
    rng.tape = Tape(given)
    text = generator(rng)
    return Made(text, tuple(rng.tape.made))


def shrunk(generator, fails, seed, budget):
    def again(given):
        next(runs)
        try:
            return make(generator, seed, given)
        except (ValueError, IndexError):
            return None

    runs = count()
    seed = next(s for s in count(1000 * seed) if fails(numbers(make(generator, s).text)))
    search = Search(make(generator, seed), again, lambda text: fails(numbers(text)), lambda: False)
    smallest = search.smallest().text
    assert next(runs) <= budget and fails(numbers(smallest))
    return numbers(smallest)


def numbers(text):
    return [[float(word) for word in line.split()] for line in text.split("\n")]


def lines(*rows):
    return "\n".join(" ".join(map(str, row)) for row in rows)


def has_twins(values):
    return len(set(values)) < len(values)


def array(rng):
    n = rng.randint(1, 200)
    return lines([n], [rng.randint(1, 100) for _ in range(n)])


def signed(rng):
    n = rng.randint(1, 50)
    return lines([n], [rng.randint(-(10**9), 10**9) for _ in range(n)])


def sorted_sample(rng):
    n = rng.randint(2, 60)
    return lines([n], sorted(rng.sample(range(1, 1000), n)))


def by_choices(rng):
    n = rng.choice(range(1, 80))
    return lines([n], rng.choices(range(1, 50), k=n))


def by_fractions(rng):
    n = 1 + int(rng.random() * 60)
    return lines([n], [int(rng.uniform(1, 40)) for _ in range(n)])


def by_bits(rng):
    n = 1 + rng.getrandbits(6)
    return lines([n], [1 + rng.getrandbits(5) for _ in range(n)])


def by_one_helper(rng):
    def between(low, high):
        return rng.randrange(low, high + 1)

    n = between(1, 100)
    return lines([n], [between(1, 50) for _ in range(n)])


def permutation(rng):
    values = list(range(1, rng.randint(2, 40)))
    rng.shuffle(values)
    return lines([len(values)], values)


def two_arrays(rng):
    n = rng.randint(1, 60)
    a = [rng.randint(1, 30) for _ in range(n)]
    b = [rng.randint(1, 30) for _ in range(n)]
    return lines([n], a, b)


def many_cases(rng):
    rows = [[rng.randint(1, 12)]]
    for _ in range(rows[0][0]):
        n = rng.randint(1, 10)
        rows += [[n], [rng.randint(1, 200) for _ in range(n)]]
    return lines(*rows)


def tree(rng, reach=10**9):
    n = rng.randint(2, 60)
    labels = list(range(1, n + 1))
    rng.shuffle(labels)
    edges = [(labels[i], labels[rng.randint(max(0, i - reach), i - 1)]) for i in range(1, n)]
    rng.shuffle(edges)
    return lines([n], *edges)


def deep_tree(rng):
    return tree(rng, 3)


def graph(rng):
    n, m, edges = rng.randint(3, 20), rng.randint(1, 40), []
    while len(edges) < m:
        u, v = rng.randint(1, n), rng.randint(1, n)
        edges += [(u, v)] * (u != v)
    return lines([n, m], *edges)


def grid(rng):
    height, width = rng.randint(1, 12), rng.randint(1, 12)
    return lines(
        [height, width], *([rng.randint(0, 1) for _ in range(width)] for _ in range(height))
    )


def has_diagonal(rows):
    cells = {(r, c) for r, row in enumerate(rows[1:]) for c, cell in enumerate(row) if cell}
    return any({(r + 1, c + 1), (r + 2, c + 2)} <= cells for r, c in cells)


def farthest(rows, start):
    level, seen, depth = [start], {start}, 0
    while level:
        last, depth = level[0], depth + 1
        level = [b for e in rows[1:] for a, b in (e, e[::-1]) if a in level and b not in seen]
        seen.update(level)
    return last, depth


def has_long_path(rows):
    return farthest(rows, farthest(rows, 1)[0])[1] >= 9


def has_triangle(rows):
    edges = {frozenset(edge) for edge in rows[1:]}
    return any(a ^ b in edges for a in edges for b in edges)


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize(
    ("generator", "fails", "smallest", "budget"),
    [
        (array, lambda r: has_twins(r[1]), [[2], [1, 1]], 200),
        (array, lambda r: sum(r[1]) > 150, [[2], [51, 100]], 900),
        (by_choices, lambda r: has_twins(r[1]), [[2], [1, 1]], 200),
        (by_fractions, lambda r: has_twins(r[1]), [[2], [1, 1]], 900),
        (by_bits, lambda r: has_twins(r[1]), [[2], [1, 1]], 200),
        (by_one_helper, lambda r: has_twins(r[1]), [[2], [1, 1]], 200),
        (signed, lambda r: min(r[1]) < -5, [[1], [-6]], 200),
        (sorted_sample, lambda r: any(b - a == 1 for a, b in pairwise(r[1])), [[2], [1, 2]], 200),
        (sorted_sample, lambda r: any(b - a == 7 for a, b in pairwise(r[1])), [[2], [1, 8]], 300),
        (permutation, lambda r: r[1] != sorted(r[1]), [[2], [2, 1]], 200),
        (two_arrays, lambda r: (7, 9) in zip(*r[1:], strict=True), [[1], [7], [9]], 200),
        (grid, has_diagonal, [[3, 3], [1, 0, 0], [0, 1, 0], [0, 0, 1]], 700),
        (many_cases, lambda r: any(map(has_twins, r[2::2])), [[1], [2], [1, 1]], 250),
    ],
)
def test_the_smallest_input_is_reached(generator, fails, smallest, budget, seed):
    found = shrunk(generator, fails, seed, budget)
    assert found == smallest or list(map(sum, found)) == [2, 151] == list(map(sum, smallest))


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("generator", [tree, deep_tree])
def test_a_tree_stays_a_tree_and_comes_down_to_the_path(generator, seed):
    rows = shrunk(generator, has_long_path, seed, 900)
    assert rows[0] == [9] and len(rows) == 9


@pytest.mark.parametrize("seed", range(8))
def test_a_graph_loses_its_spare_vertices_and_edges(seed):
    assert shrunk(graph, has_triangle, seed, 600)[0] == [3, 3]


@pytest.mark.parametrize(
    "generator", [array, signed, sorted_sample, by_choices, by_fractions, by_bits, tree, graph]
)
def test_recording_changes_no_draw_and_a_record_gives_its_input_again(generator):
    for seed in range(20):
        made = make(generator, seed)
        assert made.text == generator(Random(seed))
        assert make(generator, 99, made.choices) == made


def test_it_stops_when_its_budget_is_spent():
    trials, start = [], make(array, 0)
    search = Search(
        start,
        lambda given: make(array, 0, given),
        lambda text: bool(trials.append(text)),
        lambda: len(trials) > 4,
    )
    assert search.smallest() == start and len(trials) == 5


def wide(rng):
    n = rng.randint(1, 30)
    return lines([n], [rng.randint(1, 10**9) for _ in range(n)])


def wide_fractions(rng):
    n = rng.randint(1, 30)
    return lines([n], [1 + int(rng.random() * 10**6) for _ in range(n)])


def points(rng):
    n = rng.randint(2, 30)
    return lines([n], *([rng.randint(1, 10**6), rng.randint(0, 1)] for _ in range(n)))


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("generator", [wide, wide_fractions, points])
def test_distinct_values_stay_distinct(generator, seed):
    """The bug is sorting as text. Duplicates are against the rules, and fail for another reason."""

    def values(rows):
        return [row[0] for row in rows[1:]] if generator is points else rows[1]

    def fails(rows):
        return has_twins(found := values(rows)) or sorted(found) != sorted(found, key=str)

    found = values(shrunk(generator, fails, seed, 900))
    assert len(found) == len(set(found)) == 2 and max(found) <= 1000
