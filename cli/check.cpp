
#include <filesystem>

#include "base/escape.hpp"
#include "cli/shared_options.hpp"
#include "cli/terminal.hpp"
#include "sat/dimacs.hpp"
#include "solve/answer_sheet.hpp"
#include "solve/solver_check.hpp"
#include "system/input.hpp"
#include "system/memory.hpp"
#include "system/output.hpp"

namespace puzzlesat::cli {
namespace {

class Checker {
 public:
  explicit Checker(const Arguments& arguments)
      : settings_(arguments.settings), subject_(arguments.operands[0]) {
    if (arguments.operands.size() > 1) answer_ = arguments.operands[1];
    const std::array<std::optional<std::string>, 5> sources{
        subject_, answer_, settings_.text("proof"), settings_.text("cnf"), settings_.text("map")};
    if (std::count(sources.begin(), sources.end(), "-") > 1)
      fail("only one of SUBJECT, ANSWER and the other files can be standard input");
    if (settings_.has("write-lrat") && !settings_.has("proof"))
      fail("--write-lrat goes with --proof");
    if (settings_.has("map") && !settings_.has("cnf")) fail("--map goes with --cnf");
    if (settings_.has("cnf") && (answer_ || settings_.has("proof")))
      fail("--cnf checks an encoding, and takes no ANSWER and no proof");
    if (settings_.has("cnf") && settings_.has("plain"))
      fail("--plain does not go with --cnf; --map overrides a formula's comments");
  }

  ExitCode run() {
    // A pipe can be read only once, so the text that shows what it holds must serve for both.
    std::error_code ignored;
    const bool is_file = subject_ == "-" || (std::filesystem::exists(subject_, ignored) &&
                                             !std::filesystem::is_directory(subject_, ignored));
    std::unique_ptr<Text> text =
        is_file && !settings_.has("cnf") ? open_text(subject_, &reading_) : nullptr;
    if (settings_.has("cnf"))
      check_encoding();
    else if (text && (sat::looks_like_dimacs(Lines(*text)) || subject_.ends_with(".cnf")))
      check_formula(Lines(*text));
    else
      check_puzzles(std::move(text));
    output_.finish();
    return exit_;
  }

 private:
  Limits claim_limits() const {
    return limits_for(timeout_of(settings_).value_or(solve::default_claim_seconds),
                      memory_of(settings_));
  }

  void check_formula(Lines lines) {
    const auto proof = settings_.text("proof");
    for (const char* option : {"index", "format", "kind"})
      if (settings_.has(option))
        fail("--{} goes with puzzles, and {} holds a formula", option, subject_);
    if (!proof) default_to_standard_input();
    const encoder::CnfFile file = settings_.has("plain")
                                      ? encoder::CnfFile{sat::read_dimacs(lines)}
                                      : encoder::read_cnf_file(lines, all_formats());
    Instance instance{.name = subject_};
    if (file.origin) {
      instance = {.puzzle = file.origin->puzzle,
                  .name = file.origin->name,
                  .format = find_format(file.origin->format, file.origin->puzzle->kind())};
      if (instance.format != nullptr && instance.format->kind != instance.puzzle->kind())
        instance.format = nullptr;
    }
    print(instance,
          solve::judge_solver(file, {answer_, proof, settings_.text("write-lrat")}, reading_),
          /*with_solution=*/true);
  }

  void check_encoding() {
    const Instance instance = read_chosen_puzzle(subject_, settings_);
    const auto& judge = kind_of(*instance.puzzle).judge_encoding;
    if (!judge) fail("--cnf does not apply to {} puzzles", instance.puzzle->kind());
    const std::unique_ptr<Text> formula = open_text(settings_.required("cnf"), &reading_);
    const std::unique_ptr<Text> map =
        settings_.has("map") ? open_text(settings_.required("map")) : nullptr;
    Lines formula_lines(*formula);
    std::optional<Lines> map_lines;
    if (map) map_lines.emplace(*map);
    print(instance,
          judge(*instance.puzzle, formula_lines, map_lines ? &*map_lines : nullptr, claim_limits()),
          /*with_solution=*/true);
  }

  // The one that --index names, or else the first.
  Entry first_puzzle(Selection& puzzles) const {
    std::optional<Entry> entry = puzzles.next();
    if (!entry.value().error.empty() &&
        (entry->instance.name == subject_ || settings_.has("index")))
      throw Error(entry->error);
    return *entry;
  }

