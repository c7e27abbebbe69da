#!/usr/bin/env python3
"""Replay the test vectors against every script: the same as `kata test`."""

import sys

from kata.cli import main

if __name__ == "__main__":
    sys.exit(main(["test", *sys.argv[1:]]))
