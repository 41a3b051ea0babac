"""Checks an input of SillySudoku against one test set's limits and the exact layout.

Usage: validator.py [--set N] < FILE. The default is the last set. A valid file exits with 42.
Any other exits with 43, and the line and the reason go to standard error.
"""

import argparse
import re
import sys

VALID, INVALID = 42, 43
MAX_LINE_BYTES = 100  # Longer than any legal line.
MAX_CASES_BY_SET = {1: 100}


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


def check_case(reader: Reader) -> None:
    for _ in range(4):
        reader.matching("[1234-]{4}", "four cells, each 1, 2, 3, 4 or -")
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
