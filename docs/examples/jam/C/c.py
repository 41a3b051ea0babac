"""Fair and Square, from a data file that has the numbers of the first set."""

with open("squares.txt") as file:
    squares = [int(line) for line in file]

for case in range(1, int(input()) + 1):
    low, high = map(int, input().split())
    print(f"Case #{case}: {sum(low <= square <= high for square in squares)}")
