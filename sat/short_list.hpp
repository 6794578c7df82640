#pragma once

#include <boost/container/small_vector.hpp>
#include <span>

#include "sat/literal.hpp"

namespace puzzlesat::sat {

// Most groups of literals are short, and there are very many, so they stay off the heap.
template <class T>
using ShortList = boost::container::small_vector<T, 32>;

inline ShortList<Lit> without_false(std::span<const Lit> literals) {
  ShortList<Lit> open;
  for (const Lit literal : literals)
    if (literal != never) open.push_back(literal);
  return open;
}

}  // namespace puzzlesat::sat
