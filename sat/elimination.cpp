// Bounded variable elimination (Eén and Biere). CaDiCaL has it too, but spreads it over many rounds
// of search, and so takes ten times as long on a formula that is nearly all chains.
#include <algorithm>
#include <queue>

#include "sat/sat_solver.hpp"

namespace puzzlesat::sat {
namespace {

class Eliminator {
 public:
  Eliminator(const Formula& formula, Budget& budget)
      : budget_(budget),
        uses_(2 * formula.variable_count() + 2),
        is_queued_(formula.variable_count() + 1) {
    formula.for_each_clause([&](std::span<const int> clause) {
      const bool is_tautology = !resolve(clause, {}, 0);
      if (!is_tautology) add(resolvent_);
    });
    for (; !queue_.empty(); queue_.pop()) {
      is_queued_[queue_.front()] = false;
      try_to_eliminate(queue_.front());
    }
  }

  void write_remaining(Formula& formula) const {
    for (int index = 0; index < std::ssize(clauses_); ++index)
      if (!clauses_[index].is_gone) formula.dimacs_clause(literals_of(index));
  }

  // Last to first, a clause that has gone is made true by its eliminated literal, if need be.
  void extend(Model& model, int variable_count) const {
    for (int variable = 1; variable <= variable_count; ++variable)
      if (!model.is_true(Lit(variable))) model.make_true(-variable);
    const auto is_true = [&](int literal) { return model.is_true(Lit(literal)); };
    for (auto gone = removed_.rbegin(); gone != removed_.rend(); ++gone)
      if (std::ranges::none_of(literals_of(gone->first), is_true)) model.make_true(gone->second);
  }

 private:
  static constexpr int longest = 8;  // Resolvent.
  static constexpr int most_uses = 16;

  struct Clause {
    std::size_t start;
    int size;
    bool is_gone;
  };
  // The clauses with one literal are a linked list, in which those that have gone stay.
  struct Uses {
    int live = 0;
    int last = -1;
  };
  struct Link {
    int clause;
    int before;
  };

  std::span<const int> literals_of(int index) const {
    return std::span(literals_).subspan(clauses_[index].start, clauses_[index].size);
  }
  Uses& uses_of(int literal) { return uses_[2 * std::abs(literal) + (literal < 0 ? 1 : 0)]; }

  void count(int literal, int change) {
    uses_of(literal).live += change;
    if (!is_queued_[std::abs(literal)]) queue_.push(std::abs(literal));
    is_queued_[std::abs(literal)] = true;
  }

  void add(std::span<const int> clause) {
    budget_.spend(1 + std::ssize(clause));
    for (const int literal : clause) {
      links_.push_back({static_cast<int>(clauses_.size()), uses_of(literal).last});
      uses_of(literal).last = static_cast<int>(links_.size()) - 1;
      count(literal, 1);
    }
    clauses_.push_back({literals_.size(), static_cast<int>(clause.size()), false});
    literals_.insert(literals_.end(), clause.begin(), clause.end());
  }

  // Leaves the resolvent in resolvent_. False if it is a tautology.
  bool resolve(std::span<const int> first, std::span<const int> second, int variable) {
    resolvent_.assign(first.begin(), first.end());
    resolvent_.insert(resolvent_.end(), second.begin(), second.end());
    std::erase_if(resolvent_, [&](int literal) { return std::abs(literal) == variable; });
    std::ranges::sort(resolvent_, {},
                      [](int literal) { return std::pair(std::abs(literal), literal); });
    resolvent_.erase(std::unique(resolvent_.begin(), resolvent_.end()), resolvent_.end());
    return std::ranges::adjacent_find(resolvent_, [](int a, int b) { return a == -b; }) ==
           resolvent_.end();
  }

  void collect(int literal, std::vector<int>& clauses) {
    clauses.clear();
    for (int link = uses_of(literal).last; link >= 0; link = links_[link].before)
      if (!clauses_[links_[link].clause].is_gone) clauses.push_back(links_[link].clause);
  }

  // The place of the one literal whose sign differs, if the clause is otherwise the resolvent.
  std::optional<int> only_difference(std::span<const int> clause) const {
    const auto [own, other] = std::ranges::mismatch(resolvent_, clause);
    const bool is_twin = clause.size() == resolvent_.size() && own != resolvent_.end() &&
                         *own == -*other && std::equal(own + 1, resolvent_.end(), other + 1);
    return is_twin ? std::optional<int>(own - resolvent_.begin()) : std::nullopt;
  }

  // (C ∨ x) and (C ∨ ¬x) are C. Without this, a chain that passes both values of x clogs up.
  bool merge_with_twin() {
    if (resolvent_.empty()) return false;
    const auto uses = [&](int literal) { return uses_of(literal).live + uses_of(-literal).live; };
    const int rarest = std::ranges::min(resolvent_, {}, uses);
    if (uses(rarest) > most_uses) return false;
    for (const int literal : {rarest, -rarest})
      for (int link = uses_of(literal).last; link >= 0; link = links_[link].before) {
        const int twin = links_[link].clause;
        const auto place =
            clauses_[twin].is_gone ? std::nullopt : only_difference(literals_of(twin));
        if (!place) continue;
        drop(twin);
        resolvent_.erase(resolvent_.begin() + *place);
        return true;
      }
    return false;
  }

  // The resolvents must be no more than the clauses that they replace, and short.
  void try_to_eliminate(int variable) {
    const std::int64_t positive = uses_of(variable).live;
    const std::int64_t negative = uses_of(-variable).live;
    if (positive + negative == 0 || positive * negative > positive + negative ||
        positive + negative > most_uses)
      return;
    collect(variable, with_);
    collect(-variable, without_);
    for (const int first : with_)
      for (const int second : without_)
        if (clauses_[first].size + clauses_[second].size - 2 > longest) return;
    for (const int first : with_)
      for (const int second : without_) {
        const bool is_tautology = !resolve(literals_of(first), literals_of(second), variable);
        if (is_tautology) continue;
        for (bool has_shrunk = true; has_shrunk;) has_shrunk = merge_with_twin();
        add(resolvent_);
      }
    for (const int index : with_) remove(index, variable);
    for (const int index : without_) remove(index, -variable);
  }

  void drop(int index) {
    clauses_[index].is_gone = true;
    for (const int literal : literals_of(index)) count(literal, -1);
  }

  void remove(int index, int eliminated) {
    drop(index);
    removed_.emplace_back(index, eliminated);
  }

  Budget& budget_;
  std::vector<int> literals_;
  std::vector<Clause> clauses_;
  std::vector<Uses> uses_;
  std::vector<Link> links_;
  std::queue<int> queue_;
  std::vector<bool> is_queued_;
  std::vector<std::pair<int, int>> removed_;  // A clause, and its literal that was eliminated.
  std::vector<int> with_;
  std::vector<int> without_;
  std::vector<int> resolvent_;
};

}  // namespace

std::optional<Model> solve_after_elimination(const Formula& formula,
                                             std::unique_ptr<SatSolver> solver, Effort& effort) {
  effort.budget.require_memory(80.0 * static_cast<double>(formula.literals().size()));
  Formula remaining;
  const Eliminator eliminator =
      timed(effort.stats.encode_seconds, [&] { return Eliminator(formula, effort.budget); });
  eliminator.write_remaining(remaining);
  std::optional<Model> model = compacted(std::move(solver))->solve(remaining, {}, effort);
  if (model) eliminator.extend(*model, formula.variable_count());
  return model;
}

}  // namespace puzzlesat::sat
