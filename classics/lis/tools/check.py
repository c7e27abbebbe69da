"""Accept the indices of any longest increasing subsequence."""

import re
from itertools import pairwise


def check(query: str, expected: str, actual: str) -> str | None:
    n, *values = map(int, query.split())
    longest = int(expected.split()[0])
    words = actual.split()
    if not words or not all(map(re.compile("-?[0-9]+").fullmatch, words)):
        return "cannot be read: expected a length and the indices, in whole numbers"
    if max(map(len, words)) > 20:
        return "has a number that is too large for 64 bits"
    length, *indices = map(int, words)
    if length < 0:
        return f"gives a negative length, {length}"
    if min(indices, default=0) < 0:
        return f"has a negative index, {min(indices)}"
    if length != len(indices):
        return f"gives the length as {length}, but the indices number {len(indices)}"
    if max(indices, default=0) >= n:
        return f"has index {max(indices)}, but the indices run from 0 to {n - 1}"
    for i, j in pairwise(indices):
        if i >= j:
            return f"is not a subsequence: index {j} follows index {i}"
        if values[i] >= values[j]:
            return f"does not increase: {values[i]} at index {i}, then {values[j]} at index {j}"
    if length < longest:
        return f"has length {length}, but the longest has {longest}"
    if length > longest:
        raise ValueError(f"the expected length is {longest}, yet this output reaches {length}")
    return None
