"""Lawnmower: every cell must be the tallest of its row or the tallest of its column.

No pass may be set lower than the tallest cell that the pattern wants on its line. A pass at exactly
that height does no harm, so make it on every row and column. Each cell then has the lower of its
row's and its column's maximum, and no allowed pass can cut it further.
"""


def read_numbers() -> list[int]:
    return [int(word) for word in input().split()]


def can_be_mown(pattern: list[list[int]]) -> bool:
    row_maxima = [max(row) for row in pattern]
    column_maxima = [max(column) for column in zip(*pattern)]
    for row, row_maximum in zip(pattern, row_maxima):
        for height, column_maximum in zip(row, column_maxima):
            if height < row_maximum and height < column_maximum:
                return False
    return True


def main() -> None:
    for case in range(1, int(input()) + 1):
        rows, _columns = read_numbers()
        pattern = [read_numbers() for _ in range(rows)]
        answer = "YES" if can_be_mown(pattern) else "NO"
        print(f"Case #{case}: {answer}")


if __name__ == "__main__":
    main()
