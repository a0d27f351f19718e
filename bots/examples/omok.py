"""A freestyle omok bot on the Gomocup protocol: hanpan simulate omok omok.py"""

import sys

OWN, OTHER = 1, 2
size = 0
stones = {}


def longest_run(x, y, owner):
    """The longest line that a stone of `owner` at x, y would be part of."""
    runs = []
    for dx, dy in ((1, 0), (0, 1), (1, 1), (1, -1)):
        run = 1
        for sign in (1, -1):
            step = sign
            while stones.get((x + dx * step, y + dy * step)) == owner:
                run += 1
                step += sign
        runs.append(run)
    return min(5, max(runs))


def worth(point):
    """Makes or breaks the longest line, and otherwise stays near the centre."""
    x, y = point
    line = max(longest_run(x, y, OWN) + 0.5, longest_run(x, y, OTHER))
    return line, -abs(x - size // 2) - abs(y - size // 2)


def move():
    empty = [(x, y) for y in range(size) for x in range(size) if (x, y) not in stones]
    x, y = max(empty, key=worth)
    stones[x, y] = OWN
    print(f"{x},{y}", flush=True)


for line in sys.stdin:
    command, *rest = line.replace(",", " ").split() or [""]
    if command in ("START", "RESTART"):
        size = int(rest[0]) if rest else size
        stones.clear()
        print("OK", flush=True)
    elif command == "BOARD":
        stones.clear()
    elif command.isdigit():  # One of the stones between BOARD and DONE.
        stones[int(command), int(rest[0])] = int(rest[1])
    elif command == "TURN":
        stones[int(rest[0]), int(rest[1])] = OTHER
        move()
    elif command in ("BEGIN", "DONE"):
        move()
    elif command == "ABOUT":
        print('name="example", version="1"', flush=True)
    elif command == "END":
        break
    elif command not in ("INFO", ""):
        print("UNKNOWN", flush=True)
