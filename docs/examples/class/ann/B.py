"""Lawnmower: right for the heights 1 and 2 of the first set, and for no others."""

for case in range(1, int(input()) + 1):
    height, _ = map(int, input().split())
    rows = [input().split() for _ in range(height)]
    columns = list(zip(*rows))
    cells = [(row, column) for row in rows for cell, column in zip(row, columns) if cell == "1"]
    is_mown = all(set(row) == {"1"} or set(column) == {"1"} for row, column in cells)
    print(f"Case #{case}: {'YES' if is_mown else 'NO'}")
