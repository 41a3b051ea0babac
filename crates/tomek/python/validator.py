"""Checks an input of Tic-Tac-Toe-Tomek against one test set's limits and the exact layout.

Usage: validator.py [--set N] < FILE. The default is the last set. A valid file exits with 42.
Any other exits with 43, and the line and the reason go to standard error.
"""

import argparse
import re
import sys

VALID, INVALID = 42, 43
MAX_LINE_BYTES = 100  # Longer than any legal line.
MAX_CASES_BY_SET = {1: 10, 2: 1000}

# The cells are numbered from 0 to 15, row by row.
ROWS = [{0, 1, 2, 3}, {4, 5, 6, 7}, {8, 9, 10, 11}, {12, 13, 14, 15}]
COLUMNS = [{0, 4, 8, 12}, {1, 5, 9, 13}, {2, 6, 10, 14}, {3, 7, 11, 15}]
DIAGONALS = [{0, 5, 10, 15}, {3, 6, 9, 12}]


class Invalid(Exception):
    """Why the file is refused."""


class Reader:
    def __init__(self) -> None:
        self.line_number = 0

    def line(self) -> str:
        self.line_number += 1
        line = sys.stdin.buffer.readline(MAX_LINE_BYTES)
        require(line != b"", "the file ends too soon")
        require(line.endswith(b"\n"), "the line is too long, or lacks its line feed")
        return line[:-1].decode("latin-1")

    def matching(self, pattern: str, expected: str) -> str:
        line = self.line()
        require(re.fullmatch(pattern, line) is not None, f"expected {expected}, found {line!a}")
        return line

    def end(self) -> None:
        self.line_number += 1
        require(sys.stdin.buffer.read(1) == b"", "nothing may follow the last case")


def require(condition: bool, reason: str) -> None:
    if not condition:
        raise Invalid(reason)


def has_won(board: str, player: str) -> bool:
    held = {cell for cell in range(16) if board[cell] in (player, "T")}
    return any(line <= held for line in ROWS + COLUMNS + DIAGONALS)


def check_play(board: str) -> None:
    """Play reaches a board if the turns add up and nobody had won before the last move.

    The earlier moves can come in any order, since taking letters away never makes a line.
    """
    require(board.count("T") <= 1, "the board has more than one T")
    lead = board.count("X") - board.count("O")
    require(lead in (0, 1), "X must have as many letters as O, or one more")
    last_player, next_player = ("X", "O") if lead == 1 else ("O", "X")
    require(not has_won(board, next_player), f"{last_player} moved after {next_player} had won")
    if has_won(board, last_player):
        moves = [cell for cell in range(16) if board[cell] == last_player]
        earlier_boards = [board[:cell] + "." + board[cell + 1 :] for cell in moves]
        had_won = all(has_won(earlier, last_player) for earlier in earlier_boards)
        require(not had_won, f"play went on after {last_player} had won")


def check_case(reader: Reader) -> None:
    rows = [reader.matching("[XOT.]{4}", "four cells, each X, O, T or .") for _ in range(4)]
    check_play("".join(rows))
    reader.matching("", "an empty line after the board")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    sets = list(MAX_CASES_BY_SET)
    parser.add_argument("--set", type=int, choices=sets, default=sets[-1])
    max_cases = MAX_CASES_BY_SET[parser.parse_args().set]
    reader = Reader()
    try:
        cases = int(reader.matching("0|[1-9][0-9]*", "T as a plain number"))
        require(1 <= cases <= max_cases, f"T must be from 1 to {max_cases}")
        for _ in range(cases):
            check_case(reader)
        reader.end()
    except Invalid as reason:
        print(f"line {reader.line_number}: {reason}", file=sys.stderr)
        return INVALID
    return VALID


if __name__ == "__main__":
    sys.exit(main())
