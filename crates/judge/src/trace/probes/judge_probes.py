"""The probes of a traced Python program. `trace/log.rs` describes the records of its log."""

import atexit
import io
import os
import sys
from collections import deque
from itertools import islice
from typing import Any, Dict, Iterable, List, Tuple

PART, USE, SET, WATCH, KEY, DECLARE, SCAN = range(7)
ITEMS, LONGEST = 12, 160
# The run is stopped once the library has gone through so many items, which takes about a second.
MOST_SCANNED = 1 << 26
# A comprehension may pass one probe any number of times in a step.
REPEATS = 8
SEQUENCES = (str, bytes, bytearray, list, tuple, deque, range)
SCALARS = (int, float, str, bytes, tuple, type(None))

first, logged, stop, mark, room = map(int, os.environ["JUDGE_TRACE"].split()[:5])
log = os.open("judge-trace.log", os.O_WRONLY | os.O_CREAT | getattr(os, "O_BINARY", 0))
records: List[str] = []
counts = [0] * (1 << 14)
steps = scanned = 0
is_logging = False
# For each open step: its site, whether it is logged, and what it watches.
opened: List[Tuple[int, bool, List[Tuple[int, Any]]]] = []
repeats: Dict[Tuple[int, int], int] = {}
# So that no other object gets the identity of one that was written to.
kept: Dict[int, Any] = {}


class Lines(io.RawIOBase):
    """Standard input, a line at a time, so that it is known how far the program has read."""

    def __init__(self) -> None:
        self.source = open(0, "rb", closefd=False)
        self.position = 0

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, buffer: Any) -> int:
        line = self.source.readline(len(buffer))
        buffer[: len(line)] = line
        self.position += len(line)
        return len(line)


def items(values: Iterable[str], count: int) -> str:
    text = ""
    for index, value in enumerate(islice(values, ITEMS), 1):
        text += value + ", " * (index < count)
        if len(text) > LONGEST and index < count:
            return text + "..."
    return text + "..." * (count > ITEMS)


def shown(value: Any, depth: int = 0) -> str:
    """It calls no method of the program's."""
    kind = type(value)
    if kind is int:
        return str(value) if value.bit_length() < 4 * LONGEST else "?"
    if kind in (bool, float, range, type(None)):
        return repr(value)
    if kind in (str, bytes, bytearray):
        return repr(value) if len(value) <= LONGEST else repr(value[:LONGEST])[:-1] + "..."
    if depth > 2:
        return "?"
    if isinstance(value, dict):
        pairs = (shown(key, depth + 1) + ": " + shown(item, depth + 1) for key, item in dict.items(value))
        return "{" + items(pairs, dict.__len__(value)) + "}"
    for base, brackets in ((list, "[]"), (deque, "[]"), (tuple, "()"), (set, "{}"), (frozenset, "{}")):
        if isinstance(value, base):
            inside = (shown(item, depth + 1) for item in base.__iter__(value))
            return brackets[0] + items(inside, base.__len__(value)) + brackets[1]
    if kind.__module__ == "__main__" and "__dict__" in dir(kind):
        fields = vars(value)
        return "{" + items((name + ": " + shown(item, depth + 1) for name, item in fields.items()), len(fields)) + "}"
    return repr(value) if kind.__module__ in ("decimal", "fractions") else "?"


def record(*fields: object) -> None:
    records.append("\t".join(map(str, fields)) + "\n")
    if len(records) > 1000:
        flush()


def flush() -> None:
    global room
    room -= os.write(log, "".join(records).encode("utf-8", "replace"))
    records.clear()


def log_value(kind: str, site: int, value: Any, text: str) -> None:
    length = len(value) if type(value) in SEQUENCES[:-1] or type(value) in (set, dict) else -1
    record(kind, site, "" if isinstance(value, SCALARS) else id(value), text, length)


def printed() -> int:
    try:
        sys.stdout.flush()
        return os.lseek(1, 0, os.SEEK_CUR)
    except (AttributeError, OSError, ValueError):
        return -1


def log_counts() -> None:
    record("c", steps)
    for site, count in enumerate(counts):
        if count:
            record("n", site, count)
    flush()


def finish() -> None:
    record("p", lines.position, printed())
    record("z", steps)
    log_counts()


def halt() -> None:
    record("s", steps)
    finish()
    os._exit(0)


def begin(site: int) -> None:
    global steps, is_logging
    if steps == stop or scanned > MOST_SCANNED:
        halt()
    step, steps = steps, steps + 1
    if not step & (step - 1) and step >= 1024:
        log_counts()
    is_logging = not counts[site] or 0 <= step - first < logged and room > 0
    counts[site] += 1
    if is_logging:
        repeats.clear()
        record("p", lines.position, printed())
        record("b", site, step)
    opened.append((site, is_logging, []))


def end(site: int, may_print: int = 0) -> None:
    global is_logging
    # An exception may have left steps open.
    while opened and opened[-1][0] != site:
        opened.pop()
    if not opened:
        return
    _, is_logging, watched = opened.pop()
    if is_logging:
        for place, value in watched:
            log_value("w", place, value, shown(value))
        record("p", lines.position, printed())
        record("e", site)
    if may_print and 0 <= mark < printed():
        halt()
    is_logging = bool(opened) and opened[-1][1]


def test(site: int, begun: None, value: Any) -> bool:
    outcome = bool(value)
    if is_logging:
        record("t", int(outcome))
    end(site)
    return outcome


def through(site: int, begun: None, value: Any) -> Any:
    end(site)
    return value


def note(mode: int, site: int, value: Any) -> Any:
    global scanned
    if mode == SCAN:
        if type(value) in SEQUENCES:
            length = len(value[: sys.maxsize] if type(value) is range else value)
            counts[site] += length
            scanned += length
    elif is_logging:
        repeats[mode, site] = repeats.get((mode, site), 0) + 1
        if repeats[mode, site] > REPEATS:
            return value
        if mode == KEY:
            record("k", site, shown(value))
        else:
            log_value("w" if mode == SET else "u", site, value, "" if mode == PART else shown(value))
        if mode == WATCH and not isinstance(value, SCALARS):
            opened[-1][2].append((site, value))
    return value


class Target:
    """Stands for an object, one of whose items or fields is being assigned."""

    def __init__(self, site: int, whole: Any) -> None:
        object.__setattr__(self, "judge_target", (site, whole))
        kept[id(whole)] = whole

    def __getitem__(self, key: Any) -> Any:
        site, whole = self.judge_target
        return note(USE, site, whole[key])

    def __setitem__(self, key: Any, value: Any) -> None:
        site, whole = self.judge_target
        whole[key] = value
        note(SET, site, value)

    def __getattr__(self, name: str) -> Any:
        site, whole = self.judge_target
        return note(USE, site, getattr(whole, name))

    def __setattr__(self, name: str, value: Any) -> None:
        site, whole = self.judge_target
        setattr(whole, name, value)
        note(SET, site, value)


def target(site: int, whole: Any) -> Any:
    return Target(site, whole) if is_logging else whole


lines = Lines()
sys.stdin = io.TextIOWrapper(io.BufferedReader(lines), sys.stdin.encoding, sys.stdin.errors, None if os.name == "nt" else "\n")
os.dup2(os.open("judge-trace.out", os.O_WRONLY | os.O_CREAT | getattr(os, "O_BINARY", 0)), 1)
atexit.register(finish)
