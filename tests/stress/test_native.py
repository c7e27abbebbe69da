"""Shrinking from a C++ generator."""

import pytest

from tests.helpers import needs, write
from tests.stress.test_stress import contestant, stress

pytestmark = [needs("g++"), pytest.mark.slow]
GEN = """
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <numeric>
#include <random>
#include <vector>
using namespace std;
%s
int main(int, char **argv) {
    int seed = atoi(argv[1]);
    %s;
    vector<int> values(between(1, 200));
    %s;
    printf("%%zu\\n", values.size());
    for (size_t i = 0; i < values.size(); i++) printf(i ? " %%d" : "%%d", values[i]);
}
"""
EACH = "for (int &value : values) value = between(1, 1000)"
BETWEEN = "int between(int low, int high) { return %s; }"
MODULO = BETWEEN % "low + rng() % (high - low + 1)"
UNIFORM = BETWEEN % "uniform_int_distribution<int>(low, high)(rng)"


def shrunk(top, seeding, filling=EACH, wrong=None):
    script = contestant(wrong=wrong)
    return stress(script, "--gen", write("g.cpp", GEN % (top, seeding, filling)))["input"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("top", "seeding"),
    [
        ("std::mt19937 rng;" + MODULO, "rng.seed(seed)"),
        ("mt19937_64 rng(chrono::steady_clock::now().time_since_epoch().count());" + UNIFORM, ""),
        (BETWEEN % "low + std::rand() % (high - low + 1)", "srand(seed)"),
        ("mt19937 rng;" + BETWEEN % "low + max(rng(), 0ul) % (high - low + 1)", "rng.seed(seed)"),
    ],
)
def test_its_choices_are_replayed(top, seeding):
    assert shrunk(top, seeding) == "2\n1 1"


@pytest.mark.slow
@pytest.mark.parametrize("call", ["shuffle(%s, rng)", "random_shuffle(%s)"])
def test_a_permutation_stays_one(call):
    whole = "values.begin(), values.end()"
    wrong = "input(); a = list(map(int, input().split())); print(len(a) * (a == sorted(a)))"
    filling = f"iota({whole}, 1); {call % whole}"
    assert shrunk("mt19937 rng;" + UNIFORM, "rng.seed(seed)", filling, wrong) == "2\n2 1"
