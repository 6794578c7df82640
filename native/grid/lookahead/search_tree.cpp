#include "native/grid/lookahead/search_tree.hpp"

#include <algorithm>

namespace puzzlesat::native::lookahead {

Solution grid_of(const Cube& cube, int order) {
  // The values are carried from the cube up to the root. One literal stands for all open ones.
  constexpr Literal open = Literal::of(1);
  assert(std::ssize(cube.assignment) == cube.node->cover.variable_count());
  Assignment values = cube.assignment;
  const Node* node = cube.node.get();
  for (; node->parent; node = node->parent.get()) {
    Assignment above = node->from_parent;
    for (Literal& literal : above) literal = std::min(value_of(literal, values), open);
    values = std::move(above);
  }
  Solution cells(order * order);
  for (int variable = 1; variable < node->cover.variable_count(); ++variable) {
    const int candidate = node->cover.names[variable] - 1;
    if (values[variable] == true_lit) cells[candidate / order] = candidate % order + 1;
  }
  return cells;
}

std::optional<Cube> SearchTree::take(int searcher) {
  const std::lock_guard lock(mutex_);
  assert(0 <= searcher && searcher < std::ssize(stacks_));
  const auto largest_share = [](const std::deque<Cube>& stack) {
    return stack.empty() ? -1 : stack.front().share;
  };
  const bool steals = stacks_[searcher].empty();
  std::deque<Cube>& stack =
      steals ? *std::ranges::max_element(stacks_, {}, largest_share) : stacks_[searcher];
  if (stack.empty()) return std::nullopt;
  Cube cube = std::move(steals ? stack.front() : stack.back());
  if (steals)
    stack.pop_front();
  else
    stack.pop_back();
  ++taken_;
  return cube;
}

void SearchTree::give_back(int searcher, std::vector<Cube> parts, double closed_share,
                           std::int64_t work) {
  const std::lock_guard lock(mutex_);
  assert(taken_ > 0);
  assert(parts.empty() || closed_share == 0);
  for (Cube& part : parts) stacks_[searcher].push_back(std::move(part));
  closed_share_ += closed_share;
  assert(closed_share_ < 1.001);  // The shares add up to 1, but for rounding.
  work_ += work;
  --taken_;
}

void SearchTree::add_solution(Solution solution) {
  const std::lock_guard lock(mutex_);
  solutions_.push_back(std::move(solution));
}

bool SearchTree::is_exhausted() const {
  const std::lock_guard lock(mutex_);
  return taken_ == 0 && std::ranges::all_of(stacks_, &std::deque<Cube>::empty);
}

std::vector<Solution> SearchTree::solutions_from(std::size_t first) const {
  const std::lock_guard lock(mutex_);
  return {solutions_.begin() + static_cast<std::ptrdiff_t>(first), solutions_.end()};
}

double SearchTree::expected_work_left() const {
  constexpr double tiny = 1e-30;
  const std::lock_guard lock(mutex_);
  return static_cast<double>(work_ + 1) * std::max(1 - closed_share_, tiny) /
         (closed_share_ + tiny);
}

}  // namespace puzzlesat::native::lookahead
