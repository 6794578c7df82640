// Futoshiki on the textbook ladder. It is the control in every experiment, so it stays plain.
#include "base/bits.hpp"
#include "native/futoshiki/engines.hpp"

namespace puzzlesat::native {
namespace {

class Grid {
 public:
  struct Choice {
    int cell;
    int value;  // From 0.
  };

  Grid(const futoshiki::Futoshiki& puzzle, Rung rung)
      : n_(puzzle.order),
        rung_(rung),
        values_(n_ * n_, blank),
        domains_(n_ * n_, first_bits(n_)),
        relations_(n_ * n_) {
    for (int cell = 0; cell < n_ * n_; ++cell)
      for (int i = 0; i < n_; ++i)
        for (const int other : {cell / n_ * n_ + i, i * n_ + cell % n_})
          if (other != cell) relations_[cell].push_back({other, Must::differ});
    for (const auto [smaller, greater] : puzzle.signs) {
      relations_[smaller].push_back({greater, Must::be_greater});
      relations_[greater].push_back({smaller, Must::be_smaller});
    }
  }

  bool is_solved() const { return filled_ == n_ * n_; }
  int work_a_node() const { return n_; }

  Solution solution() const {
    Solution cells = values_;
    for (int& value : cells) ++value;
    return cells;
  }

  std::vector<Choice> choices() const {
    const int cell = rung_ == Rung::mrv ? cell_with_fewest_values() : first_blank_cell();
    std::vector<Choice> choices;
    for (const int value : Members(domains_[cell])) choices.push_back({cell, value});
    return choices;
  }

  bool make(Choice choice) {
    values_[choice.cell] = choice.value;
    ++filled_;
    marks_.push_back(struck_.size());
    for (const auto [other, must] : relations_[choice.cell]) {
      const Mask allowed = allowed_beside(choice.value, must);
      if (values_[other] != blank) {
        if (!has(allowed, values_[other])) return false;
      } else if (rung_ != Rung::backtrack && (domains_[other] & ~allowed) != 0) {
        struck_.push_back({other, domains_[other]});
        domains_[other] &= allowed;
        if (domains_[other] == 0) return false;
      }
    }
    return true;
  }

  void take_back(Choice choice) {
    for (; struck_.size() > marks_.back(); struck_.pop_back())
      domains_[struck_.back().cell] = struck_.back().domain;
    marks_.pop_back();
    values_[choice.cell] = blank;
    --filled_;
  }

 private:
  static constexpr int blank = -1;

  enum class Must { differ, be_greater, be_smaller };
  struct Relation {
    int other;
    Must must;
  };
  struct OldDomain {
    int cell;
    Mask domain;
  };

  static Mask allowed_beside(int value, Must must) {
    if (must == Must::differ) return ~bit(value);
    return must == Must::be_greater ? ~first_bits(value + 1) : first_bits(value);
  }

  int first_blank_cell() const {
    return static_cast<int>(std::find(values_.begin(), values_.end(), blank) - values_.begin());
  }

  int cell_with_fewest_values() const {
    int best = first_blank_cell();
    for (int cell = best + 1; cell < n_ * n_; ++cell)
      if (values_[cell] == blank && std::popcount(domains_[cell]) < std::popcount(domains_[best]))
        best = cell;
    return best;
  }

  int n_;
  Rung rung_;
  int filled_ = 0;
  std::vector<int> values_;
  std::vector<Mask> domains_;
  std::vector<std::vector<Relation>> relations_;
  std::vector<OldDomain> struck_;
  std::vector<std::size_t> marks_;  // The size of struck_ before each choice.
};

}  // namespace

void climb_ladder(const futoshiki::Futoshiki& puzzle, Job& job, Rung rung) {
  Grid grid(puzzle, rung);
  for (int cell = 0; cell < puzzle.cell_count(); ++cell) {
    if (puzzle.givens[cell] == 0) continue;
    const bool fits = grid.make({cell, puzzle.givens[cell] - 1});
    if (!fits) return;
  }
  depth_first(grid, job);
}

}  // namespace puzzlesat::native
