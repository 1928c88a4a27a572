"""Reads standard input a line at a time, for the validators in `set/`."""

import re
import sys

lines = sys.stdin.read().rstrip("\r\n").splitlines()[::-1]


def ints(count, low, high):
    assert lines
    words = lines.pop().split()
    assert len(words) == count
    assert all(re.fullmatch(r"0|-?[1-9][0-9]*", word) for word in words)
    values = [int(word) for word in words]
    assert all(low <= value <= high for value in values)
    return values


def text(pattern):
    assert lines
    line = lines.pop()
    assert re.fullmatch(pattern, line)
    return line
