#include "talk/talk.hpp"

#include <filesystem>

#include "base/fingerprint.hpp"
#include "system/output.hpp"
#include "talk/assets.hpp"
#include "talk/deck.hpp"

namespace puzzlesat::talk {
namespace {

namespace fs = std::filesystem;

Script own_script() { return {"talk.md", assets::talk_md}; }

std::string fingerprint_of(std::string_view text) { return Fingerprint().add(text).hex() + '\n'; }

// People edit talk.md where they find it. So a note beside it says what the talk's own text was,
// and any other text is kept under a new name before it is replaced.
void save_markdown(const Request& request, const std::string& text, const NoteSink& on_note) {
  const fs::path path = fs::path(request.folder) / "talk.md";
  const fs::path mark = fs::path(request.folder) / ".talk.md.unedited";
  const bool is_source = request.source && is_same_file(path, *request.source);
  if (is_source && !request.only.empty()) return;
  const bool is_edited = fs::exists(path) && !is_source && read_file(path) != text &&
                         (!fs::exists(mark) || read_file(mark) != fingerprint_of(read_file(path)));
  if (is_edited) {
    fs::path kept = path;
    for (int number = 1; fs::exists(kept); ++number)
      kept.replace_filename(fmt::format("talk-{}.md", number));
    fs::rename(path, kept);
    on_note(fmt::format("{} had been edited, and is kept as {}", path.string(), kept.string()));
  }
  write_file(path, text);
  write_file(mark, is_source ? "" : fingerprint_of(text));
}

}  // namespace

std::vector<std::string> section_names() { return own_script().section_names(); }

std::string write_talk(const Request& request, const NoteSink& on_note,
                       const std::function<void(std::size_t, std::size_t)>& on_progress) {
  Script script = request.source ? Script::read(*request.source) : own_script();
  if (!request.only.empty()) script.keep_only(request.only);
  const std::vector<const Experiment*> experiments = script.experiments();
  make_folder(request.folder);
  Findings findings(request, on_note);
  for (std::size_t done = 0; done < experiments.size(); ++done) {
    on_progress(done, experiments.size());
    findings.run(*experiments[done]);
  }
  script.fill_in(findings);
  const std::string page = deck_page(script, findings);
  save_markdown(request, script.text(), on_note);
  findings.save_file("index.html", page);
  return fs::path(request.folder) / "index.html";
}

}  // namespace puzzlesat::talk
