
# Feeds gcj-judge's input to a TopCoder class. Save it beside SillySudoku.py and run it, or put it
# after your code.
import os
import sys

if "SillySudoku" not in globals():
    from SillySudoku import SillySudoku


def answer_boards() -> None:
    words = sys.stdin.read().split()
    for number in range(1, int(words[0]) + 1):
        rows = tuple(words[4 * number - 3 : 4 * number + 1])
        # TopCoder gave each board a fresh process, so solutions need not reset their globals.
        can_fork = hasattr(os, "fork")
        if can_fork and os.fork() != 0:
            status = os.wait()[1]
            if os.WIFSIGNALED(status):
                os.kill(os.getpid(), os.WTERMSIG(status))
            if status != 0:
                sys.exit(1)
            continue
        print(f"Case #{number}: {SillySudoku().countWays(rows)}", flush=True)
        if can_fork:
            os._exit(0)


answer_boards()
