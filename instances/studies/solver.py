"""A small Futoshiki solver to start from: forward checking with MRV.

It reads one puzzle in the pairs format from standard input, and prints the filled grid or
"No solution". ladder.toml runs it as an engine.
"""

import sys

Cell = tuple[int, int]
Domains = dict[Cell, set[int]]
Signs = set[tuple[Cell, Cell]]  # The smaller cell first.


def read_puzzle(text: str) -> tuple[int, Domains, Signs]:
    _count, order, sign_count, *numbers = (int(word) for word in text.split())
    domains: Domains = {}
    for index, given in enumerate(numbers[: order * order]):
        cell = (index // order + 1, index % order + 1)
        domains[cell] = {given} if given else set(range(1, order + 1))
    ends = numbers[order * order:]
    signs: Signs = set()
    for at in range(0, 4 * sign_count, 4):
        signs.add(((ends[at], ends[at + 1]), (ends[at + 2], ends[at + 3])))
    return order, domains, signs


def forward_check(domains: Domains, signs: Signs, cell: Cell, value: int) -> Domains:
    """The domains of the other open cells, once `cell` holds `value`."""
    left: Domains = {}
    for other, values in domains.items():
        if other == cell:
            continue
        if other[0] == cell[0] or other[1] == cell[1]:
            values = values - {value}
        if (cell, other) in signs:
            values = {v for v in values if v > value}
        if (other, cell) in signs:
            values = {v for v in values if v < value}
        left[other] = values
    return left


def search(domains: Domains, signs: Signs) -> dict[Cell, int] | None:
    if not domains:
        return {}
    cell = min(domains, key=lambda open_cell: len(domains[open_cell]))
    for value in sorted(domains[cell]):
        solution = search(forward_check(domains, signs, cell, value), signs)
        if solution is not None:
            return solution | {cell: value}
    return None


def main() -> None:
    order, domains, signs = read_puzzle(sys.stdin.read())
    solution = search(domains, signs)
    if solution is None:
        print("No solution")
        return
    for row in range(1, order + 1):
        print(*(solution[row, column] for column in range(1, order + 1)))


if __name__ == "__main__":
    main()
