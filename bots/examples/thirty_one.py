"""A 31 bot on hanpan's line protocol: hanpan simulate 31 thirty_one.py"""

import random
import sys

facts = {}
for line in sys.stdin:
    name, *values = line.split()
    facts[name] = values
    if name == "hanpan":
        print("ready", flush=True)
    elif name == "seed":
        random.seed(int(values[0]))
    elif name == "go":
        count, target, max_step, last_wins = (
            int(facts[key][0]) for key in ("count", "target", "max_step", "last_wins")
        )
        goal = target if last_wins else target - 1
        print((goal - count) % (max_step + 1) or random.choice(facts["legal"]), flush=True)
