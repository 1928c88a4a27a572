"""Runs many programs in one interpreter, which saves starting it for each.

The arguments are the names of the input file and the output file. Each line of standard input is a
job: a number, milliseconds, a limit on the output, the input in hex, and the source in hex. Each
gets a line back: `@`, the exit code or -1 for a failure, and the output in hex.
"""

import _thread
import builtins
import os
import signal
import sys
import threading
import time

deadline = 0.0


class Expired(BaseException):
    """Ends a job that has used up its time."""


def expire(*_: object) -> None:
    if deadline:
        raise Expired


def watch() -> None:
    while True:
        time.sleep(0.01)
        if 0 < deadline < time.process_time():
            _thread.interrupt_main()


def execute(source: str, seconds: float) -> int:
    global deadline
    try:
        try:
            deadline = time.process_time() + seconds
            exec(compile(source, "solution.py", "exec"), {"__name__": "__main__"})
        finally:
            deadline = 0.0
    except SystemExit as end:
        return 1 if end.code else 0
    except BaseException:
        return -1
    return 0


def run(job: str, input_file: str, output_file: str) -> str:
    _, milliseconds, limit, given, source = job.split(" ")
    with open(input_file, "wb") as file:
        file.write(bytes.fromhex(given))
    for name, mode, number in (input_file, os.O_RDONLY, 0), (output_file, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 1):
        opened = os.open(name, mode)
        if opened != number:
            os.dup2(opened, number)
            os.close(opened)
    sys.stdin, sys.stdout = open(0, closefd=False), open(1, "w", closefd=False)
    sys.setrecursionlimit(1000)
    originals = dict(vars(builtins))
    code = execute(bytes.fromhex(source).decode(), int(milliseconds) / 1000)
    vars(builtins).update(originals)
    try:
        sys.stdout.close()
    except (OSError, ValueError):
        code = -1
    with open(output_file, "rb") as written:
        output = written.read(int(limit) + 1)
    return f"@ {code} {output.hex()}" if len(output) <= int(limit) else "@ -1 "


jobs, results = sys.stdin.read().splitlines(), open(os.dup(1), "w")
signal.signal(signal.SIGINT, expire)
threading.Thread(target=watch, daemon=True).start()
for line in jobs:
    print(run(line, sys.argv[1], sys.argv[2]), file=results, flush=True)
os._exit(0)
