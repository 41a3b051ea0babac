"""SillySudoku: list every solved board once, then count those that agree with the clues.

Each row of a solved board is one of the 24 orders of 1234. Adding one row at a time, and dropping
whatever repeats a digit in a column or a box, leaves just 288 boards. Clues that clash agree with
none of them, so they need no code of their own.
"""

import sys
from itertools import permutations


def can_follow(rows: list[str], new_row: str) -> bool:
    for row in rows:
        if any(above == below for above, below in zip(row, new_row)):
            return False
    # The second and the fourth row finish two boxes. If the left one is right, so is the other.
    if len(rows) % 2 == 1:
        return len(set(rows[-1][:2] + new_row[:2])) == 4
    return True


def solved_boards() -> list[str]:
    """Each board is its 16 digits, row by row."""
    orders = ["".join(order) for order in permutations("1234")]
    boards: list[list[str]] = [[]]
    for _ in range(4):
        boards = [rows + [row] for rows in boards for row in orders if can_follow(rows, row)]
    return ["".join(rows) for rows in boards]


def agrees(clues: str, board: str) -> bool:
    return all(clue in ("-", digit) for clue, digit in zip(clues, board))


def main() -> None:
    boards = solved_boards()
    words = iter(sys.stdin.read().split())
    for case in range(1, int(next(words)) + 1):
        clues = "".join(next(words) for _ in range(4))
        ways = sum(agrees(clues, board) for board in boards)
        print(f"Case #{case}: {ways}")


if __name__ == "__main__":
    main()
