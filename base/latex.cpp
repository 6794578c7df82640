// Text and tables for a paper.
#include <fmt/format.h>

#include <map>
#include <numeric>

#include "base/escape.hpp"
#include "base/strings.hpp"
#include "base/table.hpp"
#include "base/unicode.hpp"
#include "base/vectors.hpp"

namespace puzzlesat {
namespace {

std::map<char32_t, std::string> latex_spellings() {
  // Brackets and stars could be taken for options of a \\ before them, and dashes would join.
  std::map<char32_t, std::string> spellings{{'\\', R"(\textbackslash{})"},
                                            {'~', R"(\textasciitilde{})"},
                                            {'^', R"(\textasciicircum{})"},
                                            {'<', R"(\textless{})"},
                                            {'>', R"(\textgreater{})"},
                                            {'|', R"(\textbar{})"},
                                            {'`', R"(\textasciigrave{})"},
                                            {'"', "''"},
                                            {'[', "{[}"},
                                            {']', "{]}"},
                                            {'*', "{*}"},
                                            {'-', "-{}"},
                                            {U'–', "--"},
                                            {U'—', "---"},
                                            {U'…', R"(\ldots{})"},
                                            {U'²', "$^2$"},
                                            {U'³', "$^3$"},
                                            {U'°', R"($^\circ$)"},
                                            {U'ο', "$o$"}};
  std::string_view names =
      "alpha beta gamma delta varepsilon zeta eta theta iota kappa lambda mu nu xi pi rho varsigma "
      "sigma tau "
      "upsilon varphi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Phi Psi Omega mu times pm "
      "cdot neg leq "
      "geq neq approx infty in to leftarrow wedge vee div";
  for (const char32_t symbol :
       std::u32string_view(U"αβγδεζηθικλμνξπρςστυφχψωΓΔΘΛΞΠΣΦΨΩµ×±·¬≤≥≠≈∞∈→←∧∨÷"))
    spellings[symbol] = fmt::format("$\\{}$", take_word(names));
  return spellings;
}

// The Latin letters that LaTeX's default font encoding can build.
bool is_accented_letter(char32_t c) {
  return c >= U'À' && c <= U'ž' && !contains(U"ÐÞðþĄąĐđĘęĦħĮįĸĿŀŉŊŋŦŧŲų", c);
}

// Widths are in em, and err on the wide side.
constexpr double page_width = 39;
constexpr double column_gap = 0.8;
constexpr int lines_per_part = 40;

double em_width(char32_t c) {
  if (c >= 0x80) return escape_latex(to_utf8({&c, 1})).starts_with("{[}") ? 4.5 : 1.0;
  if (contains(U" .,:;'!ijlft()[]", c)) return 0.39;
  if (contains(U"mwMW%@", c)) return 1.03;
  if (c >= '0' && c <= '9') return 0.5;
  return c >= 'a' ? 0.56 : 0.79;
}

double em_width(std::string_view text) {
  double width = 0;
  for (const char32_t c : characters_of(text)) width += em_width(c);
  return width;
}

// Breaks text into lines: at a space, after punctuation, or at the worst within a word.
std::vector<std::string> wrapped(std::string_view text, double width) {
  constexpr std::size_t longest = 500;
  std::u32string characters = characters_of(printable(text));
  if (characters.size() > longest) characters.replace(longest, characters.size(), U"…");
  std::vector<std::string> lines;
  for (std::u32string_view rest = characters; !rest.empty();) {
    std::size_t end = 1;
    for (double used = em_width(rest[0]); end < rest.size(); ++end) {
      used += em_width(rest[end]);
      if (used > width + 0.01 && rest[end] != ' ') break;
    }
    for (const std::u32string_view marks : {U" ", U"/+-_,:#"})
      if (const std::size_t mark = rest.substr(0, end).find_last_of(marks);
          end < rest.size() && mark < end && mark > 0) {
        end = mark + 1;
        break;
      }
    lines.emplace_back(trim(to_utf8(rest.substr(0, end))));
    rest.remove_prefix(end);
  }
  return lines;
}

class LatexTable {
 public:
  explicit LatexTable(const Table& table) : table_(table), is_numeric_(table.numeric_columns()) {
    for (std::size_t column = 0; column < table.headings.size(); ++column) {
      double width = 0;
      for (const Table::Row& row : table.rows) width = std::max(width, em_width(row[column].text));
      for (const std::string& word : split(table.headings[column], ' '))
        width = std::max(width, std::min(em_width(word), 8.0));
      width = std::max(width, std::min(em_width(table.headings[column]) / 4, 10.0));
      widths_.push_back(std::min(width, 17.0));
    }
    // The key columns come again in each part, so they must leave room for the others.
    const double whole = std::reduce(widths_.begin(), widths_.end()) +
                         column_gap * static_cast<double>(widths_.size());
    for (std::size_t key = 0; key < table.key_columns && whole > page_width; ++key)
      widths_[key] = std::min({widths_[key], 13.0, 18.0 / static_cast<double>(table.key_columns)});
  }