  void check_puzzles(std::unique_ptr<Text> opened) {
    reading_ = Budget();  // Each puzzle's claims have a limit of their own.
    Selection puzzles = open_inputs({subject_}, settings_);
    puzzles.stream.supply_first_source(std::move(opened));
    std::optional<Entry> first = first_puzzle(puzzles);
    for (const char* option : {"proof", "plain"})
      if (settings_.has(option))
        fail("--{} goes with a CNF file, and {} holds a puzzle", option, subject_);
    default_to_standard_input();

    const auto next_puzzle = [&] {
      return first ? std::exchange(first, std::nullopt) : puzzles.next();
    };
    const auto report = [&](const Entry& entry, const std::optional<Judgement>& judgement) {
      if (judgement)
        print(entry.instance, *judgement, /*with_solution=*/false);
      else
        refuse(entry.error);
      output_.flush();
    };
    // With --index, a second answer shows that the first may be another puzzle's.
    std::vector<std::pair<Entry, std::optional<Judgement>>> held;
    const auto hold_or_report = [&](const Entry& entry, const std::optional<Judgement>& judgement) {
      if (settings_.has("index"))
        held.emplace_back(entry, judgement);
      else
        report(entry, judgement);
    };
    const std::unique_ptr<Text> answers = open_text_or_argument(answer_.value(), all_formats());
    Lines lines(*answers);
    if (const auto surplus =
            solve::AnswerSheet(next_puzzle, hold_or_report, claim_limits()).judge_all(lines))
      return refuse(InputError(*surplus->file, surplus->number,
                               settings_.has("index")
                                   ? "with --index, ANSWER must hold that puzzle's answer alone"
                                   : "there are more answers than puzzles")
                        .what());
    for (const auto& [entry, judgement] : held) report(entry, judgement);
  }

  void refuse(const std::string& message) {
    complain(message);
    exit_ = worse_of(exit_, ExitCode::bad_input);
  }

  void default_to_standard_input() {
    if (!answer_ && (subject_ == "-" || is_terminal(Stream::input)))
      fail("there is nothing to check: give an ANSWER, or for a CNF file --proof");
    if (!answer_) answer_ = "-";
  }

  void print(const Instance& instance, const Judgement& judgement, bool with_solution) {
    constexpr std::array words{"valid", "invalid", "undecided"};
    constexpr std::array exits{ExitCode::success, ExitCode::wrong, ExitCode::undecided};
    const auto validity = static_cast<int>(judgement.validity);
    exit_ = worse_of(exit_, exits[validity]);
    const std::array grids{std::pair{"solution", &judgement.solution},
                           std::pair{"extra", &judgement.extra},
                           std::pair{"missing", &judgement.missing}};
    std::string text;
    if (settings_.has("json")) {
      text = json_object([&](JsonWriter& json) {
        json.key("instance").value(instance.name);
        if (instance.puzzle) json.key("puzzle").value(instance.puzzle->kind());
        json.key("status").value(words[validity]);
        json.key("reason").value(judgement.reason);
        for (const auto& [key, grid] : grids)
          if (*grid) instance.puzzle->write_json(json.key(key), grid->value());
      });
      text += '\n';
    } else {
      text = printable(fmt::format("{} {}: {}", words[validity], instance.name, judgement.reason)) +
             '\n';
      for (const auto& [key, grid] : grids)
        if (*grid && with_solution)
          instance.puzzle->append_text(
              text, grid->value(), {instance.name, judgement.solution ? instance.format : nullptr});
    }
    output_.write(text);
  }

  const Settings& settings_;
  std::string subject_;
  std::optional<std::string> answer_;
  Budget reading_{limits_of(settings_)};  // For a formula, with its answer and proof.
  Output output_{output_path(settings_)};
  ExitCode exit_ = ExitCode::success;
};

}  // namespace

Command check_command() {
  constexpr auto input = Option::File::input;
  return {
      "check",
      "SUBJECT [ANSWER]",
      "Check a solution, a SAT solver's output, a proof or an encoding",
      "If SUBJECT holds puzzles, ANSWER holds their answers, in text or JSON, or a solver's output "
      "for a model from 'encode --to'. Each solution is "
      "held against the rules. "
      "A claim (unsolvable, the fewest moves, a count) is tested by a search. "
      "If SUBJECT is a CNF file, ANSWER is a solver's output. For a file from 'encode', the model "
      "is also decoded and held against the rules. "
      "A claim of UNSAT without a proof is undecided. ANSWER is standard input by default.",
      with_input_options(
          {{.name = "proof",
            .value = "FILE",
            .help = "a DRAT or LRAT proof, in text or binary, that the CNF is unsatisfiable",
            .file = input},
           {.name = "write-lrat",
            .value = "FILE",
            .help = "write the checked DRAT proof as trimmed LRAT",
            .file = Option::File::output},
           {"plain", "", "ignore the comments of an exported CNF, as after editing it"},
           {.name = "cnf",
            .value = "FILE",
            .help = "check that the models of this formula are just the solutions of the grid in "
                    "SUBJECT",
            .file = input},
           {.name = "map",
            .value = "FILE",
            .help = "with --cnf: lines 'VARIABLE r c v', each saying that cell (r, c) holds v. The "
                    "usual numberings, such as (r-1)n*n + (c-1)n + v and 100r + 10c + v, need none",
            .file = input},
           detailed(timeout_option,
                    "by default 10 for a claim or an encoding, and no limit for a proof"),
           memory_option,
           detailed(json_option, "one object a line")}),
      {"puzzlesat solve instances/tipover/small.txt | puzzlesat check instances/tipover/small.txt "
       "-",
       "cadical -q puzzle.cnf proof.drat > answer.txt; puzzlesat check puzzle.cnf answer.txt "
       "--proof proof.drat",
       "puzzlesat check puzzle.txt --cnf mine.cnf"},
      [](const Arguments& arguments) { return Checker(arguments).run(); }};
}

}  // namespace puzzlesat::cli
