"""A small Futoshiki encoder to start from: a variable for each cell and value.

It reads one puzzle as JSON from standard input, and prints DIMACS. encoder.toml runs it.
"""

import itertools
import json
import sys

puzzle = json.load(sys.stdin)
n = len(puzzle["givens"])
numbers = range(1, n + 1)
clauses: list[list[int]] = []


def holds(row: int, column: int, value: int) -> int:
    return (row - 1) * n * n + (column - 1) * n + value


def exactly_one(variables: list[int]) -> None:
    clauses.append(variables)
    clauses.extend([-a, -b] for a, b in itertools.combinations(variables, 2))


for i, j in itertools.product(numbers, numbers):
    exactly_one([holds(i, j, value) for value in numbers])
    exactly_one([holds(i, column, j) for column in numbers])
    exactly_one([holds(row, i, j) for row in numbers])
    if given := puzzle["givens"][i - 1][j - 1]:
        clauses.append([holds(i, j, given)])

# If the smaller cell of a sign holds v, then the greater holds more than v.
for r1, c1, r2, c2 in puzzle["less"]:
    for v in numbers:
        clauses.append([-holds(r1, c1, v)] + [holds(r2, c2, w) for w in numbers if w > v])

for r, c, v in itertools.product(numbers, numbers, numbers):
    print("c cell", holds(r, c, v), r, c, v)
print("p cnf", n**3, len(clauses))
for clause in clauses:
    print(*clause, 0)
