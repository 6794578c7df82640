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
    std::optional<double> upper;   // For an interval, whose lower end is `number`.
  };
  using Row = std::vector<Cell>;

  std::string to_text() const;

  // A cell with a number is saved as that number, so that programs can read it. A column of
  // intervals becomes two, named after the column before it.
  std::string to_csv() const;

  // For the package booktabs, and the page of an article. A table that is too wide or too long
  // becomes several, each with the headings and the key columns.
  std::string to_latex() const;

  std::vector<bool> numeric_columns() const;

  // Without the columns in which every cell is empty.
  Table without_empty_columns() const;

  // Rows beyond `rows_shown` go in a template element, for a script to bring out.
  std::string to_html(std::size_t rows_shown = SIZE_MAX) const;

  std::vector<std::string> headings;
  std::vector<Row> rows;
  std::size_t key_columns = 1;  // The first so many say what a row is about.
};

// These are empty for what was not measured.
Table::Cell count_cell(std::optional<double> count);
Table::Cell time_cell(std::optional<double> seconds);
Table::Cell number_cell(std::optional<double> number);  // To three digits.
Table::Cell p_cell(double p);

inline const std::string interval_heading = "95% interval";
Table::Cell interval_cell(const Table::Cell& lower, const Table::Cell& upper);

}  // namespace puzzlesat
