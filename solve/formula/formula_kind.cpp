#include "solve/formula/formula_kind.hpp"

#include "generate/random_cnf.hpp"

namespace puzzlesat::solve {

const Format& formula_format() {
  static const Format stored{
      .name = "dimacs",
      .kind = formula_kind().name,
      .fit = [](Lines lines) { return starts_stored_formula(lines) ? Fit::sure : Fit::no; },
      .read = [](Reading& reading) { return read_stored_formula(reading.lines); },
      .needs_header = true,
      .has_free_text = true,
      .is_variant = true};
  return stored;
}

const generate::Generator* find_generator(std::string_view kind) {
  static const generate::Generator of_formulas{
      generate::random_cnf_options(),
      [](int size, const Settings& settings, Random& random,
         Budget& /*budget*/) -> std::shared_ptr<const Puzzle> {
        return std::make_shared<FormulaInstance>(generate::random_cnf(size, settings, random));
      }};
  if (kind == formula_kind().name) return &of_formulas;
  return find_kind(kind) != nullptr ? find_kind(kind)->generator : nullptr;
}

ReadAs read_as(std::string_view format, std::string_view kind) {
  if (kind == formula_kind().name) return {"", formula_kind().name};
  return {format.empty() ? "" : format_named(format).name,
          kind.empty() ? "" : kind_named(kind).name};
}

Formats formats_with_formulas() {
  static const std::vector<const Format*> formats = [] {
    std::vector<const Format*> all(all_formats().begin(), all_formats().end());
    all.push_back(&formula_format());
    return all;
  }();
  return formats;
}

}  // namespace puzzlesat::solve
