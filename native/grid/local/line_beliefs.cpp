#include "native/grid/local/line_beliefs.hpp"

#include "native/grid/belief_graph.hpp"
#include "native/grid/vector_target.hpp"

namespace puzzlesat::native::annealing {
namespace {

// The numbers from 0 up to an end. Clang 14 cannot compile GCC's std::views::iota.
class Below {
 public:
  explicit Below(int number) : number_(number) {}

  static Below begin() { return Below(0); }
  Below end() const { return *this; }
  int operator*() const { return number_; }
  void operator++() { ++number_; }
  bool operator==(const Below&) const = default;

 private:
  int number_;
};

class LineBeliefs final : public AnnealedBeliefs {
 public:
  LineBeliefs(const grid::Model& puzzle, const std::vector<WideMask>& domains, int groups,
              VectorSet set)
      : graph_(puzzle, domains),
        order_(numbers_below(graph_.cells().size())),
        groups_(groups),
        is_on_avx2_(set >= VectorSet::avx2) {
    for (const Graph::Cell& cell : graph_.cells())
      cells.push_back({cell.number, cell.first, cell.count});
    values = graph_.values();
  }

  void melt(Random& random) override {
    graph_.forget();
    for (const Graph::Cell& cell : graph_.cells())
      for (int at = 0; at < cell.count; ++at) {
        Floats first_share{};
        draw_share(first_share, cell.count, random);
        graph_.start(cell, at, first_share);
      }
  }

  void copy_from(int lane) override {
    graph_.change_all([&](Floats& vector) { spread(vector, lane); });
  }

  int group_count() const override { return groups_; }
  void begin_sweep(Random& random) override { random.shuffle(order_); }

  void update(int group, const Climate& climate, Random& random, Weight& agreement) override {
    if (is_on_avx2_)
      update_on_avx2(group, climate, random, agreement);
    else
      update_cells(group, climate, random, agreement);
  }

  std::int64_t work_per_sweep() const override {
    return 1 + std::ssize(values) / 2 + graph_.relation_messages() / 4;
  }

  const Floats& share(int candidate) const override { return graph_.beliefs()[candidate].share; }

 private:
  using Doubles = double __attribute__((vector_size(lanes * sizeof(double))));
  using Graph = BeliefGraph<Floats, Doubles, 2>;

  [[gnu::always_inline]] void update_cells(int group, const Climate& climate, Random& random,
                                           Weight& agreement) {
    const Graph::Softness softness{climate.softness, climate.relation_softness};
    const std::size_t end = order_.size() * (group + 1) / groups_;
    Floats squares{};
    for (std::size_t place = order_.size() * group / groups_; place < end; ++place) {
      const Graph::Cell& cell = graph_.cells()[order_[place]];
      const Weight* const noise = climate.noise + random.below(Climate::noise_period);
      const auto lean = [&](Floats & weight, int at) __attribute__((always_inline)) {
        raise_to(weight, climate.reinforcement);
        weight *= noise[at].value;
      };
      graph_.update(cell, Below(cell.count), softness, lean);
      for (int at = cell.first; at < cell.first + cell.count; ++at)
        squares += share(at) * share(at);
    }
    agreement.value = squares;
  }

  // The same operations, so a run does not depend on the processor.
  PUZZLESAT_FOR_AVX2 void update_on_avx2(int group, const Climate& climate, Random& random,
                                         Weight& agreement) {
    update_cells(group, climate, random, agreement);
  }

  Graph graph_;
  std::vector<int> order_;  // Of its cells.
  int groups_;
  bool is_on_avx2_;
};

}  // namespace

std::unique_ptr<AnnealedBeliefs> line_beliefs(const grid::Model& puzzle,
                                              const std::vector<WideMask>& domains, int groups,
                                              VectorSet set) {
  return std::make_unique<LineBeliefs>(puzzle, domains, groups, set);
}

}  // namespace puzzlesat::native::annealing
