"""Reads the number of cases, and then uses the wrong name for it."""

count = int(input())
for case in range(1, number_of_lawns + 1):
    print(f"Case #{case}: YES")
