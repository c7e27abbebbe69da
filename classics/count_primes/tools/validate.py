"""What counts as an input, by the published limit. Its size is N."""

import re

LARGEST = 10**11


def validate(query: str) -> int:
    if not re.fullmatch("[0-9]{1,20}", query.strip()) or not 1 <= int(query) <= LARGEST:
        raise ValueError("expected one whole number N from 1 to 10^11")
    return int(query)
