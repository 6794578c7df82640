#pragma once

#include <functional>
#include <vector>

namespace puzzlesat {

// What a function, or a member, gives for each of the items, in their order.
template <class Items, class Function>
auto transformed(const Items& items, Function function) {
  std::vector<std::decay_t<decltype(std::invoke(function, *items.begin()))>> results;
  results.reserve(items.size());
  for (const auto& item : items) results.push_back(std::invoke(function, item));
  return results;
}

}  // namespace puzzlesat
