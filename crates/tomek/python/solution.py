"""Tic-Tac-Toe-Tomek: look at all ten lines of the board.

A player has won if some line holds nothing but that player's letter and the T. Only when nobody
has won does it matter whether a cell is empty, since the winning move may fill the board.
"""

import sys


def lines_of(rows: list[str]) -> list[str]:
    columns = ["".join(row[column] for row in rows) for column in range(4)]
    falling_diagonal = "".join(rows[i][i] for i in range(4))
    rising_diagonal = "".join(rows[3 - i][i] for i in range(4))
    return rows + columns + [falling_diagonal, rising_diagonal]


def outcome(rows: list[str]) -> str:
    for line in lines_of(rows):
        for player in "XO":
            if line.replace("T", player) == player * 4:
                return f"{player} won"
    if any("." in row for row in rows):
        return "Game has not completed"
    return "Draw"


def main() -> None:
    # Splitting into words skips the empty lines.
    words = iter(sys.stdin.read().split())
    for case in range(1, int(next(words)) + 1):
        rows = [next(words) for _ in range(4)]
        print(f"Case #{case}: {outcome(rows)}")


if __name__ == "__main__":
    main()
