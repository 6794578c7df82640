#include "compare/statistics/axes.hpp"

#include <charconv>

namespace puzzlesat::compare {
namespace {

// `values` has one for each puzzle, which is empty for a puzzle that lacks the option.
Axis axis_of(const std::string& option, const std::vector<std::string>& values) {
  Axis axis{option};
  std::map<std::string, int> places{{"", Axis::no_step}};
  for (const std::string& value : values)
    if (places.emplace(value, 0).second) {
      axis.steps.push_back({value, static_cast<double>(axis.steps.size())});
      axis.is_numeric = axis.is_numeric && number_in(value);
    }
  if (axis.is_numeric)
    for (Axis::Step& step : axis.steps) step.x = number_in(step.value).value();
  std::ranges::sort(axis.steps, {}, &Axis::Step::x);
  for (int place = 0; place < std::ssize(axis.steps); ++place)
    places[axis.steps[place].value] = place;
  for (const std::string& value : values) axis.step_of.push_back(places.at(value));
  return axis;
}

}  // namespace

std::optional<double> number_in(const std::string& text) {
  double number = 0;
  const char* const end = text.data() + text.size();
  return std::from_chars(text.data(), end, number).ptr == end ? std::optional(number)
                                                              : std::nullopt;
}

std::vector<Axis> option_axes(const Experiment& experiment, const std::vector<int>& subjects) {
  std::map<std::string, std::vector<std::string>> values;
  for (std::size_t place = 0; place < subjects.size(); ++place)
    for (const auto& [option, value] : experiment.subjects[subjects[place]].parameters)
      values.try_emplace(option, subjects.size()).first->second[place] = value;
  // These two say nothing of the puzzles.
  values.erase("count");
  values.erase("seed");
  std::vector<Axis> axes;
  for (const auto& [option, column] : values)
    if (Axis axis = axis_of(option, column); axis.steps.size() > 1) axes.push_back(std::move(axis));
  return axes;
}

std::vector<Axis> all_axes(const Experiment& experiment, const std::vector<int>& subjects) {
  std::vector<Axis> axes = option_axes(experiment, subjects);
  if (std::ranges::count(axes, "size", &Axis::option) > 0) return axes;
  const std::vector<std::string> sizes = transformed(
      subjects, [&](int subject) { return std::to_string(experiment.subjects[subject].size); });
  if (Axis axis = axis_of("size", sizes); axis.steps.size() > 1) axes.push_back(std::move(axis));
  return axes;
}

}  // namespace puzzlesat::compare
