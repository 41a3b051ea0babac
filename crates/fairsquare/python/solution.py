"""Fair and Square: list all such numbers once, then answer each case by binary search.

The square of a palindrome is a palindrome exactly when long multiplication carries nothing. The
middle column is the largest, and it adds up the squares of the root's digits. So the roots are the
palindromes whose squared digits sum to at most 9, and there are few enough to list.
"""

from bisect import bisect_left, bisect_right

MAX_ROOT_DIGITS = 50  # A longer palindrome is above 10^50, so its square is above 10^100.
MAX_COLUMN_SUM = 9


def fair_and_square_numbers() -> list[int]:
    squares = []
    # Palindromes grow from the middle outwards: 2, 020, 10201. Each comes with the sum of its
    # squared digits. One that starts with 0 is no root, but may grow into one.
    pending = [("", 0), ("0", 0), ("1", 1), ("2", 4), ("3", 9)]
    while pending:
        palindrome, column_sum = pending.pop()
        if palindrome != "" and palindrome[0] != "0":
            squares.append(int(palindrome) ** 2)
        if len(palindrome) + 2 > MAX_ROOT_DIGITS:
            continue
        for digit, two_squares in [("0", 0), ("1", 2), ("2", 8)]:
            if column_sum + two_squares <= MAX_COLUMN_SUM:
                pending.append((digit + palindrome + digit, column_sum + two_squares))
    return sorted(squares)


def main() -> None:
    numbers = fair_and_square_numbers()
    for case in range(1, int(input()) + 1):
        low, high = map(int, input().split())
        count = bisect_right(numbers, high) - bisect_left(numbers, low)
        print(f"Case #{case}: {count}")


if __name__ == "__main__":
    main()
