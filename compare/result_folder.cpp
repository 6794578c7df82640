#include "compare/result_folder.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <filesystem>

#include "system/output.hpp"
#include "compare/records.hpp"

namespace puzzlesat::compare {
namespace {

namespace fs = std::filesystem;

std::string experiment_file(const std::string& folder) {
  return fs::path(folder) / "experiment.json";
}
std::string provenance_file(const std::string& folder) {
  return fs::path(folder) / "provenance.jsonl";
}

std::vector<std::string> run_files(const std::string& folder) {
  std::vector<std::string> files;
  for (const fs::path& file : fs::directory_iterator(folder))
    if (file.filename().string().starts_with("runs") && file.extension() == ".jsonl")
      files.push_back(file);
  std::sort(files.begin(), files.end());
  return files;
}

Descriptor open_for_appending(const std::string& path) {
  Descriptor file(open(path.c_str(), O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0666));
  if (!file.is_open()) fail_with_errno("write", path);
  return file;
}

// The system lifts these locks when their holder dies, so none is ever stale. Byte 0 of the lock
// file stands for the folder's set-up and report, and byte N for "the runs are shared out N ways".
Descriptor open_locks(const std::string& folder) {
  return open_for_appending(fs::path(folder) / ".lock");
}

// A length of 0 runs to infinity.
struct flock byte_range(short type, off_t start, off_t length) {
  return {.l_type = type, .l_whence = SEEK_SET, .l_start = start, .l_len = length};
}

bool lock(const Descriptor& file, int command, struct flock range, const std::string& folder) {
  if (fcntl(file.number(), command, &range) == 0) return true;
  if (errno != EAGAIN && errno != EACCES) fail_with_errno("lock the folder", folder);
  return false;
}

bool is_locked_by_other(const Descriptor& file, off_t start, off_t length) {
  struct flock range = byte_range(F_WRLCK, start, length);
  return fcntl(file.number(), F_OFD_GETLK, &range) == 0 && range.l_type != F_UNLCK;
}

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

Descriptor open_after_last_whole_line(const std::string& path) {
  Descriptor file = open_for_appending(path);
  const std::size_t whole = read_file(path, any_size).rfind('\n') + 1;
  if (ftruncate(file.number(), static_cast<off_t>(whole)) != 0) fail_with_errno("write", path);
  return file;
}

}  // namespace

Experiment read_experiment(const std::string& folder) {
  const std::string path = experiment_file(folder);
  if (!fs::exists(path)) fail("{} holds no comparison: there is no experiment.json in it", folder);
  const std::string text = read_file(path);
  try {
    return experiment_from(text);
  } catch (const Error& error) {
    throw InputError(path, 1, error.what());
  }
}

std::string puzzles_file(const std::string& folder) { return fs::path(folder) / "puzzles.txt"; }

StoredResults read_folder(const std::string& folder, const NoteSink& on_note) {
  StoredResults stored{read_experiment(folder)};
  const Experiment& experiment = stored.experiment;
  if (fs::exists(provenance_file(folder)))
    for_each_record(provenance_file(folder), on_note, [&](std::string_view record) {
      stored.provenance.push_back(provenance_from(record));
    });
  for (const std::string& file : run_files(folder))
    for_each_record(file, on_note, [&](std::string_view record) {
      Run run = run_from(record);
      const auto [subject, engine, repeat] = run.task;
      if (std::min({subject, engine, repeat}) < 0 || subject >= std::ssize(experiment.subjects) ||
          engine >= std::ssize(experiment.engines) || repeat >= experiment.repeats)
        fail("the run is not one of this comparison");
      stored.runs.push_back(std::move(run));
    });
  return stored;
}

void prepare_folder(const std::string& folder, const Experiment& experiment,
                    const std::vector<Instance>& instances) {
  make_folder(folder);
  const FolderLock folder_lock(folder);
  if (fs::exists(experiment_file(folder))) {
    const Experiment stored = read_experiment(folder);
    if (stored.fingerprint() != experiment.fingerprint())
      fail("{} holds another comparison: {}. Choose another folder with --out", folder,
           experiment.difference_from(stored));
    return;
  }
  if (!run_files(folder).empty() || fs::exists(fs::path(folder) / "runs.csv") ||
      fs::exists(fs::path(folder) / "report.html"))
    fail(
        "{} holds runs or a report, but no experiment.json to say what they are. Choose another "
        "folder with --out",
        folder);
  std::string puzzles = "# The puzzles of this comparison, in its order.\n";
  for (std::size_t index = 0; index < instances.size(); ++index) {
    const std::string text = instances[index].puzzle->to_text();
    puzzles += header_line(instances[index].puzzle->kind(), experiment.subjects[index].name) +
               text.substr(text.find('\n') + 1);
  }
  if (fs::exists(puzzles_file(folder)) && read_file(puzzles_file(folder), any_size) != puzzles)
    fail("{} would be overwritten. Choose another folder with --out", puzzles_file(folder));
  write_file(puzzles_file(folder), puzzles);
  write_file(experiment_file(folder), to_record(experiment));
}

FolderLock::FolderLock(const std::string& folder) : file_(open_locks(folder)) {
  lock(file_, F_OFD_SETLKW, byte_range(F_WRLCK, 0, 1), folder);
}

RunLog::RunLog(const std::string& folder, Shard shard, const Provenance& provenance)
    : path_(fs::path(folder) /
            (shard.count == 1 ? "runs.jsonl"
                              : fmt::format("runs-{}-of-{}.jsonl", shard.number, shard.count))),
      locks_(open_locks(folder)) {
  const FolderLock folder_lock(folder);
  const bool shared_otherwise = is_locked_by_other(locks_, shard.count + 1, 0) ||
                                (shard.count > 1 && is_locked_by_other(locks_, 1, shard.count - 1));
  if (!shared_otherwise) file_ = open_for_appending(path_);
  if (shared_otherwise || !lock(file_, F_OFD_SETLK, byte_range(F_WRLCK, 0, 0), folder))
    fail(
        "another comparison is writing the same runs to {}; wait for it, or choose another folder "
        "with --out",
        folder);
  lock(locks_, F_OFD_SETLK, byte_range(F_RDLCK, shard.count, 1), folder);
  open_after_last_whole_line(path_);
  write_all(open_after_last_whole_line(provenance_file(folder)), to_record(provenance),
            provenance_file(folder));
}

// A written line survives the death of the process. A sync each second bounds what a power cut
// takes.
void RunLog::append(const Run& run, const Experiment& experiment) {
  write_all(file_, to_record(run, &experiment), path_);
  if (since_sync_.seconds() < 1) return;
  if (fdatasync(file_.number()) != 0) fail_with_errno("write", path_);
  since_sync_ = {};
}

}  // namespace puzzlesat::compare