  std::string text() const {
    std::string out = "\\begingroup\\footnotesize\\setlength{\\tabcolsep}{0.4em}%\n";
    std::vector<std::size_t> columns;
    double used = 0;
    for (std::size_t column = 0; column < widths_.size(); ++column) {
      // An interval stays beside its value.
      const bool has_interval =
          column + 1 < widths_.size() && table_.headings[column + 1] == interval_heading;
      const double needed =
          widths_[column] + column_gap + (has_interval ? widths_[column + 1] + column_gap : 0);
      if (used + needed > page_width && columns.size() > table_.key_columns) {
        out += parts_with(columns);
        for (; columns.size() > table_.key_columns; columns.pop_back())
          used -= widths_[columns.back()] + column_gap;
      }
      columns.push_back(column);
      used += widths_[column] + column_gap;
    }
    return out + parts_with(columns) + "\\endgroup\n";
  }

 private:
  // A line of text is a line of the table, so LaTeX has nothing to break. Headings sit on the rule.
  std::vector<std::string> lines_of(const Table::Row& row, const std::vector<std::size_t>& columns,
                                    bool is_heading) const {
    std::vector<std::vector<std::string>> cells;
    std::size_t height = 1;
    for (const std::size_t column : columns)
      height =
          std::max(height, cells.emplace_back(wrapped(row[column].text, widths_[column])).size());
    for (auto& cell : cells)
      cell.insert(is_heading ? cell.begin() : cell.end(), height - cell.size(), "");
    std::vector<std::string> lines;
    for (std::size_t line = 0; line < height; ++line) {
      const auto piece_of = [&](const auto& cell) { return escape_latex(cell[line]); };
      lines.push_back(join(transformed(cells, piece_of), " & ") + " \\\\\n");
    }
    return lines;
  }

  std::string parts_with(const std::vector<std::size_t>& columns) const {
    std::string head = "\\noindent\\begin{tabular}{";
    for (const std::size_t column : columns) head += is_numeric_[column] ? 'r' : 'l';
    const Table::Row headings(table_.headings.begin(), table_.headings.end());
    const std::vector<std::string> heading_lines = lines_of(headings, columns, true);
    head += "}\n\\toprule\n" + join(heading_lines, "") + "\\midrule\n";
    const std::string foot = "\\bottomrule\n\\end{tabular}\\par\\medskip\n";
    std::string out = head;
    std::size_t height = 0;
    for (const Table::Row& row : table_.rows) {
      const std::vector<std::string> lines = lines_of(row, columns, false);
      if (height > 0 && heading_lines.size() + height + lines.size() > lines_per_part) {
        out += foot + head;
        height = 0;
      }
      out += join(lines, "");
      height += lines.size();
    }
    return out + foot;
  }

  const Table& table_;
  std::vector<bool> is_numeric_;
  std::vector<double> widths_;
};

}  // namespace

std::string escape_latex(std::string_view text) {
  static const std::map<char32_t, std::string> spellings = latex_spellings();
  std::string out;
  for (const char32_t c : characters_of(printable(text))) {
    if (spellings.contains(c))
      out += spellings.at(c);
    else if (c < 0x80 && contains("#$%&_{}", static_cast<char>(c)))
      out += {'\\', static_cast<char>(c)};
    else
      out += c < 0x80 || is_accented_letter(c)
                 ? to_utf8({&c, 1})
                 : fmt::format("{{[}}U+{:04X}{{]}}", static_cast<unsigned>(c));
  }
  return out;
}

std::string Table::to_latex() const { return LatexTable(*this).text(); }

}  // namespace puzzlesat
