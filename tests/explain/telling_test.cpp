// A reader with a pencil follows each explanation by its words alone. Every sentence must be true
// of the candidates at that moment, and the text, the JSON and the page must all say the same.
#include <nlohmann/json.hpp>
#include <numeric>

#include "draw/grid_shapes.hpp"
#include "draw/painters.hpp"
#include "explain/explainers.hpp"
#include "kinds/catalogue.hpp"
#include "puzzles/futoshiki/futoshiki.hpp"
#include "puzzles/reader.hpp"
#include "system/input.hpp"
#include "tests/support/support.hpp"

namespace puzzlesat::test {
namespace {

using Numbers = std::vector<int>;
using Values = std::set<int>;
using Marks = std::set<std::pair<int, int>>;  // Cells from 0, and values from 1.

void insist(bool holds, std::string_view claim) {
  if (!holds) throw std::runtime_error(fmt::format("it is not true that {}", claim));
}

std::vector<std::string> cut_at(const std::string& text, const std::string& separator) {
  const std::size_t at = text.find(separator);
  if (at == std::string::npos) return {text};
  std::vector<std::string> parts = cut_at(text.substr(at + separator.size()), separator);
  parts.insert(parts.begin(), text.substr(0, at));
  return parts;
}

bool has_text(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

Values set_of(const Numbers& numbers) { return {numbers.begin(), numbers.end()}; }

// Part of a sentence, with the cells, units and other numbers that it names.
struct Phrase {
  Phrase(const std::string& words, int order) : text(words) {
    std::string previous;
    for (const std::string& word : cut_at(words, " ")) {
      if (word.size() > 3 && word[0] == 'r' && is_digit(word[1]))
        cells.push_back((std::stoi(word.substr(1)) - 1) * order +
                        std::stoi(word.substr(word.find('c') + 1)) - 1);
      else if (previous == "row" || previous == "column" || previous == "box")
        units.emplace_back(previous, std::stoi(word));
      else if (!word.empty() && is_digit(word[0]))
        numbers.push_back(std::stoi(word));
      previous = word;
    }
  }

  bool says(std::string_view words) const { return has_text(text, words); }

  std::string text;
  Numbers cells;
  std::vector<std::pair<std::string, int>> units;
  Numbers numbers;
};

class Reader {
 public:
  explicit Reader(const grid::Model& puzzle)
      : puzzle_(&puzzle), n_(puzzle.order), candidates(n_ * n_), entries(n_ * n_) {
    for (Values& own : candidates)
      for (int value = 1; value <= n_; ++value) own.insert(value);
    for (int cell = 0; cell < n_ * n_; ++cell)
      if (puzzle.givens[cell] != 0) write(cell, puzzle.givens[cell]);
  }

  // Throws if the sentence is false. Otherwise it does what the sentence says.
  void read(const std::string& sentence) {
    struck.clear();
    placed.clear();
    const Phrase all(sentence, n_);
    if (all.says("Now ")) return read_contradiction(all);
    insist(std::ranges::count(candidates, Values{}) == 0, "every cell still has a value");
    if (all.says("Suppose")) return place(all.cells.at(0), all.numbers.at(0));
    if (all.says("only value left")) return read_naked_single(all);
    if (all.says("no other cell")) return read_hidden_single(all);
    if (all.says(" < "))
      read_bounds(all);
    else if (all.says("differs from it"))
      read_gap(all);
    else if (all.says("A fork"))
      read_fork(all);
    else if (all.says("XY-wing"))
      read_wing(all);
    else if (all.says("A naked") || all.says("A hidden"))
      read_set(all);
    else if (all.says("X-wing") || all.says("swordfish"))
      read_fish(all);
    else
      read_intersection(all);
    insist(!struck.empty(), "something is ruled out");
  }

  void strike(int cell, int value) {
    insist(candidates[cell].erase(value) == 1, "what is ruled out was a candidate");
    struck.emplace(cell, value);
  }

 private:
  std::vector<Phrase> parts(const Phrase& whole, const std::string& separator) const {
    std::vector<Phrase> all;
    for (const std::string& part : cut_at(whole.text, separator)) all.emplace_back(part, n_);
    return all;
  }

  int number_in(std::string_view noun, int cell) const {
    if (noun != "box") return (noun == "row" ? cell / n_ : cell % n_) + 1;
    if (!puzzle_->has_boxes()) return 0;
    const auto [rows, columns] = puzzle_->box;
    return cell / n_ / rows * (n_ / columns) + cell % n_ / columns + 1;
  }

  bool see_each_other(int a, int b) const {
    return a != b &&
           std::ranges::any_of(std::array{"row", "column", "box"}, [&](std::string_view noun) {
             return number_in(noun, a) != 0 && number_in(noun, a) == number_in(noun, b);
           });
  }

  Values cells_of(const std::pair<std::string, int>& unit) const {
    Values cells;
    for (int cell = 0; cell < n_ * n_; ++cell)
      if (number_in(unit.first, cell) == unit.second) cells.insert(cell);
    return cells;
  }

  Values places(const std::pair<std::string, int>& unit, int value) const {
    Values cells = cells_of(unit);
    std::erase_if(cells, [&](int cell) { return !candidates[cell].contains(value); });
    return cells;
  }

  bool is_less(int a, int b) const {
    return std::ranges::count(puzzle_->signs, grid::Sign{a, b}) > 0;
  }

  void write(int cell, int value) {
    std::erase_if(candidates[cell], [&](int own) { return own != value; });
    for (int other = 0; other < n_ * n_; ++other)
      if (see_each_other(cell, other)) candidates[other].erase(value);
    entries[cell] = value;
  }

  void place(int cell, int value) {
    insist(entries[cell] == 0 && candidates[cell].contains(value), "what is placed is a candidate");
    write(cell, value);
    placed.emplace(cell, value);
  }

  // As in "r1c2 cannot be 3 or 4, and r1c4 cannot be 3".
  void read_conclusion(const Phrase& conclusion, const std::function<bool(int, int)>& follows) {
    for (const Phrase& clause : parts(conclusion, ", and "))
      for (const int cell : clause.cells)
        for (const int value : clause.numbers) {
          insist(follows(cell, value), "what it rules out follows");
          strike(cell, value);
        }
  }

  void read_contradiction(const Phrase& all) const {
    if (all.says("no cell"))
      insist(places(all.units.at(0), all.numbers.at(0)).empty(), "the value has no place");
    else
      insist(candidates[all.cells.at(0)].empty(), "the cell has no value");
    if (all.says("and yet")) insist(entries[all.cells[0]] == all.numbers.at(0), "it is placed");
  }

  void read_naked_single(const Phrase& all) {
    const int cell = all.cells.at(0);
    insist(candidates[cell] == Values{all.numbers.at(0)}, "one value is left");
    for (const Phrase& reason : parts(parts(all, "left for it").at(1), "; "))
      for (const auto& unit : reason.units) {
        Values held;
        for (const int other : cells_of(unit)) held.insert(entries[other]);
        insist(cells_of(unit).contains(cell), "the unit is the cell's");
        insist(std::ranges::includes(held, set_of(reason.numbers)), reason.text);
      }
    place(cell, all.numbers[0]);
  }

  void read_hidden_single(const Phrase& all) {
    insist(places(all.units.at(0), all.numbers.at(0)) == Values{all.cells.at(0)}, "it is alone");
    place(all.cells[0], all.numbers[0]);
  }

  struct Range {
    int cell;
    std::optional<int> least;
    std::optional<int> most;
  };

  // "r1c1 is at least 2, r1c2 is 3 to 5 and r1c3 can only be 6".
  std::vector<Range> ranges_in(const std::string& list) const {
    std::vector<Range> ranges;
    for (const std::string& part : cut_at(" " + list, " r")) {
      const Phrase claim("r" + part, n_);
      if (claim.cells.empty()) continue;
      Range& range = ranges.emplace_back(Range{claim.cells[0], {}, {}});
      if (claim.says("least") || !claim.says("most")) range.least = claim.numbers.at(0);
      if (claim.says("most") || !claim.says("least")) range.most = claim.numbers.back();
    }
    return ranges;
  }

  // The reader knows only the bounds that the sentence gives as its reasons.
  void read_bounds(const Phrase& all) {
    const std::vector<Phrase> halves = parts(all, ". So ");
    const std::vector<Phrase> premises = parts(halves.at(0), ", and ");
    const Numbers& chain = premises[0].cells;
    for (std::size_t at = 1; at < chain.size(); ++at)
      insist(is_less(chain[at - 1], chain[at]), "the signs are there");
    std::map<int, int> least;
    std::map<int, int> most;
    for (const int cell : chain) {
      least[cell] = 1;
      most[cell] = n_;
    }
    for (const Range& cause : ranges_in(premises.size() > 1 ? premises[1].text : "")) {
      const Values& own = candidates[cause.cell];
      if (cause.least) insist(*own.begin() == *cause.least, "the least value is the one named");
      if (cause.most) insist(*own.rbegin() == *cause.most, "the greatest value is the one named");
      least.at(cause.cell) = cause.least.value_or(least.at(cause.cell));
      most.at(cause.cell) = cause.most.value_or(most.at(cause.cell));
    }
    const std::vector<Range> results = ranges_in(halves.at(1).text);
    for (const Range& result : results) {
      if (!result.least) continue;
      const int floor = least.at(std::ranges::find(chain, result.cell)[-1]) + 1;
      const auto next = candidates[result.cell].lower_bound(floor);
      least[result.cell] = next != candidates[result.cell].end() ? *next : floor;
      insist(least[result.cell] == *result.least, "the new least value follows");
    }
    for (auto result = results.rbegin(); result != results.rend(); ++result) {
      if (!result->most) continue;
      const int ceiling = most.at(std::ranges::find(chain, result->cell)[1]) - 1;
      const auto beyond = candidates[result->cell].upper_bound(ceiling);
      most[result->cell] =
          beyond != candidates[result->cell].begin() ? *std::prev(beyond) : ceiling;
      insist(most[result->cell] == *result->most, "the new greatest value follows");
    }
    for (const Range& result : results) {
      const std::size_t before = struck.size();
      for (const int value : Values(candidates[result.cell]))
        if (value < result.least.value_or(1) || value > result.most.value_or(n_))
          strike(result.cell, value);
      insist(struck.size() > before, "each bound is news");
    }
  }

  void read_gap(const Phrase& all) {
    const Phrase known = parts(all, ", and ").at(0);
    const int from = all.cells.at(0);
    const int to = all.cells.at(1);
    const bool has_bar = all.says("across the bar");
    const grid::Gap gap{std::min(from, to), std::max(from, to), has_bar};
    insist(std::ranges::count(puzzle_->gaps, gap) > 0, "the gap is there");
    insist(candidates[from] == set_of(known.numbers), known.text);
    read_conclusion(parts(all, ", so ").at(1), [&](int cell, int value) {
      return cell == to && std::ranges::none_of(known.numbers, [&](int other) {
               return has_bar ? std::abs(value - other) == 1 : std::abs(value - other) > 1;
             });
    });
  }

  void read_fork(const Phrase& all) {
    const bool is_greater = all.says("greater");
    const int cell = all.cells.at(0);
    Values theirs;
    for (const int other : {all.cells.at(1), all.cells.at(2)}) {
      insist(is_greater ? is_less(other, cell) : is_less(cell, other), "the signs are there");
      insist(cells_of(all.units.at(0)).contains(other), "both are in the unit");
      theirs.insert(candidates[other].begin(), candidates[other].end());
    }
    const int bound = all.numbers.at(1);
    insist(all.numbers[0] == (is_greater ? *theirs.begin() : *theirs.rbegin()),
           "it is their bound");
    insist(bound == all.numbers[0] + (is_greater ? 2 : -2), "the bound follows");
    for (const int value : Values(candidates[cell]))
      if (is_greater ? value < bound : value > bound) strike(cell, value);
  }

  void read_wing(const Phrase& all) {
    const int value = all.numbers.back();
    insist(candidates[all.cells.at(0)] == Values{all.numbers[0], all.numbers[1]}, "it is a pivot");
    for (const int side : {0, 1}) {
      const int wing = all.cells.at(1 + side);
      insist(candidates[wing] == Values{all.numbers[side], value}, "it is a wing");
      insist(see_each_other(wing, all.cells[0]) && see_each_other(wing, all.cells.at(3)),
             "the wing sees the pivot and the target");
    }
    strike(all.cells[3], value);
  }

  void read_set(const Phrase& all) {
    const std::vector<Phrase> halves = parts(all, ", so ");
    const Values unit = cells_of(all.units.at(0));
    const Values cells = set_of(halves[0].cells);
    const Values values = set_of(halves[0].numbers);
    const bool is_naked = all.says("naked");
    Values found;
    for (const int member : is_naked ? cells : values)
      found.merge(is_naked ? Values(candidates[member]) : places(all.units[0], member));
    insist(found == (is_naked ? values : cells) && cells.size() == values.size(), halves[0].text);
    insist(std::ranges::includes(unit, cells), "the cells are in the unit");
    read_conclusion(halves.at(1), [&](int cell, int value) {
      return unit.contains(cell) && cells.contains(cell) != is_naked &&
             values.contains(value) == is_naked;
    });
  }

  void read_fish(const Phrase& all) {
    const std::vector<Phrase> halves = parts(parts(all, ". Those").at(0), " can only go in ");
    const std::string base = all.says(": in rows") ? "row" : "column";
    const std::string across = base == "row" ? "column" : "row";
    const int value = halves[0].numbers.back();
    const Values lines(halves[0].numbers.begin(), halves[0].numbers.end() - 1);
    Values crossed;
    for (const int line : lines)
      for (const int cell : places({base, line}, value)) crossed.insert(number_in(across, cell));
    insist(crossed == set_of(halves.at(1).numbers) && crossed.size() == lines.size(),
           "it is a fish");
    read_conclusion(parts(all, ", so ").at(1), [&](int cell, int own) {
      return own == value && crossed.contains(number_in(across, cell)) &&
             !lines.contains(number_in(base, cell));
    });
  }

  void read_intersection(const Phrase& all) {
    const int value = all.numbers.at(0);
    const Values own = places(all.units.at(0), value);
    const Values other = cells_of(all.units.at(1));
    insist(!own.empty() && std::ranges::includes(other, own), "its places are in the other unit");
    read_conclusion(parts(all, "there, and ").at(1), [&](int cell, int candidate) {
      return candidate == value && other.contains(cell) && !own.contains(cell);
    });
  }

  const grid::Model* puzzle_;
  int n_;

 public:
  std::vector<Values> candidates;
  Numbers entries;
  Marks struck;  // By the last sentence.
  Marks placed;
  bool is_supposing = false;
};

Marks marks_of(const std::vector<explain::Candidate>& candidates) {
  Marks marks;
  for (const auto [cell, value] : candidates) marks.emplace(cell, value + 1);
  return marks;
}

// The frames of a page, read back from its shapes.
class Frames {
 public:
  Frames(const grid::Model& puzzle, draw::Scene scene)
      : puzzle_(puzzle), shapes_(puzzle), scene_(std::move(scene)) {
    std::map<std::string, std::pair<int, int>> pencil_marks;
    for (int cell = 0; cell < puzzle.cell_count(); ++cell)
      for (int value = 1; value <= puzzle.order; ++value)
        pencil_marks[shapes_.pencil_mark(cell, value)] = {cell, value};
    pencilled_.resize(scene_.captions.size());
    others_.resize(scene_.captions.size());
    for (const draw::Layer& layer : scene_.layers) {
      const auto mark = pencil_marks.find(layer.svg);
      for (int step = layer.first_step; step <= std::min(layer.last_step, scene_.last_step());
           ++step)
        if (mark != pencil_marks.end())
          pencilled_[step].push_back(mark->second);
        else
          others_[step].push_back(&layer.svg);
    }
  }

  const std::string& next_caption() const { return scene_.captions.at(step_ + 1); }

  // Goes to the next frame, which must show what the reader has pencilled.
  void turn(const Reader& reader) {
    ++step_;
    std::vector<std::pair<int, int>> expected;
    for (int cell = 0; cell < puzzle_.cell_count(); ++cell)
      for (const int value : reader.candidates[cell])
        if (reader.entries[cell] == 0) expected.emplace_back(cell, value);
    std::ranges::sort(pencilled_[step_]);
    insist(pencilled_[step_] == expected, "the frame has the candidates");
    for (const auto& [cell, value] : reader.struck)
      insist(reader.entries[cell] != 0 || shows(shapes_.struck_mark(cell, value)),
             "the frame strikes out what is ruled out");
    for (const auto& [cell, value] : reader.placed)
      insist(shows(shapes_.value(cell, value, reader.is_supposing ? "#7b2cbf" : draw::accent)),
             "the frame has the entry");
  }

 private:
  bool shows(const std::string& shape) const {
    return std::ranges::any_of(others_[step_],
                               [&](const auto* svg) { return has_text(*svg, shape); });
  }

  const grid::Model& puzzle_;
  draw::GridShapes shapes_;
  draw::Scene scene_;
  std::vector<std::vector<std::pair<int, int>>> pencilled_;
  std::vector<std::vector<const std::string*>> others_;
  int step_ = 0;
};

std::shared_ptr<const Puzzle> sample(const std::string& name, int index) {
  const std::unique_ptr<Text> text = open_text(source_folder + "/instances/" + name);
  InstanceReader reader(Lines(*text), all_formats());
  for (int skipped = 1; skipped < index; ++skipped) reader.next();
  return reader.next().value().puzzle;
}

class Telling : public testing::Test {
 protected:
  void check(const grid::Grid& puzzle, const explain::Question& question = {}) {
    Budget budget;
    const explain::Explanation told = explain::explain_grid(puzzle, question, budget);
    grid::Model clues = puzzle;  // NOLINT(cppcoreguidelines-slicing)
    const bool is_conflict = told.verdict == explain::Verdict::conflict;
    if (is_conflict) {
      std::ranges::fill(clues.givens, 0);
      for (const auto [row, column] : told.clashing_givens)
        clues.givens[row * puzzle.order + column] = puzzle.givens[row * puzzle.order + column];
    } else if (told.verdict != explain::Verdict::steps) {
      return;
    }
    order_ = puzzle.order;
    Reader reader(clues);
    Frames frames(clues, draw::paint_grid_explanation(puzzle, told, budget));
    const auto json = nlohmann::json::parse(explain::to_json(told, puzzle, "p"));
    const std::string text = replaced(explain::to_text(told, puzzle, "p"), "\n     ", "\n");
    try {
      for (std::size_t at = 0; at < told.steps.size(); ++at) {
        const explain::Step& step = told.steps[at];
        follow(step, reader, &frames);
        insist(has_text(text, fmt::format(" {}. {}\n", at + 1, step.text)) ||
                   has_text(text, fmt::format("\n{}. {}\n", at + 1, step.text)),
               "the text has the step");
        insist((is_conflict ? json["why"][at] : json["steps"][at]["text"]) == step.text,
               "the JSON has the step");
        if (is_conflict) continue;
        insist(marks_in(json["steps"][at]["remove"]) == reader.struck, "the JSON removes those");
        insist(marks_in(json["steps"][at]["place"]) == reader.placed, "the JSON places that");
      }
    } catch (const std::exception& fault) {
      ADD_FAILURE() << puzzle.to_text() << sentence_ << '\n' << fault.what();
    }
  }

  void check_generated(std::string_view kind, int order, const Settings::Values& options,
                       const Numbers& indices) {
    for (const int index : indices) {
      Random random = generate::random_for(5, index);
      Budget budget;
      const auto made = kind_named(kind).generator->make(order, Settings(options), random, budget);
      check(as<grid::Grid>(*made));
      check(as<grid::Grid>(*made), {.is_hint = true});
    }
  }

  static Numbers first(int count) {
    Numbers indices(count);
    std::iota(indices.begin(), indices.end(), 1);
    return indices;
  }

  std::map<std::string_view, int> steps;  // By rule.
  std::map<std::string_view, int> lines;  // The same, within suppositions.

 private:
  Marks marks_in(const nlohmann::json& triples) const {
    Marks marks;
    for (const auto& [row, column, value] : triples.get<std::vector<std::array<int, 3>>>())
      marks.emplace((row - 1) * order_ + column - 1, value);
    return marks;
  }

  // `frames` is null within a supposition that the page only sums up.
  void follow(const explain::Step& step, Reader& reader, Frames* frames) {
    ++(reader.is_supposing ? lines : steps)[step.rule];
    if (step.lines.empty()) {
      sentence_ = step.text;
      reader.read(step.text);
      insist(!frames || frames->next_caption() == step.text, "the page has the sentence");
    } else {
      follow_supposition(step, reader, frames);
    }
    insist(marks_of(step.remove) == reader.struck, "the step removes what its words rule out");
    insist(marks_of(step.place) == reader.placed, "the step places what its words place");
    if (frames) frames->turn(reader);
  }

  void follow_supposition(const explain::Step& step, Reader& reader, Frames* frames) {
    const bool is_played = frames && frames->next_caption() == step.lines[0].text;
    insist(is_played || reader.is_supposing, "the page plays the supposition");
    Reader supposing = reader;
    supposing.is_supposing = true;
    for (const explain::Step& line : step.lines)
      follow(line, supposing, is_played ? frames : nullptr);
    sentence_ = step.text;
    insist(step.lines[0].text.starts_with("Suppose"), "it starts with a supposition");
    insist(step.lines.back().text.starts_with("Now "), "it ends in a contradiction");
    check_text_of(step);
    const Phrase supposed(step.lines[0].text, order_);
    std::vector<Phrase> conclusions{Phrase(cut_at(step.text, "\n").back(), order_)};
    if (frames) conclusions.emplace_back(frames->next_caption(), order_);
    for (const Phrase& conclusion : conclusions)
      insist(conclusion.cells == supposed.cells && conclusion.numbers.at(0) == supposed.numbers[0],
             "the conclusion denies the supposition");
    reader.struck.clear();
    reader.placed.clear();
    reader.strike(supposed.cells[0], supposed.numbers[0]);
  }

  // The text of a supposition has its lines in order, and says how many it leaves out.
  void check_text_of(const explain::Step& step) const {
    const std::vector<std::string> printed = cut_at(step.text, "\n");
    std::size_t at = 0;
    for (std::size_t row = 0; row + 1 < printed.size(); ++row) {
      const Phrase own(std::string(trim(printed[row])), order_);
      if (own.says("more steps")) {
        at += own.numbers.at(0);
        continue;
      }
      const explain::Step& line = step.lines.at(at);
      ++at;
      insist(line.lines.empty()
                 ? own.text == line.text
                 : Marks{{own.cells.at(0), own.numbers.at(0)}} == marks_of(line.remove),
             "the text has the line");
    }
    insist(at == step.lines.size(), "the text accounts for every line");
  }

  int order_ = 0;
  std::string sentence_;
};

TEST_F(Telling, OfTheHardSamplesIsTrue) {
  check(as<grid::Grid>(*sample("futoshiki/hard.txt", 2)));
  check(as<grid::Grid>(*sample("adjacent/hard.txt", 1)));
  EXPECT_GT(steps["forcing-chain"], 20);
}

TEST_F(Telling, OfFutoshikiIsTrue) {
  check_generated("futoshiki", 5, {{"difficulty", "medium"}}, first(40));
  check_generated("futoshiki", 6, {{"difficulty", "hard"}}, first(30));
  check_generated("futoshiki", 7, {{"difficulty", "hard"}}, {47, 67, 112});
  EXPECT_GT(steps["forcing-chain"], 100);
  for (const char* rule : {"bound", "fork", "naked-set", "no-value", "no-place"})
    EXPECT_GT(lines[rule], 0) << rule;
}

TEST_F(Telling, OfSudokuIsTrue) {
  check_generated("sudoku", 9, {{"difficulty", "hard"}}, first(20));
  check_generated("sudoku", 9, {{"grade", "hard"}}, first(4));
  EXPECT_GT(steps["forcing-chain"], 50);
  for (const char* rule : {"intersection", "hidden-set", "x-wing", "xy-wing"})
    EXPECT_GT(steps[rule], 0) << rule;
}

TEST_F(Telling, OfAdjacentIsTrue) {
  check_generated("adjacent", 6, {{"difficulty", "medium"}}, first(30));
  check_generated("adjacent", 7, {{"difficulty", "hard"}}, {1, 2, 4});
  EXPECT_GT(steps["forcing-chain"], 50);
  EXPECT_GT(lines["gap"], 1000);
}

TEST_F(Telling, OfNestedSuppositionsIsTrue) {
  check(parse_as<futoshiki::Futoshiki>(
      "8:0,0,0L,0L,0,0,0RD,0,3,0R,0,0,0,0R,0,0,4,0R,0,0R,0,0,0,0,0,0U,0L,0,0,0L,0U,0L,0,0L,0L,"
      "0D,1,0R,0,0,0,0,5,0,0D,0,0,0U,0,0,2,0,0,0,0L,0,5U,0,0,0,0R,6,1,4U,"));
  EXPECT_GT(steps["nested-refutation"], 0);
  EXPECT_GT(lines["forcing-chain"], 0);
}

TEST_F(Telling, OfAConflictIsTrue) {
  check_generated("futoshiki", 6, {{"givens", "0.1"}, {"signs", "0.6"}, {"flip", "2"}}, first(40));
  check_generated("sudoku", 6, {{"givens", "0.3"}, {"unplanted", ""}}, first(20));
  EXPECT_GT(steps["no-value"] + steps["no-place"], 30);
}

}  // namespace
}  // namespace puzzlesat::test
