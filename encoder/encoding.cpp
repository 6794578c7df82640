#include "encoder/encoding.hpp"

namespace puzzlesat::encoder {

std::vector<std::span<const int>> true_members(const sat::Legend& legend, std::string_view block,
                                               std::size_t arity, const Model& model) {
  auto members = legend.true_members(block, model);
  for (const auto numbers : members)
    if (numbers.size() != arity)
      fail("the variables of the block '{}' need {} each", block, counted(arity, "number"));
  return members;
}

}  // namespace puzzlesat::encoder
