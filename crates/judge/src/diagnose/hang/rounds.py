# Counts each `while` loop's rounds from 1 s to 1.5 s of CPU time.
def judge_round(line: int, rounds: "dict[int, int]" = {}) -> bool:
    import os
    import time

    now = time.process_time()
    if now > 1:
        rounds[line] = rounds.get(line, 0) + 1
    if now > 1.5:
        os.write(2, b"\nendless loop on line %d\n" % sorted(rounds, key=rounds.__getitem__)[0])
        os._exit(0)
    return True


