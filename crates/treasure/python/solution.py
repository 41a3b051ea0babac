"""Treasure: always open the lowest chest after which the rest can still be opened.

They can exactly when (1) each type has as many keys as locks, counting the keys in chests, and
(2) every type that is needed could be reached if keys were never used up. No move changes (1).
A move keeps (2) if the type that it spends is not needed again, or can still be reached.
"""

from collections import Counter


def reachable(keys: list[int], behind: dict[int, list[int]]) -> set[int]:
    reached, pending = set(keys), list(keys)
    while pending:
        for key in behind.get(pending.pop(), ()):
            if key not in reached:
                reached.add(key)
                pending.append(key)
    return reached


def solve(hand: list[int], closed: dict[int, tuple[int, list[int]]]) -> str:
    locks = Counter(lock for lock, _ in closed.values())
    keys = Counter(hand + [key for _, inside in closed.values() for key in inside])
    has_enough_keys = all(keys[lock] >= locks[lock] for lock in locks)
    order = []
    while closed:
        behind: dict[int, list[int]] = {}  # For each type, the keys in the chests that it opens.
        for lock, inside in closed.values():
            behind.setdefault(lock, []).extend(inside)
        if not has_enough_keys or not reachable(hand, behind).issuperset(behind):
            return "IMPOSSIBLE"
        for number, (lock, inside) in closed.items():
            if lock in hand:
                next_hand = hand + inside
                next_hand.remove(lock)
                if locks[lock] == 1 or lock in reachable(next_hand, behind):
                    break  # By (1) and (2), some chest gets here.
        hand = next_hand
        locks[lock] -= 1
        del closed[number]
        order.append(number)
    return " ".join(map(str, order))


for case in range(1, int(input()) + 1):
    _key_count, chest_count = map(int, input().split())
    first_keys = [int(word) for word in input().split()]
    lines = [[int(word) for word in input().split()] for _ in range(chest_count)]
    chests = {number: (line[0], line[2:]) for number, line in enumerate(lines, start=1)}
    print(f"Case #{case}: {solve(first_keys, chests)}")
