#pragma once

#include "explain/grid/deduction.hpp"

namespace puzzlesat::explain {

// "r2c3" for row 2, column 3.
std::string cell_name(int cell, int order);

// "a", "a and b", "a, b and c".
std::string in_words(std::vector<std::string> items, std::string_view conjunction = "and");
std::string numbers_in_words(WideMask set, std::string_view conjunction = "and");  // Bit 0 is 1.

// A deduction that is no refutation, in plain words, with `removes` as its conclusion. `grid` is
// what the reader sees just before it.
std::string sentence(const Deduction& deduction, const std::vector<Candidate>& removes,
                     const Grid& grid);

// The units whose placed values leave a cell no other than this one, with those values.
std::vector<std::pair<int, Mask>> units_against(Candidate only, const Grid& grid);

std::string_view name_of(Rule rule);

// The grade of a puzzle whose hardest rule is this: its name, a comma, and why.
std::string_view grade_for(Rule rule);

}  // namespace puzzlesat::explain
