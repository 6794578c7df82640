#pragma once

#include <optional>
#include <string>
#include <vector>

namespace puzzlesat {

// Rows of text that can be shown on a terminal or a page, or saved as CSV.
struct Table {
  struct Cell {
    Cell(std::string shown = {}) : text(std::move(shown)) {}
    Cell(const char* shown) : text(shown) {}
    Cell(std::string shown, double value) : text(std::move(shown)), number(value) {}

    std::string text;
    std::optional<double> number;  // What it sorts by. A column with numbers is set flush right.
  };
  using Row = std::vector<Cell>;

  std::string to_text() const;

  // A cell with a number is saved as that number, so that programs can read it.
  std::string to_csv() const;

  // A tabular environment, for the package booktabs.
  std::string to_latex() const;

  // Without the columns in which every cell is empty.
  Table without_empty_columns() const;

  // Rows beyond `rows_shown` go in a template element, for a script to bring out.
  std::string to_html(std::size_t rows_shown = SIZE_MAX) const;

  std::vector<std::string> headings;
  std::vector<Row> rows;
};

// These are empty for what was not measured.
Table::Cell count_cell(std::optional<double> count);
Table::Cell time_cell(std::optional<double> seconds);
Table::Cell number_cell(std::optional<double> number);  // To three digits.

}  // namespace puzzlesat
