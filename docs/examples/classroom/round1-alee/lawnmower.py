"""Lawnmower: each square must be as high as the highest in its row, or in its column."""

for case in range(1, int(input()) + 1):
    height, width = map(int, input().split())
    lawn = [[int(word) for word in input().split()] for _ in range(height)]
    row_tops = [max(row) for row in lawn]
    column_tops = [max(column) for column in zip(*lawn)]
    squares = [(y, x) for y in range(height) for x in range(width)]
    is_mown = all(lawn[y][x] in (row_tops[y], column_tops[x]) for y, x in squares)
    print(f"Case #{case}: {'YES' if is_mown else 'NO'}")
