#include "solve/answer_check.hpp"

#include <set>

#include "kinds/model_check.hpp"
#include "solve/engine.hpp"

namespace puzzlesat::solve {
namespace {

// What the engines make of a claim.
struct Finding {
  bool is_false;
  std::string words;
};

Outcome ask_engines(const Puzzle& puzzle, Goal goal, Limits limits) {
  static const Engine engine("auto");
  Outcome outcome = engine.solve(puzzle, goal, limits);
  if (outcome.status == Status::wrong) throw std::logic_error(outcome.reason);
  return outcome;
}

Finding unrefuted(const std::string& claim, const Outcome& outcome) {
  if (outcome.status == Status::unknown)
    return {false, fmt::format("the claim {} was not established ({})", claim, outcome.reason)};
  return {false, fmt::format("a search confirms the claim {}, though no proof backs it", claim)};
}

Finding test_unsolvable(const Puzzle& puzzle, Limits limits) {
  const Outcome outcome = ask_engines(puzzle, {}, limits);
  if (outcome.status == Status::solved)
    return {true, "it says unsolvable, and the puzzle has a solution"};
  return unrefuted("that there is no solution", outcome);
}

Finding test_fewest(const Puzzle& puzzle, int length, Limits limits) {
  const Outcome outcome = ask_engines(puzzle, {.optimal = true}, limits);
  const int fewest =
      outcome.status == Status::solved ? puzzle.length(outcome.solution).value() : length;
  if (fewest < length)
    return {true, fmt::format("it says that {} are the fewest, and a solution of {} exists",
                              counted(length, "move"), fewest)};
  return unrefuted("that it has the fewest moves", outcome);
}

Finding test_count(const Puzzle& puzzle, std::uint64_t count, bool is_exact, Limits limits) {
  constexpr std::uint64_t most_surplus_counted =
      1000;  // So that the message can give the true count.
  const std::string claim =
      fmt::format("{} {}", is_exact ? "exactly" : "at least", counted(count, "solution"));
  const std::uint64_t wanted = is_exact ? std::max(count, count + most_surplus_counted) : count;
  const Outcome outcome = ask_engines(puzzle, {.count = wanted}, limits);
  if ((is_exact && outcome.count > count) || (outcome.is_exact && outcome.count < count))
    return {true,
            fmt::format("it claims {}, and the puzzle has {}{}", claim,
                        outcome.is_exact ? "" : "at least ", counted(outcome.count, "solution"))};
  if (!is_exact && outcome.count == count)
    return {false, "the claim of " + claim + " holds: that many were found and checked"};
  return unrefuted("of " + claim, outcome);
}

std::optional<std::string> fault_in_solutions(const Puzzle& puzzle, const Answer& answer) {
  const std::size_t listed = answer.solutions.size();
  for (std::size_t index = 0; index < listed; ++index)
    if (const auto rule = puzzle.broken_rule(answer.solutions[index]))
      return (listed > 1 ? fmt::format("solution {}: ", index + 1) : "") + *rule +
             (answer.instance.empty()
                  ? ""
                  : fmt::format(" (the answer says that it is for {})", excerpt(answer.instance)));
  if (std::set(answer.solutions.begin(), answer.solutions.end()).size() < listed)
    return "it lists a solution twice";
  return std::nullopt;
}

std::optional<std::string> contradiction_in(const Answer& answer) {
  if (answer.status == Answer::Status::unsolvable &&
      (!answer.solutions.empty() || answer.count > 0))
    return "the answer contradicts itself: it says unsolvable, and yet has a solution";
  if (answer.count && *answer.count < answer.solutions.size())
    return fmt::format("the answer contradicts itself: it counts {}, and gives {}",
                       counted(*answer.count, "solution"), answer.solutions.size());
  return std::nullopt;
}

}  // namespace

Judgement judge_answer(const Puzzle& puzzle, const Answer& answer, std::optional<Limits> limits) {
  if (const auto contradiction = contradiction_in(answer))
    return {Validity::invalid, *contradiction};
  if (const auto fault = fault_in_solutions(puzzle, answer)) return {Validity::invalid, *fault};
  if (answer.status == Answer::Status::unknown)
    return {Validity::undecided, "the answer leaves the puzzle undecided"};
  if (answer.status == Answer::Status::unsolvable) {
    const Finding finding =
        limits ? test_unsolvable(puzzle, *limits) : Finding{false, "the answer is 'unsolvable'"};
    if (finding.is_false) return {Validity::invalid, finding.words};
    return {Validity::undecided, finding.words + "; 'solve --certify' gives a checked proof"};
  }
  const Solution& solution = answer.solutions.at(0);
  const std::size_t listed = answer.solutions.size();
  std::vector<Finding> findings;
  if (const auto length = puzzle.length(solution); limits && answer.claims_fewest && length > 0)
    findings.push_back(test_fewest(puzzle, *length, *limits));
  if (limits && answer.count && (kind_of(puzzle).is_grid || kind_of(puzzle).counter) &&
      (answer.is_count_exact || *answer.count > listed))
    findings.push_back(test_count(puzzle, *answer.count, answer.is_count_exact, *limits));
  Judgement judgement{Validity::valid,
                      listed > 1
                          ? fmt::format("all {} keep every rule", counted(listed, "solution"))
                          : "the solution keeps every rule",
                      solution};
  for (const auto& [is_false, words] : findings) {
    if (is_false) return {Validity::invalid, words};
    judgement.reason += "; " + words;
  }
  return judgement;
}

Judgement judge_answer(const Puzzle& puzzle, Lines& lines, std::optional<Limits> limits) {
  Answer answer;
  try {
    answer = read_answer(puzzle, lines);
  } catch (const WrongAnswer& wrong) {
    return {Validity::invalid, wrong.what()};
  }
  if (answer.status == Answer::Status::missing)
    return {Validity::invalid,
            fmt::format("{} holds no answer to this puzzle", *lines.here().file)};
  return judge_answer(puzzle, answer, limits);
}

std::optional<std::string> false_claim(const Puzzle& puzzle, const Solution* solution,
                                       bool claims_fewest, Limits limits) {
  if (solution == nullptr) {
    const Outcome outcome = ask_engines(puzzle, {}, limits);
    if (outcome.status != Status::solved) return std::nullopt;
    return "it says unsolvable, and the puzzle has a solution" +
           as_counterexample(puzzle, outcome.solution);
  }
  const Answer answer{Answer::Status::solved, {*solution}, claims_fewest};
  const Judgement judgement = judge_answer(puzzle, answer, limits);
  return judgement.validity == Validity::invalid ? std::optional(judgement.reason) : std::nullopt;
}

explain::Question read_work(const Puzzle& puzzle, Text& text, Budget& budget) {
  const auto& reader = kind_of(puzzle).work_reader;
  if (auto work = reader ? reader(puzzle, Lines(text), budget) : std::nullopt) return *work;
  return {.state = read_state(puzzle, text)};
}

Solution read_state(const Puzzle& puzzle, Text& text) {
  Lines lines(text);
  try {
    Answer answer = read_answer(puzzle, lines);
    while (const auto extra = lines.next_content())
      if (!is_title(extra->content()))
        extra->fail("{} comes after the end of the answer", excerpt(extra->content()));
    return answer.solutions.empty() ? Solution() : std::move(answer.solutions[0]);
  } catch (const WrongAnswer& wrong) {
    fail("{}: {}", text.name(), wrong.what());
  }
}

}  // namespace puzzlesat::solve
