#include "compare/study/study_table.hpp"

#include <cmath>
#include <numeric>
#include <set>

#include "system/input.hpp"

#define TOML_ENABLE_FORMATTERS 0
#include <toml++/toml.h>

namespace puzzlesat::compare {
namespace {

constexpr std::size_t longest_study = 1 << 20;
constexpr double longest_range = 10'000;

// Levenshtein's distance, a row of its table at a time.
std::size_t edits_between(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    const std::vector<std::size_t> above = row;
    ++row[0];
    for (std::size_t at = 1; at < row.size(); ++at)
      row[at] = std::min({above[at] + 1, row[at - 1] + 1,
                          above[at - 1] + (to_lower(letter) == b[at - 1] ? 0 : 1)});
  }
  return row.back();
}

// Twelve digits hide the error in 0.1 + 0.2.
std::string number_text(double number) { return fmt::format("{:.12g}", number); }

class Converter {
 public:
  explicit Converter(std::string file) : file_(std::move(file)) {}

  StudyTable table_of(const toml::table& table, bool is_top) const {
    StudyTable result{file_, std::max<std::int64_t>(table.source().begin.line, 1), {}};
    for (const auto& [key, node] : table) {
      StudyTable::Value& value = result.values[std::string(key.str())];
      value.line = key.source().begin.line;
      value.is_list = node.is_array() || node.is_table();
      if (is_top && node.is_array_of_tables()) {
        for (const toml::node& element : *node.as_array())
          value.tables.push_back(table_of(*element.as_table(), false));
      } else if (!is_top || !node.is_table()) {
        append_items(node, value.items);
      }
    }
    return result;
  }

 private:
  [[noreturn]] void refuse(const toml::node& node, std::string_view cause) const {
    throw InputError(file_, node.source().begin.line, cause);
  }

  void append_items(const toml::node& node, std::vector<std::string>& items) const {
    if (node.is_table()) return append_range(*node.as_table(), items);
    if (!node.is_array()) return items.push_back(text_of(node));
    for (const toml::node& element : *node.as_array()) {
      if (element.is_array()) refuse(element, "a list cannot hold another list");
      append_items(element, items);
    }
  }

  std::string text_of(const toml::node& node) const {
    if (node.is_string()) return node.as_string()->get();
    if (node.is_boolean()) return node.as_boolean()->get() ? "true" : "false";
    if (node.is_integer()) return std::to_string(node.as_integer()->get());
    if (!node.is_floating_point())
      refuse(node, "a value is a number, true or false, or text in quotes");
    return number_text(node.as_floating_point()->get());
  }

  void append_range(const toml::table& range, std::vector<std::string>& items) const {
    table_of(range, false).allow_only({"from", "to", "step"});
    const auto from = range["from"].value<double>();
    const auto to = range["to"].value<double>();
    const auto step = range.contains("step") ? range["step"].value<double>() : 1.0;
    if (!from || !to || !step)
      refuse(range, "a range has numbers, as in { from = 0.1, to = 0.9, step = 0.2 }");
    if (!(*step > 0 && *to >= *from))
      refuse(range, "a range must rise from 'from' to 'to' by a 'step' above 0");
    const double steps = std::floor((*to - *from) / *step + 1e-9);
    if (!(steps < longest_range)) refuse(range, "the range has more than 10,000 values");
    for (int index = 0; index <= steps; ++index)
      items.push_back(number_text(*from + index * *step));
  }

  std::string file_;
};

}  // namespace

std::string nearest(std::string_view word, const std::vector<std::string>& choices) {
  word = word.substr(0, 100);
  return *std::min_element(choices.begin(), choices.end(),
                           [&](const std::string& a, const std::string& b) {
                             return edits_between(word, a) < edits_between(word, b);
                           });
}

StudyTable StudyTable::read(const std::string& path) {
  const std::unique_ptr<Text> source = open_text(path);
  std::string text;
  for (Lines lines(*source); const auto line = lines.next(); lines.release()) {
    text.append(line->text).push_back('\n');
    if (text.size() > longest_study) line->fail("this is too long to be a study file");
  }
  try {
    return Converter(source->name()).table_of(toml::parse(text), true);
  } catch (const toml::parse_error& error) {
    throw InputError(source->name(), error.source().begin.line, error.description());
  }
}

void StudyTable::refuse(const std::string& key, std::string_view cause) const {
  throw InputError(file, has(key) ? values.at(key).line : line, cause);
}

void StudyTable::allow_only(const std::vector<std::string>& keys) const {
  for (const auto& [key, value] : values)
    if (std::ranges::count(keys, key) == 0)
      refuse(key, fmt::format("there is no key {} here; the nearest is '{}'", excerpt(key),
                              nearest(key, keys)));
}

std::optional<std::string> StudyTable::one(const std::string& key) const {
  if (!has(key)) return std::nullopt;
  if (values.at(key).is_list) refuse(key, fmt::format("'{}' takes one value, and not a list", key));
  return values.at(key).items.at(0);
}

bool StudyTable::flag(const std::string& key) const {
  const std::string word = one(key).value_or("false");
  if (word != "true" && word != "false")
    refuse(key, fmt::format("'{}' is true or false, not {}", key, excerpt(word)));
  return word == "true";
}

std::vector<std::string> StudyTable::list(const std::string& key) const {
  return has(key) ? values.at(key).items : std::vector<std::string>();
}

std::vector<std::string> StudyTable::axis(const std::string& key) const {
  if (!has(key)) return {""};
  std::vector<std::string> items = list(key);
  if (items.empty() || std::ranges::count(items, "") > 0)
    refuse(key, fmt::format("'{}' is empty", key));
  if (std::set(items.begin(), items.end()).size() < items.size())
    refuse(key, fmt::format("'{}' has a value twice", key));
  return items;
}

const std::vector<StudyTable>& StudyTable::tables(const std::string& key) const {
  if (!has(key) || values.at(key).tables.empty())
    refuse(key, fmt::format("a study needs at least one table [[{}]], in double brackets", key));
  return values.at(key).tables;
}

}  // namespace puzzlesat::compare
