"""A heuristic of one's own on the textbook ladder. heuristic.toml runs it as an engine.

It reads one puzzle as JSON, and answers in JSON, with its count of nodes.
"""

import json
import sys

import puzzlesat

Cell = tuple[int, int]

problem = puzzlesat.parse(sys.stdin.read())[0]
signs = problem.to_dict()["less"]
ends = [(sign[at], sign[at + 1]) for sign in signs for at in (0, 2)]


def fewest_values_then_most_signs(domains: dict[Cell, list[int]]) -> Cell:
    return min(domains, key=lambda cell: (len(domains[cell]), -ends.count(cell)))


result = problem.solve(engine="fc", choose=fewest_values_then_most_signs)
print(json.dumps(result.to_dict()))
