"""Fair and Square's first set, with the input and the answers in files, as in the 2013 contest."""

with open("C-small.in") as given, open("C-small.out", "w") as answers:
    for case in range(1, int(given.readline()) + 1):
        low, high = map(int, given.readline().split())
        count = sum(low <= square <= high for square in (1, 4, 9, 121, 484))
        print(f"Case #{case}: {count}", file=answers)
