"""Treasure: always open the lowest chest after which the rest can still be opened.

They can exactly when (1) each type has as many keys as locks, counting the keys in chests, and
(2) every type that is needed could be reached if keys were never used up. No move changes (1).
"""

from collections import Counter

Chests = dict[int, tuple[int, list[int]]]  # By number: the type that opens it, and the keys inside.


def can_reach_all(hand: Counter[int], closed: Chests) -> bool:
    behind: dict[int, list[int]] = {}  # For each type, the keys in the chests that it opens.
    for lock, inside in closed.values():
        behind.setdefault(lock, []).extend(inside)
    pending = [key for key in hand if hand[key] > 0]
    while pending:
        pending += behind.pop(pending.pop(), [])
    return not behind


def solve(hand: Counter[int], closed: Chests) -> str:
    keys = hand + Counter(key for _, inside in closed.values() for key in inside)
    locks = Counter(lock for lock, _ in closed.values())
    if any(keys[lock] < locks[lock] for lock in locks) or not can_reach_all(hand, closed):
        return "IMPOSSIBLE"
    order = []
    while closed:
        for number, (lock, inside) in closed.items():
            if hand[lock] == 0:
                continue
            next_hand = hand.copy()
            next_hand.update(inside)
            next_hand[lock] -= 1
            next_closed = closed.copy()
            del next_closed[number]
            if can_reach_all(next_hand, next_closed):
                order.append(number)
                hand, closed = next_hand, next_closed
                break
    return " ".join(map(str, order))


for case in range(1, int(input()) + 1):
    _key_count, chest_count = map(int, input().split())
    hand = Counter(map(int, input().split()))
    lines = [[int(word) for word in input().split()] for _ in range(chest_count)]
    chests = {number: (line[0], line[2:]) for number, line in enumerate(lines, start=1)}
    print(f"Case #{case}: {solve(hand, chests)}")
