"""Rebuild the generated test files: python3 -m tests.rebuild_testdata"""

from math import isqrt
from pathlib import Path
from random import Random

from ordf10 import closed_form, grid_fill
from ordf10.tools import generate as ordf10
from tests import oracles
from torus_nav import bfs, modular
from torus_nav.tools import generate as torus_nav

TESTDATA = Path(__file__).parent.parent / "testdata"


def turns(low, high):
    """The cells at and beside each turn of the layers near the powers of 2 and of 10."""
    marks = [10**k for k in range(19)] + [2**k for k in range(60)]
    layers = {isqrt(mark) + nearby for mark in marks for nearby in (-1, 0, 1)}
    cells = {k * k + 1 + k * arm + step for k in layers for arm in range(3) for step in (-1, 0, 1)}
    return {n for n in cells.union(marks) if low < n <= high}


def ordf10_file(numbers, oracle, second):
    pairs = [(str(n), oracle(n)) for n in sorted(numbers)]
    for query, answer in pairs:
        assert answer == second.solve(int(query)), query
    return pairs


def ordf10_files():
    rng = Random(10)

    def between(low, high):
        drawn = {
            int(ordf10.generate(rng, 10**k)) for k in range(low + 1, high + 1) for _ in range(150)
        }
        return turns(10**low, 10**high) | {n for n in drawn if n > 10**low}

    return {
        "all_10000": ordf10_file(range(1, 10_001), oracles.neighbours_on_paper, grid_fill),
        "hard_1e6": ordf10_file(
            between(4, 6), lambda n: oracles.neighbours_on_paper(n, 1001), grid_fill
        ),
        "huge": ordf10_file(between(6, 18), oracles.neighbours_by_bisection, closed_form),
    }


def ties(n):
    """Half way round, from both sides, and one step to either side of that."""
    half = n // 2
    yield f"{n} 0 {half} {half} 0"
    yield f"{n} {n - 1} {n - 1} {half} {half - 2}"


def torus_file(queries, offset, second):
    pairs = [(query, oracles.walk(query, offset)) for query in queries]
    for query, answer in pairs:
        legs = second.solve(*map(int, query.split()))
        assert answer == (" ".join(f"{way} {k}" for way, k in legs if k) or "-"), query
    return pairs


def torus_files():
    rng = Random(10)
    sample = ["10 0 0 8 1", "10 2 3 2 3", "4 3 0 1 2", "3 0 0 2 0", "1 0 0 0 0", "2 1 1 0 0"]
    medium = [query for n in (7, 10, 31, 32, 99) for query in ties(n)]
    medium += [torus_nav.generate(rng, 40) for _ in range(100)] + ["300 299 150 149 0"]
    sizes = sorted({10**k - less for k in range(3, 19) for less in (0, 1)} | {2**31, 2**53 + 2})
    huge = [query for n in sizes for query in ties(n)]
    huge += [torus_nav.generate(rng, 10**k) for k in range(3, 19) for _ in range(50)]
    return {
        "sample": torus_file(sample, oracles.offset_by_trial, bfs),
        "all_6": torus_file(torus_nav.sweep(6), oracles.offset_by_trial, bfs),
        "hard_300": torus_file(medium, oracles.offset_by_trial, bfs),
        "huge": torus_file(huge, oracles.offset_by_tiling, modular),
    }


def generated():
    """The bytes of every generated file, by its path."""
    return {
        TESTDATA / problem / (name + ending): "".join(pair[side] + "\n" for pair in pairs).encode()
        for problem, files in (("ordf10", ordf10_files()), ("torus_nav", torus_files()))
        for name, pairs in files.items()
        for side, ending in enumerate((".in", ".out"))
    }


if __name__ == "__main__":
    for path, content in generated().items():
        path.write_bytes(content)
