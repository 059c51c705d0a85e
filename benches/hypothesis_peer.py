"""Times Hypothesis on a wrong solution of Jump Game. Its arguments: a right source, a wrong one, a seed, the tries."""

import json
import random
import sys
import time

from hypothesis import find, settings, strategies
from hypothesis.errors import NoSuchExample

right, wrong = {}, {}
exec(sys.argv[1], right)
exec(sys.argv[2], wrong)
lists = strategies.lists(strategies.integers(0, 100_000), min_size=1, max_size=10_000)


def search(differs, tries):
    options = settings(max_examples=tries, database=None)
    return find(lists, differs, settings=options, random=random.Random(int(sys.argv[3])))


# A first search loads what Hypothesis imports only when it is needed.
search(lambda nums: True, 1)
start = time.perf_counter()
try:
    length = len(search(lambda nums: right["canJump"](nums) != wrong["canJump"](nums), int(sys.argv[4])))
except NoSuchExample:
    length = None
print(json.dumps({"millis": 1000 * (time.perf_counter() - start), "length": length}))
