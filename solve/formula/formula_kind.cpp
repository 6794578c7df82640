#include "solve/formula/formula_kind.hpp"

#include "generate/random_cnf.hpp"

namespace puzzlesat::solve {

const Kind& formula_kind() {
  static const Format stored{
      .name = "dimacs",
      .kind = FormulaInstance::kind_name,
      .fit = [](Lines lines) { return starts_stored_formula(lines) ? Fit::sure : Fit::no; },
      .read = [](Reading& reading) { return read_stored_formula(reading.lines); },
      .needs_header = true,
      .has_free_text = true,
      .is_variant = true};
  static const generate::Generator generator{
      generate::random_cnf_options(),
      [](int size, const Settings& settings, Random& random,
         Budget& /*budget*/) -> std::shared_ptr<const Puzzle> {
        return std::make_shared<FormulaInstance>(generate::random_cnf(size, settings, random));
      }};
  static const Kind kind{
      .name = FormulaInstance::kind_name, .formats = {&stored}, .generator = &generator};
  return kind;
}

const Kind& kind_of(const Puzzle& puzzle) {
  const Kind* const kind = find_kind(puzzle.kind());
  return kind != nullptr ? *kind : formula_kind();
}

ReadAs read_as(std::string_view format, std::string_view kind) {
  if (kind == formula_kind().name) return {"", formula_kind().name};
  return {format.empty() ? "" : format_named(format).name,
          kind.empty() ? "" : kind_named(kind).name};
}

Formats formats_with_formulas() {
  static const std::vector<const Format*> formats = [] {
    std::vector<const Format*> all(all_formats().begin(), all_formats().end());
    all.push_back(formula_kind().formats[0]);
    return all;
  }();
  return formats;
}

}  // namespace puzzlesat::solve
