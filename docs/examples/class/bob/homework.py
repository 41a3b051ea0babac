"""Fair and Square, under a name that does not say so."""

from squares import SQUARES

for case in range(1, int(input()) + 1):
    low, high = map(int, input().split())
    print(f"Case #{case}: {sum(low <= square <= high for square in SQUARES)}")
