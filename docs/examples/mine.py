"""A Tic-Tac-Toe-Tomek solution with a real bug. docs/judge.md finds it."""

import sys


def solve(rows: list[str]) -> str:
    columns = ["".join(row[i] for row in rows) for i in range(4)]
    diagonals = ["".join(rows[i][i] for i in range(4)), "".join(rows[i][3 - i] for i in range(4))]
    for line in rows + columns + diagonals:
        owner = line[0]
        if owner in "XO" and all(cell in (owner, "T") for cell in line):
            return f"{owner} won"
    return "Game has not completed" if "." in "".join(rows) else "Draw"


count, *words = sys.stdin.read().split()
for case in range(int(count)):
    print(f"Case #{case + 1}: {solve(words[4 * case : 4 * case + 4])}")
