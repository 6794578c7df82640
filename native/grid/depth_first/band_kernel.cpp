// Sudoku on bitboards, in the layout of the solver JCZSolve. A band is three rows, and
// so three boxes. For each value, one vector has the cells that can still take it: a band to a
// lane, and a cell to a bit.
//
//            box 0      box 1      box 2
//   row 0    0  1  2    3  4  5    6  7  8
//   row 1    9 10 11   12 13 14   15 16 17
//   row 2   18 19 20   21 22 23   24 25 26
//
// The three cells where a row meets a box are a triad. A value is once in each row and each box of
// a band, so its three triads pair the rows off with the boxes. A triad that is in no such pairing
// can go. The same holds for the columns and the boxes of a stack, and those two rules find all
// hidden singles and all locked candidates.
#include "native/grid/depth_first/band_kernel.hpp"

#include <array>
#include <optional>

#include "native/grid/vector_target.hpp"

namespace puzzlesat::native {
namespace {

using Bands = std::uint32_t __attribute__((vector_size(16)));  // The fourth lane is empty.

constexpr std::uint32_t in_each_row(std::uint32_t bits) { return bits | bits << 9 | bits << 18; }

constexpr std::uint32_t whole_band = in_each_row(0777);
constexpr Bands whole_grid{whole_band, whole_band, whole_band, 0};

bool is_empty(Bands cells) { return (cells[0] | cells[1] | cells[2]) == 0; }

// Each triad gets what the next row has, or the next box; and each column what the next column of
// its box has, or the next band. The last wraps round to the first.
Bands next_row(Bands triads) { return triads >> 9 | (triads & 0777) << 18; }
Bands next_box(Bands triads) {
  return (triads >> 3 & in_each_row(0077)) | (triads & in_each_row(0007)) << 6;
}
Bands next_column(Bands columns) { return (columns >> 1 & 0333) | (columns & 0111) << 2; }
Bands next_band(Bands columns) { return __builtin_shufflevector(columns, columns, 1, 2, 0, 3); }

// The entries of a 3 × 3 matrix whose minor has a pairing, so that they are in one themselves.
template <auto down, auto across>
[[gnu::always_inline]] inline Bands in_a_pairing(Bands matrix) {
  const Bands below = down(matrix);
  const Bands further = down(below);
  return across((below & across(further)) | (across(below) & further));
}

[[gnu::always_inline]] inline Bands after_pairing(Bands cells) {
  const Bands triads = (cells | cells >> 1 | cells >> 2) & in_each_row(0111);
  const Bands kept_triads = in_a_pairing<next_row, next_box>(triads);
  cells &= (kept_triads << 3) - kept_triads;
  const Bands columns = (cells | cells >> 9 | cells >> 18) & 0777;
  const Bands kept_columns = in_a_pairing<next_band, next_column>(columns);
  return cells & (kept_columns | kept_columns << 9 | kept_columns << 18);
}

// The whole rows that have one of these cells. Any of a row's lower eight bits carries into its
// ninth.
Bands rows_with(Bands cells) {
  const Bands ninth =
      (((cells & in_each_row(0377)) + in_each_row(0377)) | cells) & in_each_row(0400);
  return (ninth << 1) - (ninth >> 8);
}

// The cells that are alone in their rows. No row may be empty.
Bands alone_in_rows(Bands cells) { return cells & ~rows_with(cells & (cells - in_each_row(1))); }

constexpr auto cell_bits = [] {
  std::array<std::array<std::uint32_t, 4>, 81> table{};
  for (int cell = 0; cell < 81; ++cell) table[cell][cell / 27] = 1U << cell % 27;
  return table;
}();

constexpr auto peer_bits = [] {
  std::array<std::array<std::uint32_t, 4>, 81> table{};
  for (int cell = 0; cell < 81; ++cell)
    for (int other = 0; other < 81; ++other) {
      const bool shares_box = cell / 27 == other / 27 && cell % 9 / 3 == other % 9 / 3;
      if (other != cell && (cell / 9 == other / 9 || cell % 9 == other % 9 || shares_box))
        table[cell][other / 27] |= 1U << other % 27;
    }
  return table;
}();

Bands just(int cell) { return std::bit_cast<Bands>(cell_bits[cell]); }
Bands peers_of(int cell) { return std::bit_cast<Bands>(peer_bits[cell]); }

int count_of(Bands cells) { return size_of(Mask{cells[0]} << 32 | cells[1]) + size_of(cells[2]); }

template <class Visit>
[[gnu::always_inline]] inline void for_each_cell(Bands cells, Visit visit) {
  const Mask upper_bands = cells[0] | Mask{cells[1]} << 27;
  for (const int cell : Members(upper_bands)) visit(cell);
  for (const int place : Members(cells[2])) visit(54 + place);
}

class BandKernel {
 public:
  struct Board {
    std::array<Bands, 9> places;  // For each value.
  };

