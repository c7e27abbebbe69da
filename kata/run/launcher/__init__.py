"""A small program that starts, measures and ends other programs, one request at a time.

A child's peak memory starts from that of the process that forked it. So the forking is done here,
and these modules import as little as they can: not even `enum`, `typing` or the rest of kata.
"""
