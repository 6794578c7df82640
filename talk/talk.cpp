#include "talk/talk.hpp"

#include <filesystem>

#include "base/fingerprint.hpp"
#include "sat/dimacs.hpp"
#include "system/input.hpp"
#include "system/output.hpp"
#include "talk/assets.hpp"
#include "talk/experiments.hpp"
#include "talk/formulas.hpp"
#include "talk/script.hpp"

namespace puzzlesat::talk {
namespace {

namespace fs = std::filesystem;

Script own_script() { return {"talk.md", assets::talk_md}; }

std::string fingerprint_of(std::string_view text) { return Fingerprint().add(text).hex() + '\n'; }

// People edit talk.md where they find it. So a note beside it says what the talk's own text was,
// and any other text is kept under a new name before it is replaced.
void save_markdown(const Request& request, const std::string& text, const DeckFolder& folder) {
  const fs::path path = fs::path(request.folder) / "talk.md";
  const fs::path mark = fs::path(request.folder) / ".talk.md.unedited";
  const bool is_source = request.source && is_same_file(path, *request.source);
  if (is_source && !request.only.empty()) return;
  const bool is_edited = fs::exists(path) && !is_source && read_file(path) != text &&
                         (!fs::exists(mark) || read_file(mark) != fingerprint_of(read_file(path)));
  if (is_edited) folder.keep_aside("talk.md", "had been edited");
  write_file(path, text);
  write_file(mark, is_source ? "" : fingerprint_of(text));
}

// An edited text may speak of the formula that lay beside it, so that one stays on its slide.
std::optional<sat::Formula> formula_beside(const std::string& source) {
  const fs::path path = fs::path(source).replace_filename("slide.cnf");
  if (!fs::exists(path)) return std::nullopt;
  const std::unique_ptr<Text> text = open_text(path);
  Lines lines(*text);
  return sat::read_dimacs(lines);
}

void keep_own_formula(const Request& request, const DeckFolder& folder) {
  if (!fs::exists(folder.path_of("slide.cnf"))) return;
  const std::string old = read_file(folder.path_of("slide.cnf"));
  if (old != dimacs_of(exclusive_or()) &&
      old != dimacs_of(request.formula.value_or(exclusive_or())))
    folder.keep_aside("slide.cnf", "is not the text of this talk's formula");
}

}  // namespace

std::vector<std::string> section_names() { return own_script().section_names(); }

std::string write_talk(Request request, const NoteSink& on_note,
                       const std::function<void(std::size_t, std::size_t)>& on_progress) {
  Script script = request.source ? Script::read(*request.source) : own_script();
  if (!request.only.empty()) script.keep_only(request.only);
  const std::vector<const Experiment*> experiments = script.experiments();
  if (request.source && !request.formula) request.formula = formula_beside(*request.source);
  DeckFolder folder(request.folder, on_note);
  const auto takes_formula = [](const Experiment* own) {
    return own->run == reduce_to_tipover || own->run == reduce_to_height_two ||
           own->run == reduce_to_futoshiki;
  };
  if (std::ranges::any_of(experiments, takes_formula)) keep_own_formula(request, folder);
  Findings findings(request, folder, on_note);
  for (std::size_t done = 0; done < experiments.size(); ++done) {
    on_progress(done, experiments.size());
    findings.run(*experiments[done]);
  }
  script.fill_in(findings);
  const std::string page = deck_page(script, findings);
  save_markdown(request, script.text(), folder);
  findings.save_file("index.html", page);
  return fs::path(request.folder) / "index.html";
}

}  // namespace puzzlesat::talk
