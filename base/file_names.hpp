#pragma once

#include <set>
#include <string>
#include <string_view>

#include "base/strings.hpp"

namespace puzzlesat {

// Gives puzzles the names of their files: safe in any shell and folder, and never the same twice.
class FileNames {
 public:
  std::string for_puzzle(std::string_view name) {
    constexpr std::size_t longest = 180;
    std::string stem(name.substr(name.rfind('/') + 1).substr(0, longest));
    for (char& c : stem)
      if (!is_letter(c) && !is_digit(c) && !contains("-_.", c)) c = c == '#' ? '-' : '_';
    if (stem.empty() || stem[0] == '.' || stem[0] == '-') stem.insert(0, "_");
    std::string unique = stem;
    for (int copy = 2; taken_.contains(unique); ++copy) unique = stem + '-' + std::to_string(copy);
    taken_.insert(unique);
    return unique;
  }

 private:
  std::set<std::string> taken_;
};

}  // namespace puzzlesat
