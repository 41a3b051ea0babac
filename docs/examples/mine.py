"""A Treasure solution with a real bug. docs/judge.md finds it."""


def is_safe(chest: int, hand: list[int], shut: dict[int, tuple[int, list[int]]]) -> bool:
    lock, keys = shut[chest]
    others = [shut[other] for other in shut if other != chest]
    if hand.count(lock) > 1 or lock in keys or all(other != lock for other, _ in others):
        return True
    # This was the last key of its type, so another has to be left somewhere.
    return any(other != lock and lock in inside for other, inside in others)


def solve() -> str:
    _, chests = map(int, input().split())
    hand = list(map(int, input().split()))
    shut = {}
    for chest in range(1, chests + 1):
        lock, _, *keys = map(int, input().split())
        shut[chest] = (lock, keys)
    order = []
    while shut:
        chest = next((c for c in shut if shut[c][0] in hand and is_safe(c, hand, shut)), None)
        if chest is None:
            return "IMPOSSIBLE"
        lock, keys = shut.pop(chest)
        hand.remove(lock)
        hand += keys
        order.append(chest)
    return " ".join(map(str, order))


for case in range(1, int(input()) + 1):
    print(f"Case #{case}: {solve()}")
