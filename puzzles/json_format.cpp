#include "puzzles/json_format.hpp"

#include <nlohmann/json.hpp>

#include <cmath>
#include <set>

#include "base/escape.hpp"

namespace puzzlesat {
using Json = nlohmann::json;

namespace {

std::string excerpt_of(const Json& value) {
  return excerpt(value.dump(-1, ' ', false, Json::error_handler_t::replace));
}

// Takes the lines of one JSON value, which may have been pretty-printed. The result is discarded
// (see Json::is_discarded) if they are not valid JSON.
Json take_json(Lines& lines) {
  constexpr int deepest = 20;
  const Line first = Lines(lines).expect("a JSON value");
  std::string text;
  int depth = 0;
  do {
    const Line line = lines.expect("the rest of the JSON value");
    bool in_string = false;
    for (std::size_t at = 0; at < line.text.size(); ++at) {
      const char c = line.text[at];
      if (c == '\\')
        ++at;
      else if (c == '"')
        in_string = !in_string;
      else if (!in_string)
        depth += static_cast<int>(contains("[{", c)) - static_cast<int>(contains("]}", c));
      if (depth > deepest) line.fail("the JSON value is nested too deeply");
    }
    text.append(line.text).push_back('\n');
  } while (depth > 0);
  // Of a key that comes twice, the parser would silently keep the last value.
  std::vector<std::set<std::string>> keys(deepest + 2);
  const auto refuse_repeats = [&](int level, Json::parse_event_t event, const Json& parsed) {
    if (event == Json::parse_event_t::object_start) keys.at(level + 1).clear();
    if (event == Json::parse_event_t::key && !keys.at(level).insert(parsed).second)
      first.fail("the key {} comes twice in one object", excerpt_of(parsed));
    return true;
  };
  return Json::parse(text, refuse_repeats, false);
}

std::vector<int> numbers_in(const Json& list, const std::string& key) {
  if (!list.is_array()) fail("\"{}\" holds {} in place of a list", key, excerpt_of(list));
  return transformed(list, [&](const Json& number) {
    const double value = number.is_number() ? number.get<double>() : -1;
    if (value < 0 || value > INT_MAX || value != std::floor(value))
      fail("\"{}\" holds {} in place of a whole number from 0", key, excerpt_of(number));
    return static_cast<int>(value);
  });
}

std::optional<std::string> text_at(const Json& object, const std::string& key) {
  if (!object.contains(key) || !object[key].is_string()) return std::nullopt;
  return object[key].get<std::string>();
}

Instance instance_in(const Json& object, Formats formats) {
  if (!object.is_object()) fail("a puzzle must be a JSON object");
  if (!text_at(object, "name") && !object.value("name", Json()).is_null())
    fail("\"name\" must be a string");
  Fields fields;
  for (const auto& member : object.items()) {
    const std::string key = printable(member.key());
    const Json& value = member.value();
    if (key == "puzzle" || key == "name") continue;
    if (!value.is_array()) {
      fields.lists[key] = {};  // Its reader says what it should be.
    } else if (!value.empty() && !value[0].is_array()) {
      fields.lists[key] = numbers_in(value, key);
    } else {
      Rows& table = fields.tables[key];
      for (const Json& row : value) table.push_back(numbers_in(row, key));
    }
  }
  return from_fields(text_at(object, "puzzle").value_or(""), text_at(object, "name").value_or(""),
                     fields, formats);
}

void append_leaves(std::string& out, const Json& value) {
  if (value.is_array()) {
    for (const Json& element : value) append_leaves(out, element);
  } else if (value.is_number_unsigned()) {
    out += value.dump() + ' ';
  } else if (value.is_string() && value.dump().size() == 3) {
    out += value.get<std::string>() + ' ';
  } else {
    throw WrongAnswer("the solution holds " + excerpt_of(value));
  }
}

std::string solution_in(const Json& elements, const Line& where) {
  if (!elements.is_array()) where.fail("a solution must be a list");
  std::string rows;
  for (const Json& element : elements) {
    append_leaves(rows, element);
    rows += '\n';
  }
  return rows;
}

// `rows` has a row or a move on each line, as the puzzle's text reader takes them.
Solution solution_from_json(const Puzzle& puzzle, const std::string& rows) {
  Text text("solution", rows);
  Lines lines(text);
  try {
    Solution solution = puzzle.read_solution(lines);
    if (const auto extra = lines.next_content())
      extra->fail("{} is no part of a solution", excerpt(extra->text));
    return solution;
  } catch (const InputError& error) {
    throw WrongAnswer(error.what());
  }
}

Answer answer_in(Json value, const Puzzle& puzzle, const Line& first) {
  if (value.is_array() && !value.empty() && value[0].is_object()) {
    if (value.size() > 1)
      first.fail("this is a list of answers; give one JSON object a line, as 'solve --json' does");
    value = Json(value[0]);
  }
  if (value.is_array()) value = Json::object({{"solution", value}});
  if (!value.is_object()) first.fail("an answer in JSON must be an object or a list");
  Answer answer{.claims_fewest = value["optimal"] == true,
                .is_count_exact = value["exact"] == true,
                .instance = text_at(value, "instance").value_or("")};
  std::optional<std::string> chosen;
  if (!value["solution"].is_null()) chosen = solution_in(value["solution"], first);
  if (!value["solutions"].is_null() && !value["solutions"].is_array())
    first.fail("\"solutions\" must be a list");
  std::vector<std::string> listed;
  for (const Json& solution : value["solutions"]) listed.push_back(solution_in(solution, first));
  if (!value["count"].is_null() && !value["count"].is_number_unsigned())
    first.fail("\"count\" must be a whole number");
  if (value["stats"].is_object())
    for (const auto& figure : value["stats"].items())
      if (figure.value().is_number() && figure.value() >= 0 && figure.value() < 1e18)
        answer.stats[figure.key()] = figure.value();
  if (!value["count"].is_null()) answer.count = value["count"].get<std::uint64_t>();

  for (const std::string& rows : listed)
    answer.solutions.push_back(solution_from_json(puzzle, rows));
  if (chosen) {
    const Solution solution = solution_from_json(puzzle, *chosen);
    if (std::ranges::count(answer.solutions, solution) == 0)
      answer.solutions.insert(answer.solutions.begin(), solution);
  }
  const std::string status = text_at(value, "status").value_or("solved");
  if (answer.solutions.empty() && status == "solved")
    first.fail("the JSON object has no \"solution\"");
  answer.status = answer.solutions.empty() ? Answer::Status::unknown : Answer::Status::solved;
  if (status_in(status) == Answer::Status::unsolvable) answer.status = Answer::Status::unsolvable;
  return answer;
}

std::string json_line(const Puzzle& puzzle, std::string_view name) {
  const Fields fields = puzzle.to_fields();
  Json object{{"puzzle", puzzle.kind()}};
  if (!name.empty()) object["name"] = name;
  for (const auto& [key, table] : fields.tables) object[key] = table;
  for (const auto& [key, list] : fields.lists) object[key] = list;
  return object.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n';
}

Fit fit(Lines lines) {
  const std::string_view first = lines.next_content().value_or(Line()).content();
  std::string_view rest = first.starts_with('[') ? trim(first.substr(1)) : first;
  if (first == "[") rest = lines.next_content().value_or(Line()).content();
  const bool opens_object = rest == "{" || (rest.starts_with('{') && contains(rest, ':'));
  return opens_object ? Fit::sure : Fit::no;
}

std::shared_ptr<const Puzzle> next_of(const Json& objects, Reading& reading) {
  const std::size_t index = objects.size() - reading.announced;
  --reading.announced;
  try {
    const Instance instance = instance_in(objects.at(index), reading.formats);
    reading.name = instance.name;
    return instance.puzzle;
  } catch (const Error& error) {
    reading.start.fail("{}{}",
                       objects.size() > 1 ? fmt::format("puzzle {} of the list: ", index + 1) : "",
                       error.what());
  }
}

std::shared_ptr<const Puzzle> read(Reading& reading) {
  const Line first = Lines(reading.lines).expect("a JSON object");
  const auto value = std::make_shared<Json>(take_json(reading.lines));
  if (value->is_discarded()) first.fail("this is not valid JSON");
  if (!value->is_array()) *value = Json::array({std::move(*value)});
  if (value->empty()) first.fail("the list holds no puzzle");
  reading.announced = static_cast<int>(value->size());
  reading.next_listed = [value](Reading& own) { return next_of(*value, own); };
  return reading.next_listed(reading);
}

}  // namespace

const Format json_format{
    .name = "json", .fit = fit, .read = read, .is_one_line = true, .has_free_text = true};

Instance from_fields(std::string_view kind, std::string_view name, const Fields& fields,
                     Formats formats) {
  std::vector<std::string> kinds;
  for (const Format* format : formats) {
    if (format->from_fields == nullptr) continue;
    if (format->kind == kind)
      return {format->from_fields(fields), printable(name.substr(0, 1000)), !name.empty()};
    kinds.emplace_back(format->kind);
  }
  std::ranges::sort(kinds);
  fail("\"puzzle\" must be one of {}", join(kinds, ", "));
}

std::optional<Answer> take_json_answer(const Puzzle& puzzle, Lines& lines) {
  const int order = puzzle.as_filled_in().empty() ? 0 : puzzle.size();
  Lines after = lines;
  const Line first = Lines(lines).expect("an answer");
  Json value = take_json(after);
  const bool has_signs = value.is_array() &&
                         value.dump().find_first_of("<>.") != std::string::npos &&
                         value.dump().find('{') == std::string::npos;
  if (order > 0 && first.content()[0] == '[' && (value.is_discarded() || has_signs))
    return std::nullopt;
  // A program may print each row as a list of its own.
  if (order > 1 && value.is_array() && std::ssize(value) == order && value[0].is_number()) {
    value = Json::array({std::move(value)});
    while (std::ssize(value) < order &&
           after.peek_content().value_or(Line()).content().starts_with('['))
      value.push_back(take_json(after));
  }
  lines = after;
  if (value.is_discarded()) first.fail("this is not valid JSON");
  return answer_in(std::move(value), puzzle, first);
}

std::string peek_json_instance(Lines lines) {
  return text_at(take_json(lines), "instance").value_or("");
}

void write_named(std::string& out, const Puzzle& puzzle, const Format& format,
                 std::string_view name, const std::vector<std::string>& labels) {
  if (&format == &json_format) {
    out += json_line(puzzle, name);
    return;
  }
  if (format.needs_header) {
    out += header_line(puzzle.kind(), name);
    for (const std::string& label : labels) out += "# label " + label + '\n';
  }
  puzzle.write(out, format);
}

}  // namespace puzzlesat
