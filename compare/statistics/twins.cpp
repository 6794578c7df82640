#include "compare/statistics/twins.hpp"

#include <regex>

namespace puzzlesat::compare {
namespace {

// The seed and index that a puzzle was generated from, as its name shows them; or nothing. A study
// ends a name in the index, and `generate` in the size, seed and index. A repeated name gets "
// (2)".
std::optional<std::string> origin_of(const Subject& subject) {
  static const std::regex by_study(R"(-(\d+)( \(\d+\))?$)");
  static const std::regex by_generate(R"((?:^|[-/])(\d+-\d+-\d+)(\.cnf(\.\w+)?)?( \(\d+\))?$)");
  constexpr std::size_t longest_ending = 100;
  const std::string ending =
      subject.name.substr(subject.name.size() - std::min(subject.name.size(), longest_ending));
  const auto seed = subject.parameters.find("seed");
  std::smatch match;
  if (!subject.parameters.empty() && std::regex_search(ending, match, by_study))
    return (seed == subject.parameters.end() ? "1" : seed->second) + '-' + match.str(1);
  if (std::regex_search(ending, match, by_generate)) return match.str(1);
  return std::nullopt;
}

}  // namespace

std::vector<int> twin_sets_of(const std::vector<Subject>& subjects) {
  std::vector<int> sets = numbers_below(subjects.size());
  std::map<std::pair<std::string, std::string>, int> set_by_trait;
  for (std::size_t index = 0; index < subjects.size(); ++index) {
    const Subject& subject = subjects[index];
    for (const std::string& trait : {origin_of(subject).value_or(""), subject.hash}) {
      if (trait.empty()) continue;
      const auto entry = set_by_trait.try_emplace({subject.family_or_kind(), trait}, sets[index]);
      sets[index] = entry.first->second;
    }
  }
  return sets;
}

}  // namespace puzzlesat::compare
