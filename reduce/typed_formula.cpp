#include "reduce/typed_formula.hpp"

#include <map>

#include "sat/dimacs.hpp"

namespace puzzlesat::reduce {
namespace {

bool is_in_name(char c) { return is_letter(c) || is_digit(c) || c == '_'; }

// The 3 of x3, or nothing for a name of another form.
std::optional<int> number_in(std::string_view name) {
  constexpr int most_variables = 1'000'000;
  const std::int64_t number =
      name[0] == 'x' && !name.starts_with("x0") ? to_integer(name.substr(1)).value_or(0) : 0;
  return number >= 1 && number <= most_variables ? std::optional<int>(number) : std::nullopt;
}

bool starts_with_v(std::string_view text) { return starts_ignoring_case(text, "v"); }

// Whether it could be variables and keywords without spaces, as notx1 and x1orx2 could.
bool hides_keyword(std::string_view name) {
  for (std::size_t at = 1; at < name.size(); ++at) {
    if (!is_digit(name[at - 1])) continue;
    const std::string_view rest = name.substr(at);
    if (starts_ignoring_case(rest, "or") || starts_ignoring_case(rest, "and")) return true;
  }
  return starts_ignoring_case(name, "notx");
}

std::string without_subscripts(std::string_view text) {
  std::u32string characters = characters_of(text);
  for (char32_t& c : characters)
    if (c >= U'₀' && c <= U'₉') c = U'0' + (c - U'₀');
  return to_utf8(characters);
}

// In plain text, ∨ has become v and ∧ has become ^.
class FormulaParser {
 public:
  explicit FormulaParser(Lines& lines) : lines_(lines) {}

  sat::QuantifiedFormula parse() {
    do read_clause();
    while (take_any({"&&", "&", "^"}) || take_keyword("and"));
    if (!at_end()) refuse("∧ between two clauses, each in its own brackets");
    const bool is_numbered = std::ranges::all_of(
        names_, [](const std::string& name) { return number_in(name).has_value(); });
    sat::QuantifiedFormula formula;
    for (std::vector<sat::Lit>& clause : clauses_) {
      for (sat::Lit& literal : clause) {
        const int place = std::abs(literal.dimacs());
        const int variable = is_numbered ? number_in(names_[place - 1]).value() : place;
        formula.matrix.declare_variables(variable);
        literal = sat::Lit(literal.dimacs() < 0 ? -variable : variable);
      }
      formula.matrix.clause(clause);
    }
    if (!is_numbered) formula.names = names_;
    return formula;
  }

 private:
  bool at_end() {
    while (trim(rest_).empty()) {
      const auto line = lines_.next_content();
      if (!line) return true;
      line_ = without_subscripts(line->text);
      rest_ = line_;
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

  // A keyword is a whole word, so that "north" and "note" are names.
  bool take_keyword(std::string_view keyword) {
    if (at_end() || (rest_.size() > keyword.size() && is_in_name(rest_[keyword.size()])))
      return false;
    return take_any({keyword});
  }

  bool take_or() {
    const bool is_v = take_any({"v"});
    if (!is_v && !take_any({"||", "|"}) && !take_keyword("or")) return false;
    const bool touches_name = is_v && !rest_.empty() && is_in_name(rest_[0]);
    const bool is_clear = !is_v || rest_.starts_with(' ');
    has_v_in_word_ = has_v_in_word_ || touches_name;
    has_clear_or_ = has_clear_or_ || is_clear;
    return true;
  }

  [[noreturn]] void refuse(std::string_view expected) {
    const std::string found = at_end() ? "the end" : excerpt(rest_);
    lines_.here().fail("expected {}, and found {}", expected, found);
  }

  void read_clause() {
    const bool has_brackets = take_any({"("});
    std::vector<sat::Lit>& clause = clauses_.emplace_back();
    do clause.push_back(read_literal());
    while (has_brackets && take_or());
    if (has_brackets && !take_any({")"})) refuse("∨ or a closing bracket");
  }

  sat::Lit read_literal() {
    const bool is_negated = take_any({"¬", "~", "!", "-"}) || take_keyword("not");
    const auto [entry, is_new] = places_.emplace(read_name(), std::ssize(names_) + 1);
    if (is_new) names_.push_back(entry->first);
    return sat::Lit(is_negated ? -entry->second : entry->second);
  }

  // The spellings x1, x₁, x_1 and X1 give one name.
  std::string read_name() {
    if (at_end() || !is_letter(rest_[0])) refuse("a literal such as x, ¬y or x1");
    std::size_t length = 1;
    while (length < rest_.size() && is_in_name(rest_[length]) &&
           !starts_with_v(rest_.substr(length)))
      ++length;
    std::string name(rest_.substr(0, length));
    rest_.remove_prefix(length);
    if (hides_keyword(name))
      lines_.here().fail("{} could be a name or a formula; put spaces around and, or and not",
                         excerpt(name));
    // Only a lone subscript loses its underscore, or else x1_11 would be x11_1.
    const std::size_t stem = name.find_first_of("_0123456789");
    if (stem < name.size() && name[stem] == '_' && to_integer(name.substr(stem + 1)))
      name.erase(stem, 1);
    const bool is_word = name.find_first_not_of("0123456789", 1) != std::string::npos;
    if (!is_word && name.size() > 1 && name[0] == 'X') name[0] = 'x';

    // Alone, xvy is x ∨ y. Beside words or a clearer ∨, the v could belong to a name, as in eve.
    has_word_ = has_word_ || is_word;
    has_v_in_word_ = has_v_in_word_ || starts_with_v(rest_);
    has_v_after_letter_ = has_v_after_letter_ || (starts_with_v(rest_) && is_letter(name.back()));
    if ((has_word_ && has_v_in_word_) || (has_clear_or_ && has_v_after_letter_))
      lines_.here().fail(
          "v stands for ∨, so a name can have it only as its first letter; where it is meant as "
          "∨, put spaces around it");
    return name;
  }

  Lines& lines_;
  std::string line_;
  std::string_view rest_;                       // Of that line.
  std::vector<std::vector<sat::Lit>> clauses_;  // Their variables are places in names_, from 1.
  std::vector<std::string> names_;
  std::map<std::string, int> places_;
  bool has_word_ = false;
  bool has_v_in_word_ = false;
  bool has_v_after_letter_ = false;
  bool has_clear_or_ = false;
};

// No line of a typed formula starts with a number. The reader of DIMACS can say what such text
// lacks.
bool has_line_of_numbers(Lines lines) {
  while (const auto line = lines.next_content()) {
    std::string_view content = line->content();
    if (to_integer(take_word(content))) return true;
  }
  return false;
}

}  // namespace

sat::QuantifiedFormula read_formula(Lines& lines, bool takes_quantifiers) {
  if (!sat::looks_like_dimacs(lines) && !has_line_of_numbers(lines))
    return FormulaParser(lines).parse();
  return takes_quantifiers ? sat::read_qdimacs(lines)
                           : sat::QuantifiedFormula{{}, sat::read_dimacs(lines)};
}

}  // namespace puzzlesat::reduce
