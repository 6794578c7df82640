#include "web/typed_formula.hpp"

namespace puzzlesat::web {
namespace {

// In plain text, ∨ has become v and ∧ has become ^.
class FormulaParser {
 public:
  explicit FormulaParser(Lines& lines) : lines_(lines) {}

  sat::Formula parse() {
    do read_clause();
    while (take_any({"&&", "&", "^", "and"}));
    if (!at_end()) refuse("∧ between two clauses, each in its own brackets");
    return std::move(formula_);
  }

 private:
  bool at_end() {
    while (trim(rest_).empty()) {
      const auto line = lines_.next_content();
      if (!line) return true;
      rest_ = line->text;
    }
    rest_ = trim(rest_);
    return false;
  }

  bool take_any(std::initializer_list<std::string_view> spellings) {
    for (const std::string_view spelling : spellings) {
      if (at_end() || !starts_ignoring_case(rest_, spelling)) continue;
      rest_.remove_prefix(spelling.size());
      return true;
    }
    return false;
  }

  [[noreturn]] void refuse(std::string_view expected) {
    const std::string found = at_end() ? "the end" : excerpt(rest_);
    lines_.here().fail("expected {}, and found {}", expected, found);
  }

  void read_clause() {
    const bool has_brackets = take_any({"("});
    std::vector<sat::Lit> clause{read_literal()};
    while (has_brackets && take_any({"||", "|", "v", "or"})) clause.push_back(read_literal());
    if (has_brackets && !take_any({")"})) refuse("∨ or a closing bracket");
    formula_.clause(clause);
  }

  sat::Lit read_literal() {
    constexpr int most_variables = 1'000'000;
    const bool is_negated = take_any({"¬", "~", "!", "-", "not"});
    if (!take_any({"x"})) refuse("a literal such as x1 or ¬x2");
    const std::string_view digits = rest_.substr(0, rest_.find_first_not_of("0123456789"));
    const int variable = lines_.here().integer(digits, "a variable's number", 1, most_variables);
    rest_.remove_prefix(digits.size());
    formula_.declare_variables(variable);
    return sat::Lit(is_negated ? -variable : variable);
  }

  Lines& lines_;
  std::string_view rest_;
  sat::Formula formula_;
};

}  // namespace

sat::Formula read_typed_formula(Lines& lines) { return FormulaParser(lines).parse(); }

}  // namespace puzzlesat::web
