#include "compare/results.hpp"

#include <map>
#include <set>
#include <span>

#include "base/escape.hpp"

namespace puzzlesat::compare {
namespace {

class Merger {
 public:
  void add(const std::string& folder, StoredResults stored) {
    Experiment& merged = results_.experiment;
    if (merged.engines.empty()) merged.conditions = stored.experiment.conditions;
    if (merged.conditions != stored.experiment.conditions)
      fail("{} cannot be merged with the folders before it: it was run with {}, and they with {}",
           folder, join(stored.experiment.conditions.arguments(), " "),
           join(merged.conditions.arguments(), " "));
    merged.repeats = std::max(merged.repeats, stored.experiment.repeats);
    for (const auto& skip : stored.experiment.skipped) place_in(merged.skipped, skip);

    const std::vector<int> subjects = merge_subjects(folder, stored.experiment.subjects);
    std::vector<int> engines;
    for (const std::string& engine : stored.experiment.engines)
      engines.push_back(place_in(merged.engines, engine));
    const auto translate = [&](Task task) {
      return Task{subjects[task.subject], engines[task.engine], task.repeat};
    };
    for (const Task task : stored.experiment.tasks()) planned_.insert(translate(task));
    for (Run& run : stored.runs) {
      run.task = translate(run.task);
      results_.runs.push_back(std::move(run));
    }
    results_.provenance.insert(results_.provenance.end(), stored.provenance.begin(),
                               stored.provenance.end());
  }

  // Of two records of one run the first counts, but a wrong answer is never the one left out.
  Results finish() {
    std::vector<Run>& runs = results_.runs;
    std::stable_sort(runs.begin(), runs.end(),
                     [](const Run& a, const Run& b) { return a.task < b.task; });
    for (auto first = runs.begin(), last = first; first != runs.end(); first = last) {
      while (last != runs.end() && last->task.subject == first->task.subject) ++last;
      judge({first, last});
    }
    std::stable_sort(runs.begin(), runs.end(), [](const Run& a, const Run& b) {
      return std::pair(a.task, a.status != RunStatus::wrong) <
             std::pair(b.task, b.status != RunStatus::wrong);
    });
    const auto repeated = std::unique(runs.begin(), runs.end(),
                                      [](const Run& a, const Run& b) { return a.task == b.task; });
    if (repeated != runs.end())
      results_.warnings.push_back(
          fmt::format("Left out {} made more than once.",
                      counted(runs.end() - repeated, "record") + " of runs"));
    runs.erase(repeated, runs.end());
    for (const Run& run : runs) planned_.erase(run.task);
    results_.missing.assign(planned_.begin(), planned_.end());
    warn_if_mixed("processors", [](const Provenance& made) { return made.cpu; });
    warn_if_mixed("versions", [](const Provenance& made) {
      return made.version + " with CaDiCaL " + made.cadical;
    });
    warn_if_mixed("numbers of parallel jobs",
                  [](const Provenance& made) { return std::to_string(made.jobs); });
    return std::move(results_);
  }

 private:
  template <class T>
  static int place_in(std::vector<T>& items, const T& item) {
    const auto place = std::find(items.begin(), items.end(), item) - items.begin();
    if (place == std::ssize(items)) items.push_back(item);
    return static_cast<int>(place);
  }

  // Puzzles are matched by content. One that a folder has twice stays two subjects.
  std::vector<int> merge_subjects(const std::string& folder, const std::vector<Subject>& subjects) {
    std::map<std::string, int> copies;
    std::vector<int> places;
    for (const Subject& subject : subjects) {
      const auto [entry, is_new] = subject_places_.emplace(
          std::pair(subject.hash, copies[subject.hash]++), results_.sources.size());
      places.push_back(entry->second);
      if (!is_new) continue;
      results_.experiment.subjects.push_back(subject);
      results_.sources.push_back({puzzles_file(folder), static_cast<int>(places.size())});
    }
    return places;
  }

  // A checked solution refutes a claim that there is none, or none so short.
  void judge(std::span<Run> runs) const {
    const Run* best = nullptr;
    for (const Run& run : runs)
      if (run.status == RunStatus::solved && (best == nullptr || run.length < best->length))
        best = &run;
    if (best == nullptr) return;
    const std::string& witness = results_.experiment.engines[best->task.engine];
    for (Run& run : runs) {
      if (run.status == RunStatus::unsolvable)
        run.reason = fmt::format(
            "it says unsolvable, and {} found a solution that the checker accepts", witness);
      else if (run.status == RunStatus::solved && run.optimal && run.length > best->length)
        run.reason =
            fmt::format("it says that {} are the fewest, and {} found a solution of {}",
                        counted(run.length.value_or(0), "move"), witness, best->length.value_or(0));
      else
        continue;
      run.status = RunStatus::wrong;
    }
  }

  template <class Describe>
  void warn_if_mixed(std::string_view what, Describe describe) {
    std::vector<std::string> values;
    for (const Provenance& made : results_.provenance) place_in(values, describe(made));
    if (values.size() > 1)
      results_.warnings.push_back(fmt::format(
          "The runs were made with different {}, so their times may not be comparable: {}.", what,
          join(values, "; ")));
  }

  Results results_;
  std::map<std::pair<std::string, int>, int> subject_places_;
  std::set<Task> planned_;
};

}  // namespace

bool Results::has_wrong_answer() const {
  return std::any_of(runs.begin(), runs.end(),
                     [](const Run& run) { return run.status == RunStatus::wrong; });
}

std::string Results::command_for(const Task& task) const {
  return fmt::format("puzzlesat solve {} --index {} --engine {} {}",
                     shell_word(sources[task.subject].file), sources[task.subject].index,
                     shell_word(experiment.engines[task.engine]),
                     join(experiment.conditions.arguments(), " "));
}

Results load_results(const std::vector<std::string>& folders, const NoteSink& on_note) {
  Merger merger;
  for (const std::string& folder : folders) merger.add(folder, read_folder(folder, on_note));
  return merger.finish();
}

}  // namespace puzzlesat::compare
