#pragma once

#include <span>

#include "base/text.hpp"

// The cells of a grid as people write them: how a row is cut up, and what each piece stands for.
namespace puzzlesat::grid {

constexpr int first_letter = 10;  // What A stands for.

constexpr bool is_delimiter(char c) { return c == ',' || c == ';' || c == '\t'; }

// Data frames write whole numbers as 5.0.
constexpr std::string_view without_point(std::string_view word) {
  return word.size() > 2 && word.ends_with(".0") ? word.substr(0, word.size() - 2) : word;
}

struct WrittenCell {
  std::string text;
  int begin = 0;  // Its columns in the row.
  int end = 0;
  bool follows_bar = false;
};
using WrittenRow = std::vector<WrittenCell>;

// The ways to cut a row into cells.
enum class Cut {
  words,       // 5 12 . 7
  characters,  // 53..7
  fields,      // 5,,,7 where an empty field is a blank.
  slots,       // | 5   7 | where a space is a blank.
};

// The row has | for each kind of bar. Only `slots` needs the order, and it gives no cells for a row
// that does not fit that.
WrittenRow cut_row(std::string_view row, Cut cut, int order);

// The size of what Cut::characters gives.
std::size_t character_cells(std::string_view row);

// Whether it is . 0 - * x _ ? or one of those twice, or -1, None, null, NaN or empty.
bool is_blank_word(std::string_view word);

// A number stands for itself, and A for 10. Nothing for any other word.
std::optional<int> number_of_word(std::string_view word);

// What the symbols of one grid stand for. Letters go on after 9, or start from A if there is no
// digit. In a large grid 0 is the first value, if something else is the blank.
class Alphabet {
 public:
  explicit Alphabet(std::span<const WrittenRow> rows);

  // 0 for a blank, and nothing for a word that is no symbol. It may be above the order.
  std::optional<int> value_of(std::string_view word) const;

  bool counts_from_zero() const { return counts_from_zero_; }
  // Whether a small grid has a 0 that could be a value as well as a blank.
  bool is_doubtful() const { return is_doubtful_; }

 private:
  bool is_x_a_letter_ = false;
  bool starts_from_a_ = false;
  bool counts_from_zero_ = false;
  bool is_doubtful_ = false;
};

}  // namespace puzzlesat::grid