  explicit BandKernel(const grid::Model& puzzle) : puzzle_(puzzle) {}

  Board initial_board() const {
    std::array<Bands, 10> given{};  // At 0, the blanks.
    for (int cell = 0; cell < 81; ++cell) given[puzzle_.givens[cell]] |= just(cell);
    Board board;
    for (int value = 0; value < 9; ++value)
      board.places[value] = given[value + 1] | (given[0] & ~rows_with(given[value + 1]));
    return board;
  }

  static bool propagate(Board& board) {
    while (true) {
      std::array<Bands, 9> placed;
      Bands once{};
      Bands twice{};
      Bands all_placed{};
      Bands faults{};
      Bands removed{};
      for (int value = 0; value < 9; ++value) {
        const Bands cells = after_pairing(board.places[value]);
        removed |= board.places[value] ^ cells;
        board.places[value] = cells;
        placed[value] = alone_in_rows(cells);
        faults |= static_cast<Bands>(cells == 0) | (all_placed & placed[value]);
        all_placed |= placed[value];
        twice |= once & cells;
        once |= cells;
      }
      if (!is_empty(faults | (whole_grid & ~once))) return false;

      // A placed value takes its cell from the others, and a naked single takes its row.
      for (int value = 0; value < 9; ++value) {
        const Bands naked = board.places[value] & ~twice;
        const Bands lost = (all_placed & ~placed[value]) | (rows_with(naked) & ~naked);
        removed |= board.places[value] & lost;
        board.places[value] &= ~lost;
      }
      if (is_empty(removed)) return true;
    }
  }

  // Of the cells with the fewest values, the one with the most peers that have few.
  static std::optional<Branch<>> choose(const Board& board) {
    std::array<Bands, 5> at_least{whole_grid};  // The cells with at least that many values.
    for (const Bands cells : board.places)
      for (int count = 4; count > 0; --count) at_least[count] |= at_least[count - 1] & cells;
    if (is_empty(at_least[2])) return std::nullopt;
    const Bands pairs = at_least[2] & ~at_least[3];
    const Bands triples = at_least[3] & ~at_least[4];
    const Bands fewest = !is_empty(pairs) ? pairs : !is_empty(triples) ? triples : at_least[4];
    int best = 0;  // The score, and then the cell.
    for_each_cell(fewest, [&](int cell) {
      const int score = count_of(peers_of(cell) & at_least[2]) + count_of(peers_of(cell) & pairs);
      best = std::max(best, score << 8 | cell);
    });
    const int cell = best & 255;
    int value = 0;
    while (is_empty(board.places[value] & just(cell))) ++value;
    return Branch<>{cell, bit(value)};
  }

  static void weigh_choice(int /*cell*/) {}

  static void keep(Board& board, int cell, Mask values) {
    for (const int value : Members(~values & 0777)) board.places[value] &= ~just(cell);
    if (at_most_one(values)) board.places[lowest(values)] &= ~peers_of(cell);
  }

  static Solution solution(const Board& board) {
    Solution cells(81);
    for (int value = 0; value < 9; ++value)
      for_each_cell(board.places[value], [&](int cell) { cells[cell] = value + 1; });
    return cells;
  }

  static int work_per_node() { return 8; }

 private:
  const grid::Model& puzzle_;
};

void search_bands(const grid::Model& puzzle, NodeLimit& limit) {
  BandKernel kernel(puzzle);
  search_by_copying(kernel, limit);
}

// The same code, with the newer instructions for vectors and for counting bits.
[[gnu::flatten]] PUZZLESAT_FOR_AVX2 void search_bands_on_avx2(const grid::Model& puzzle,
                                                              NodeLimit& limit) {
  search_bands(puzzle, limit);
}

}  // namespace

bool search_on_bands(const grid::Model& puzzle, NodeLimit& limit, VectorSet set) {
  const bool is_classic = puzzle.box.rows == 3 && puzzle.box.columns == 3 && puzzle.signs.empty() &&
                          puzzle.gaps.empty();
  if (is_classic) (set >= VectorSet::avx2 ? search_bands_on_avx2 : search_bands)(puzzle, limit);
  return is_classic;
}

}  // namespace puzzlesat::native
