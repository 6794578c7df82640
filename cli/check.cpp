#include <unistd.h>

#include <filesystem>

#include "base/escape.hpp"
#include "cli/shared_options.hpp"
#include "cli/terminal.hpp"
#include "sat/dimacs.hpp"
#include "solve/catalogue.hpp"
#include "solve/verify.hpp"

namespace puzzlesat::cli {
namespace {

using compare::Judgement;

class Checker {
 public:
  explicit Checker(const Arguments& arguments)
      : settings_(arguments.settings), subject_(arguments.operands[0]) {
    if (arguments.operands.size() > 1) answer_ = arguments.operands[1];
    const std::array<std::optional<std::string>, 3> sources{subject_, answer_,
                                                            settings_.text("proof")};
    if (std::count(sources.begin(), sources.end(), "-") > 1)
      fail("only one of SUBJECT, ANSWER and the proof can be standard input");
  }

  ExitCode run() {
    // A pipe can be read only once, so the text that shows what it holds must serve for both.
    std::error_code ignored;
    if (subject_ == "-" || (std::filesystem::exists(subject_, ignored) &&
                            !std::filesystem::is_directory(subject_, ignored))) {
      auto text = std::make_unique<Text>(subject_);
      if (Lines lines(*text); cnf::looks_like_dimacs(lines) || subject_.ends_with(".cnf"))
        check_formula(lines);
      else
        check_puzzles(std::move(text));
    } else {
      check_puzzles(nullptr);
    }
    output_.finish();
    return exit_;
  }

 private:
  void check_formula(Lines& lines) {
    const auto proof = settings_.text("proof");
    if (!proof) default_to_standard_input();
    const encoder::CnfFile file = settings_.has("plain")
                                      ? encoder::CnfFile{cnf::read_dimacs(lines)}
                                      : encoder::read_cnf_file(lines, compare::all_formats());
    Instance instance{.name = subject_};
    if (file.origin) {
      instance = {.puzzle = file.origin->puzzle,
                  .name = file.origin->name,
                  .format = compare::find_format(file.origin->format)};
      if (instance.format != nullptr && instance.format->kind != instance.puzzle->kind())
        instance.format = nullptr;
    }
    print(instance, compare::judge_solver(file, answer_, proof), /*with_solution=*/true);
  }

  void check_puzzles(std::unique_ptr<Text> opened) {
    InputStream puzzles = open_inputs({subject_}, settings_);
    puzzles.supply_first_source(std::move(opened));
    auto entry = puzzles.next();
    if (const auto index = chosen_index(settings_))
      for (std::int64_t skipped = 1; skipped < *index; ++skipped)
        if (!(entry = puzzles.next()))
          fail("--index is {}, and {} has {}", *index, subject_, counted(skipped, "puzzle"));
    if (const Entry& first = entry.value();
        !first.error.empty() && (first.instance.name == subject_ || settings_.has("index")))
      throw Error(first.error);
    if (settings_.has("proof"))
      fail("--proof goes with a CNF file, and {} holds a puzzle", subject_);
    default_to_standard_input();

    const std::unique_ptr<Text> answers =
        open_text_or_argument(answer_.value(), compare::all_formats());
    Lines lines(*answers);
    for (; entry; entry = settings_.has("index") ? std::nullopt : puzzles.next()) {
      if (entry->error.empty()) {
        print(entry->instance, compare::judge_answer(*entry->instance.puzzle, lines),
              /*with_solution=*/false);
      } else {
        lines.next_content();  // `solve` has one line for it.
        complain(entry->error);
        exit_ = worse_of(exit_, ExitCode::bad_input);
      }
      lines.release();
      output_.flush();
    }
    while (const auto line = lines.next_content()) {
      std::string_view rest = line->content();
      const std::string_view word = take_word(rest);
      if (!is_wrapping(line->content()) || word[0] == '{' || word == "solved" ||
          word == "unsolvable") {
        complain(InputError(*line->file, line->number,
                            settings_.has("index")
                                ? "with --index, ANSWER must hold that puzzle's answer alone"
                                : "there are more answers than puzzles")
                     .what());
        exit_ = worse_of(exit_, ExitCode::bad_input);
        break;
      }
    }
  }

  void default_to_standard_input() {
    if (!answer_ && (subject_ == "-" || isatty(STDIN_FILENO) != 0))
      fail("there is nothing to check: give an ANSWER, or for a CNF file --proof");
    if (!answer_) answer_ = "-";
  }

  void print(const Instance& instance, const Judgement& judgement, bool with_solution) {
    constexpr std::array words{"valid", "invalid", "undecided"};
    constexpr std::array exits{ExitCode::success, ExitCode::wrong, ExitCode::undecided};
    const auto validity = static_cast<int>(judgement.validity);
    exit_ = worse_of(exit_, exits[validity]);
    std::string text;
    if (settings_.has("json")) {
      append_json_string(text += R"({"instance":)", instance.name);
      if (instance.puzzle) append_json_string(text += R"(,"puzzle":)", instance.puzzle->kind());
      append_json_string(text += R"(,"status":)", words[validity]);
      append_json_string(text += R"(,"reason":)", judgement.reason);
      if (judgement.solution)
        instance.puzzle->append_json(text += R"(,"solution":)", *judgement.solution);
      text += "}\n";
    } else {
      text = printable(fmt::format("{} {}: {}", words[validity], instance.name, judgement.reason)) +
             '\n';
      if (judgement.solution && with_solution)
        instance.puzzle->append_text(text, *judgement.solution, {instance.name, instance.format});
    }
    output_.write(text);
  }

  const Settings& settings_;
  std::string subject_;
  std::optional<std::string> answer_;
  Output output_{"-"};
  ExitCode exit_ = ExitCode::success;
};

}  // namespace

Command check_command() {
  return {"check",
          "SUBJECT [ANSWER]",
          1,
          2,
          "Check a solution, a SAT solver's output or a proof",
          "If SUBJECT holds puzzles, ANSWER holds their solutions as 'solve' prints them, in text "
          "or JSON. If SUBJECT is a CNF file, ANSWER is a solver's output; for a file from "
          "'encode' the model is also decoded and held against the rules. A claim of UNSAT without "
          "a proof is undecided. ANSWER is standard input by default.",
          {{"proof", "FILE", "a DRAT proof, in text or binary, that the CNF is unsatisfiable"},
           {"plain", "", "ignore the comments of an exported CNF, as after editing it"},
           {"json", "", "print one JSON object a line"},
           index_option(),
           format_option()},
          {"puzzlesat solve instances/tipover/small.txt | puzzlesat check "
           "instances/tipover/small.txt -",
           "cadical -q puzzle.cnf proof.drat > answer.txt; puzzlesat check puzzle.cnf answer.txt "
           "--proof proof.drat"},
          [](const Arguments& arguments) { return Checker(arguments).run(); }};
}

}  // namespace puzzlesat::cli
