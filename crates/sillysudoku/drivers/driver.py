
# Feeds gcj-judge's input to a TopCoder class, under Python 2 or 3. Save it beside SillySudoku.py
# and run it, or put it after your code.
def gcj_judge_driver():
    # type: () -> None
    # All names are local, so that they cannot clash with yours.
    import os
    import sys
    import types

    builtins = __import__("builtins" if sys.version_info[0] > 2 else "__builtin__")
    words = sys.stdin.read().split()

    # As at TopCoder, what the class prints does not count: it goes to stderr.
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)

    path = __file__
    if "SillySudoku" not in builtins.globals():
        path = os.path.join(os.path.dirname(path), "SillySudoku.py")
    with builtins.open(path, "rb") as source:
        code = builtins.compile(source.read(), path, "exec")

    for number in builtins.range(1, builtins.int(words[0]) + 1):
        rows = builtins.tuple(words[4 * number - 3 : 4 * number + 1])
        # TopCoder gave each board a fresh process, so solutions need not reset their globals.
        module = sys.modules["SillySudoku"] = types.ModuleType("SillySudoku")
        module.__file__ = path
        builtins.eval(code, module.__dict__)
        ways = builtins.int(module.SillySudoku().countWays(rows))
        answers.write("Case #%d: %d\n" % (number, ways))
        answers.flush()


if __name__ == "__main__":
    gcj_judge_driver()
