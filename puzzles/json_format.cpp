#include "puzzles/json_format.hpp"

#include "base/escape.hpp"
#include "puzzles/json_text.hpp"

namespace puzzlesat {
namespace {

Fit fit(Lines lines) {
  const std::string_view first = lines.next_content().value_or(Line()).content();
  std::string_view rest = first.starts_with('[') ? trim(first.substr(1)) : first;
  if (first == "[") rest = lines.next_content().value_or(Line()).content();
  const bool opens_object = rest == "{" || (rest.starts_with('{') && contains(rest, ':'));
  return opens_object ? Fit::sure : Fit::no;
}

std::shared_ptr<const Puzzle> read(Reading& reading) {
  if (reading.announced == 0) {
    reading.list_start = Lines(reading.lines).expect("a JSON object");
    Json value = take_json(reading.lines);
    if (value.is_discarded()) reading.list_start.fail("this is not valid JSON");
    if (!value.is_array()) value = Json::array({std::move(value)});
    if (value.empty()) reading.list_start.fail("the list holds no puzzle");
    reading.announced = static_cast<int>(value.size());
    reading.list = std::make_shared<Json>(std::move(value));
  }
  const std::size_t index = reading.list->size() - reading.announced;
  --reading.announced;
  try {
    const Instance instance = from_data(reading.list->at(index), reading.formats);
    reading.name = instance.name;
    return instance.puzzle;
  } catch (const Error& error) {
    reading.list_start.fail(
        "{}{}", reading.list->size() > 1 ? fmt::format("puzzle {} of the list: ", index + 1) : "",
        error.what());
  }
}

}  // namespace

const Format json_format{
    .name = "json", .fit = fit, .read = read, .is_one_line = true, .has_free_text = true};

Instance from_data(const Json& object, Formats formats) {
  if (!object.is_object()) fail("a puzzle must be a JSON object");
  const Json name = object.value("name", Json());
  if (!name.is_string() && !name.is_null()) fail("\"name\" must be a string");
  const std::string own_name = name.is_null() ? "" : name.get<std::string>();
  std::vector<std::string> kinds;
  for (const Format* format : formats) {
    if (format->from_data == nullptr) continue;
    kinds.emplace_back(format->kind);
    if (object.value("puzzle", Json()) == kinds.back())
      return {format->from_data(object), printable(own_name.substr(0, 1000)), !own_name.empty()};
  }
  fail("\"puzzle\" must be one of {}", join(kinds, ", "));
}

Json to_data(const Puzzle& puzzle, std::string_view name) {
  Json object{{"puzzle", puzzle.kind()}};
  if (!name.empty()) object["name"] = name;
  object.update(puzzle.to_data());
  return object;
}

void write_named(std::string& out, const Puzzle& puzzle, const Format& format,
                 std::string_view name, const std::vector<std::string>& labels) {
  if (&format == &json_format) {
    out += one_line(to_data(puzzle, name)) + '\n';
    return;
  }
  if (format.needs_header) {
    out += header_line(format.kind, name);
    for (const std::string& label : labels) out += "# label " + label + '\n';
  }
  puzzle.write(out, format);
}

}  // namespace puzzlesat
