#include "compare/study/family.hpp"

#include <filesystem>

#include "base/escape.hpp"
#include "base/file_names.hpp"
#include "base/table.hpp"
#include "system/input.hpp"
#include "system/output.hpp"

namespace puzzlesat::compare {
namespace {

// Throws Error unless the file is missing, or starts as ours do.
void require_ours(const std::string& path, std::string_view start) {
  if (!std::filesystem::exists(path)) return;
  std::string bytes;
  open_bytes(path, any_size)(bytes);
  if (!bytes.starts_with(start))
    fail("{} was not written by 'encode', and would be lost. Choose another folder with --out",
         path);
}

// A member's text, made whole before any file or folder is touched.
class Exported {
 public:
  Exported(const Member& member, const Exporting& how) : how_(how) {
    if (how.language != nullptr) {
      model_ = solve::model_of(*member.instance.puzzle, how.language->name);
      return;
    }
    cnf_ = solve::encode_instance(member.instance, member.encoding, how.horizon, how.limits,
                                  member.place);
    if (const auto warning = cnf_->warning()) how.on_note("warning: " + *warning);
  }

  void write(const std::string& path) const {
    const std::optional<Compression> asked = compression_named('.' + how_.compression);
    const std::optional<Compression> named = compression_named(path);
    if (asked && named && asked != named)
      fail("--compress {} does not go with the name {}", how_.compression, path);
    Output output(path, asked ? asked : named);
    if (cnf_)
      encoder::write_exported_cnf(output, cnf_->formula, cnf_->origin);
    else
      output.write(model_);
    output.finish();
  }

  // The manifest's fields for the variables, the clauses, the encoding, and presolve.
  std::array<Table::Cell, 4> fields() const {
    if (!cnf_) return {{{}, {}, std::string(how_.language->name), {}}};
    return {count_cell(cnf_->formula.variable_count()), count_cell(cnf_->formula.clause_count()),
            cnf_->origin.switches, cnf_->warning() ? "true" : "false"};
  }

 private:
  const Exporting& how_;
  std::optional<Export> cnf_;
  std::string model_;
};

}  // namespace

std::vector<Member> members_for(const StudyInstance& puzzle, const std::vector<Entrant>& engines,
                                const std::optional<std::string>& encoding) {
  const std::string kind(puzzle.instance.puzzle->kind());
  std::map<std::string, const solve::EngineSpec*> encodings;
  for (const Entrant& engine : engines)
    if (engine.encodings.contains(kind)) encodings.emplace(engine.encodings.at(kind), &engine.spec);
  const std::string& name = puzzle.instance.name;
  if (encodings.empty()) return {{puzzle, encoding, name}};
  std::vector<Member> members;
  members.reserve(encodings.size());
  for (const auto& [full_name, spec] : encodings) {
    // A file is named by the encoding as the study spells it.
    const std::string spelling =
        replaced(spec->encoding.empty() ? full_name : spec->encoding, "/", "_");
    members.push_back({puzzle,
                       full_name,
                       encodings.size() > 1
                           ? name + '.' + replaced(replaced(spelling, "+", "."), "=", "-")
                           : name,
                       {{}, spec->folder, spec->sandbox()}});
  }
  return members;
}

void write_member(const Member& member, const std::string& path, const Exporting& how) {
  Exported(member, how).write(path);
}

void write_family(const std::vector<Member>& family, const std::string& folder,
                  const Exporting& how, const NoteSink& on_fault) {
  Table manifest{{"file", "instance", "variables", "clauses", "puzzle", "size", "encoding",
                  "decided_by_presolve", "generator"}};
  require_ours(folder + "/manifest.csv", "file,instance,variables,clauses,puzzle,");
  FileNames names;
  std::vector<std::string> files;
  for (const Member& member : family) {
    files.push_back(names.for_puzzle(member.stem) +
                    std::string(how.language != nullptr ? how.language->ending : ".cnf") +
                    (how.compression.empty() ? "" : '.' + how.compression));
    require_ours(folder + '/' + files.back(),
                 how.language != nullptr ? how.language->first_line : "c puzzlesat format ");
  }
  for (std::size_t index = 0; index < family.size(); ++index) {
    const Instance& instance = family[index].instance;
    const auto assignment = [](const auto& option) { return option.first + '=' + option.second; };
    const std::vector<std::string> options = transformed(family[index].parameters, assignment);
    try {
      const Exported exported(family[index], how);
      make_folder(folder);
      exported.write(fmt::format("{}/{}", folder, files[index]));
      const auto [variables, clauses, encoding, presolve] = exported.fields();
      manifest.rows.push_back(
          {files[index], instance.name, variables, clauses, std::string(instance.puzzle->kind()),
           count_cell(instance.puzzle->size()), encoding, presolve, join(options, " ")});
    } catch (const Error& error) {
      on_fault(instance.name + ": " + error.what());
    }
  }
  if (!manifest.rows.empty()) write_file(folder + "/manifest.csv", manifest.to_csv());
}

}  // namespace puzzlesat::compare
