#include "compare/folder/result_folder.hpp"

#include <filesystem>

#include "compare/folder/records.hpp"
#include "solve/formula/formula_kind.hpp"
#include "solve/inputs.hpp"
#include "system/decoding.hpp"
#include "system/output.hpp"

namespace puzzlesat::compare {
namespace {

namespace fs = std::filesystem;

std::string experiment_file(const std::string& folder) {
  return fs::path(folder) / "experiment.json";
}
std::string provenance_file(const std::string& folder) {
  return fs::path(folder) / "provenance.jsonl";
}

// Byte 0 of this file stands for the folder's set-up and report, and byte N for "the runs are
// shared out N ways".
std::string lock_file(const std::string& folder) { return fs::path(folder) / ".lock"; }

// A line without its end was torn by a crash, or is being written now.
template <class Take>
void for_each_record(const std::string& path, const NoteSink& on_note, Take take) {
  const std::string text = read_file(path, any_size);
  std::size_t begin = 0;
  for (std::int64_t line = 1; text.find('\n', begin) != std::string::npos; ++line) {
    const std::string_view record =
        std::string_view(text).substr(begin, text.find('\n', begin) - begin);
    begin += record.size() + 1;
    try {
      take(record);
    } catch (const NewerFormat& error) {
      throw InputError(path, line, error.what());
    } catch (const Error& error) {
      if (on_note) on_note(fmt::format("{}:{}: left out: {}", path, line, error.what()));
    }
  }
}

std::string text_of(const Experiment& experiment, const Puzzles& puzzles,
                    const std::string& folder) {
  std::string text = "# The puzzles of this comparison, in its order.\n";
  for (std::size_t index = 0; index < puzzles.size(); ++index) {
    const std::string own = puzzles[index]->text_to_keep_in(folder);
    text += header_line(puzzles[index]->kind(), experiment.subjects[index].name) +
            own.substr(own.find('\n') + 1);
  }
  return text;
}

// A folder knows its puzzles by their hashes. Their names are users' text, in which a reader could
// see a line break or a title, so it gets the headers without them.
std::unique_ptr<Text> open_without_names(const std::string& path) {
  std::vector<std::string> lines = split(read_file(path, any_size), '\n');
  for (std::string& line : lines) {
    const std::string word = line.substr(0, line.find(' '));
    if (find_kind(word) != nullptr || word == formula_kind().name) line = word;
  }
  return puzzlesat::text_of(path, join(lines, "\n"));
}

// Records name their runs by places in the lists, so what was there keeps its place: new puzzles
// and engines go at the end, and those that are no longer wanted are retired.
template <class Item, class Key>
std::vector<Item> widened(std::vector<Item> items, const std::vector<Item>& wanted, Key key_of) {
  std::map<std::string, std::size_t> places;
  for (std::size_t place = 0; place < items.size(); ++place) {
    items[place].is_retired = true;
    places.emplace(key_of(items[place]), place);
  }
  for (const Item& item : wanted) {
    const auto place = places.find(key_of(item));
    if (place == places.end())
      items.push_back(item);
    else
      items[place->second] = item;
  }
  return items;
}

void require_unused(const std::string& folder, const std::string& puzzles) {
  if (!run_files(folder).empty() || fs::exists(fs::path(folder) / "runs.csv") ||
      fs::exists(fs::path(folder) / "report.html"))
    fail(
        "{} holds runs or a report, but no experiment.json to say what they are. Choose another "
        "folder with --out",
        folder);
  if (fs::exists(puzzles_file(folder)) && read_file(puzzles_file(folder), any_size) != puzzles)
    fail("{} would be overwritten. Choose another folder with --out", puzzles_file(folder));
}

}  // namespace

std::vector<std::string> run_files(const std::string& folder) {
  std::vector<std::string> files;
  for (const fs::path& file : fs::directory_iterator(folder))
    if (file.filename().string().starts_with("runs") && file.extension() == ".jsonl")
      files.push_back(file);
  std::sort(files.begin(), files.end());
  return files;
}

Puzzles puzzles_of(const Experiment& experiment, const std::string& folder,
                   const std::vector<Instance>& at_hand) {
  std::map<std::string, std::shared_ptr<const Puzzle>> by_hash;
  for (const Instance& instance : at_hand)
    by_hash.emplace(instance.puzzle->hash(), instance.puzzle);
  const auto is_known = [&](const Subject& subject) { return by_hash.contains(subject.hash); };
  if (!std::ranges::all_of(experiment.subjects, is_known) && fs::exists(puzzles_file(folder))) {
    InputStream stream({puzzles_file(folder)}, solve::formats_with_formulas());
    stream.supply_first_source(open_without_names(puzzles_file(folder)));
    while (const auto entry = stream.next())
      if (entry->error.empty())
        by_hash.emplace(entry->instance.puzzle->hash(), entry->instance.puzzle);
  }
  Puzzles puzzles;
  for (const Subject& subject : experiment.subjects) {
    if (!is_known(subject))
      fail("{} is missing or changed: it lacks the puzzle {}", puzzles_file(folder), subject.name);
    puzzles.push_back(by_hash.at(subject.hash));
    if (!subject.is_retired) puzzles.back()->require_unchanged();
  }
  return puzzles;
}

Experiment read_experiment(const std::string& folder) {
  const std::string path = experiment_file(folder);
  if (!fs::exists(path)) fail("{} holds no comparison: there is no experiment.json in it", folder);
  const std::string text = read_file(path);
  try {
    return experiment_from(text, folder);
  } catch (const Error& error) {
    throw InputError(path, 1, error.what());
  }
}

std::string puzzles_file(const std::string& folder) { return fs::path(folder) / "puzzles.txt"; }

StoredResults read_folder(const std::string& folder, const NoteSink& on_note) {
  StoredResults stored{read_experiment(folder)};
  if (fs::exists(provenance_file(folder)))
    for_each_record(provenance_file(folder), on_note, [&](std::string_view record) {
      stored.provenance.push_back(provenance_from(record));
    });
  std::size_t left_out = 0;
  const NoteSink note_the_first = [&](const std::string& note) {
    constexpr std::size_t most_notes = 5;
    ++left_out;
    if (on_note && left_out <= most_notes) on_note(note);
  };
  for (const std::string& file : run_files(folder))
    for_each_record(file, note_the_first, [&](std::string_view record) {
      stored.runs.push_back(run_from(record, &stored.experiment));
    });
  if (left_out > 0)
    stored.faults.push_back(fmt::format("Left out {} of {}: damaged, or from another experiment.",
                                        counted(left_out, "record"), folder));
  if (!fs::exists(puzzles_file(folder)))
    stored.faults.push_back(
        fmt::format("{} is missing, so no run can be reproduced from it; the command that made the "
                    "folder writes it again.",
                    puzzles_file(folder)));
  return stored;
}

Experiment prepare_folder(const std::string& folder, Experiment wanted,
                          const std::vector<Instance>& instances) {
  make_folder(folder);
  const FolderLock folder_lock(folder);
  const bool is_new = !fs::exists(experiment_file(folder));
  const Experiment stored = is_new ? wanted : read_experiment(folder);
  const bool is_same_study =
      stored.is_study && wanted.is_study && stored.conditions == wanted.conditions;
  if (!is_same_study && !stored.has_the_plan_of(wanted))
    fail("{} holds another comparison: {}. Choose another folder with --out", folder,
         wanted.difference_from(stored));
  if (!is_same_study) wanted.subjects = stored.subjects;  // They may have other names by now.
  Experiment experiment = wanted;
  if (!is_new) {
    experiment.subjects = widened(stored.subjects, wanted.subjects, [](const Subject& subject) {
      return subject.hash + subject.name;
    });
    experiment.engines = widened(stored.engines, wanted.engines, std::mem_fn(&Entrant::key));
  }
  const bool has_changed = is_new || to_record(experiment, folder) != to_record(stored, folder);
  // A large formula may have moved, and the folder must learn its new path.
  const bool has_formulas =
      std::ranges::count(experiment.subjects, formula_kind().name, &Subject::kind) > 0;
  if (!has_changed && !has_formulas && fs::exists(puzzles_file(folder))) return experiment;
  const std::string puzzles =
      text_of(experiment, puzzles_of(experiment, folder, instances), folder);
  if (is_new) require_unused(folder, puzzles);
  write_file(puzzles_file(folder), puzzles);
  if (has_changed) write_file(experiment_file(folder), to_record(experiment, folder));
  return experiment;
}

FolderLock::FolderLock(const std::string& folder) : locks_(lock_file(folder)) {
  locks_.wait_for_lock({0, 1});
}

RunLog::RunLog(const std::string& folder, Shard shard, const Provenance& provenance)
    : folder_(folder), unrecorded_start_(provenance), locks_(lock_file(folder)) {
  const FolderLock folder_lock(folder);
  const bool shared_otherwise =
      locks_.is_locked_by_other({shard.count + 1, 0}) ||
      (shard.count > 1 && locks_.is_locked_by_other({1, shard.count - 1}));
  const std::string name = shard.count == 1
                               ? "runs.jsonl"
                               : fmt::format("runs-{}-of-{}.jsonl", shard.number, shard.count);
  if (!shared_otherwise) file_.emplace(fs::path(folder) / name);
  const bool is_only_writer = file_ && file_->try_lock({0, 0});
  if (!is_only_writer)
    fail(
        "another comparison is writing the same runs to {}; wait for it, or choose another folder "
        "with --out",
        folder);
  locks_.try_shared_lock({shard.count, 1});
  file_->drop_torn_line();
}

// A written line survives the death of the process. A sync each second bounds what a power cut
// takes.
void RunLog::append(const Run& run, const Experiment& experiment) {
  if (unrecorded_start_) {
    const FolderLock folder_lock(folder_);
    const SharedFile starts(provenance_file(folder_));
    starts.drop_torn_line();
    starts.append(to_record(*unrecorded_start_));
    unrecorded_start_.reset();
  }
  file_->append(to_record(run, &experiment));
  if (since_sync_.seconds() < 1) return;
  file_->sync();
  since_sync_ = {};
}

}  // namespace puzzlesat::compare
