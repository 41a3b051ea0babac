"""Checks an input of Treasure against one test set's limits and the exact layout.

Usage: validator.py [--set N] < FILE. The default is the last set. A valid file exits with 42.
Any other exits with 43, and the line and the reason go to standard error.
"""

import argparse
import re
import sys
from typing import NamedTuple, Optional

VALID, INVALID = 42, 43
MAX_LINE_BYTES = 4000  # Longer than any legal line, and short enough for int().
NUMBER = re.compile("0|[1-9][0-9]*")
MAX_TYPE = 200


class Limits(NamedTuple):
    cases: int
    chests: int
    keys: int


SETS = {
    1: Limits(cases=25, chests=20, keys=40),
    2: Limits(cases=25, chests=200, keys=400),
}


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

    def numbers(self, count: Optional[int] = None) -> list[int]:
        words = self.line().split(" ")
        for word in words:
            if not NUMBER.fullmatch(word):
                raise Invalid(f"expected plain numbers and single spaces, found {word[:20]!a}")
        require(count in (None, len(words)), f"found {len(words)} numbers, expected {count}")
        return [int(word) for word in words]

    def end(self) -> None:
        self.line_number += 1
        require(sys.stdin.buffer.read(1) == b"", "nothing may follow the last case")


def require(condition: bool, reason: str) -> None:
    if not condition:
        raise Invalid(reason)


def check_types(types: list[int]) -> None:
    require(1 <= min(types) and max(types) <= MAX_TYPE, f"a type must be from 1 to {MAX_TYPE}")


def check_case(reader: Reader, limits: Limits) -> None:
    keys, chests = reader.numbers(2)
    require(1 <= keys <= limits.keys, f"K must be from 1 to {limits.keys}")
    require(1 <= chests <= limits.chests, f"N must be from 1 to {limits.chests}")
    check_types(reader.numbers(keys))
    for _ in range(chests):
        numbers = reader.numbers()
        require(len(numbers) >= 2, "a chest needs a type and a number of keys")
        lock, count, *inside = numbers
        require(len(inside) == count, f"the chest lists {len(inside)} keys, not the number given")
        check_types([lock] + inside)
        keys += count
        require(keys <= limits.keys, f"a case may have at most {limits.keys} keys in all")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--set", type=int, choices=list(SETS), default=max(SETS))
    limits = SETS[parser.parse_args().set]
    reader = Reader()
    try:
        [cases] = reader.numbers(1)
        require(1 <= cases <= limits.cases, f"T must be from 1 to {limits.cases}")
        for _ in range(cases):
            check_case(reader, limits)
        reader.end()
    except Invalid as reason:
        print(f"line {reader.line_number}: {reason}", file=sys.stderr)
        return INVALID
    return VALID


if __name__ == "__main__":
    sys.exit(main())
