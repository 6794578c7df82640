#include "base/table.hpp"

#include <fmt/format.h>

#include <cmath>

#include "base/escape.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace puzzlesat {
namespace {

std::vector<bool> numeric_columns(const Table& table) {
  std::vector<bool> numeric(table.headings.size());
  for (const Table::Row& row : table.rows)
    for (std::size_t column = 0; column < row.size(); ++column)
      if (row[column].number) numeric[column] = true;
  return numeric;
}

}  // namespace

std::string Table::to_text() const {
  const std::vector<bool> numeric = numeric_columns(*this);
  std::vector<Row> lines{Row(headings.begin(), headings.end())};
  lines.insert(lines.end(), rows.begin(), rows.end());
  std::vector<int> widths(headings.size());
  for (Row& line : lines)
    for (std::size_t column = 0; column < line.size(); ++column) {
      line[column].text = printable(line[column].text);
      widths[column] = std::max(widths[column], character_count(line[column].text));
    }
  std::string out;
  for (const Row& line : lines) {
    for (std::size_t column = 0; column < line.size(); ++column) {
      const std::string padding(widths[column] - character_count(line[column].text), ' ');
      out += (numeric[column] ? padding + line[column].text : line[column].text + padding) + "  ";
    }
    out.erase(out.find_last_not_of(' ') + 1);
    out += '\n';
  }
  return out;
}

std::string Table::to_csv() const {
  std::string out;
  const auto add_line = [&](const Row& line) {
    std::vector<std::string> fields;
    for (const Cell& cell : line)
      fields.push_back(cell.number && std::isfinite(*cell.number)
                           ? fmt::format("{:.12g}", *cell.number)
                           : csv_field(cell.text));
    out += join(fields, ",") + '\n';
  };
  add_line(Row(headings.begin(), headings.end()));
  for (const Row& row : rows) add_line(row);
  return out;
}

std::string Table::to_latex() const {
  std::string out = "\\begin{tabular}{";
  for (const bool is_numeric : numeric_columns(*this)) out += is_numeric ? 'r' : 'l';
  const auto add_line = [&](const Row& line) {
    std::vector<std::string> cells;
    for (const Cell& cell : line) cells.push_back(escape_latex(cell.text));
    out += join(cells, " & ") + " \\\\\n";
  };
  out += "}\n\\toprule\n";
  add_line(Row(headings.begin(), headings.end()));
  out += "\\midrule\n";
  for (const Row& row : rows) add_line(row);
  return out + "\\bottomrule\n\\end{tabular}\n";
}

Table Table::without_empty_columns() const {
  Table kept{{}, std::vector<Row>(rows.size())};
  for (std::size_t column = 0; column < headings.size(); ++column) {
    if (!rows.empty() &&
        std::ranges::all_of(rows, [&](const Row& row) { return row[column].text.empty(); }))
      continue;
    kept.headings.push_back(headings[column]);
    for (std::size_t index = 0; index < rows.size(); ++index)
      kept.rows[index].push_back(rows[index][column]);
  }
  return kept;
}

std::string Table::to_html(std::size_t rows_shown) const {
  const std::vector<bool> numeric = numeric_columns(*this);
  const auto style = [&](std::size_t column) { return numeric[column] ? " class=\"number\"" : ""; };
  std::string out = "<table>\n<thead><tr>";
  for (std::size_t column = 0; column < headings.size(); ++column)
    out += fmt::format("<th{}>{}</th>", style(column), escape_html(headings[column]));
  out += "</tr></thead>\n<tbody>\n";
  for (std::size_t index = 0; index < rows.size(); ++index) {
    if (index == rows_shown) out += "</tbody>\n<template>\n";
    out += "<tr>";
    for (std::size_t column = 0; column < rows[index].size(); ++column) {
      const auto& [text, number] = rows[index][column];
      const std::string key =
          number ? fmt::format(" data-key=\"{:.6g}\"", std::min(*number, 1e300)) : "";
      out += fmt::format("<td{}{}>{}</td>", style(column), key, escape_html(text));
    }
    out += "</tr>\n";
  }
  return out + (rows.size() > rows_shown ? "</template>\n" : "</tbody>\n") + "</table>\n";
}

Table::Cell count_cell(std::optional<double> count) {
  if (!count) return {};
  return {std::isinf(*count) ? "over limit" : with_commas(std::llround(*count)), *count};
}

Table::Cell time_cell(std::optional<double> seconds) {
  if (!seconds) return {};
  return {std::isinf(*seconds) ? "over limit" : duration_text(*seconds), *seconds};
}

Table::Cell number_cell(std::optional<double> number) {
  if (!number) return {};
  return {*number < 999.5 ? fmt::format("{:.3g}", *number) : with_commas(std::llround(*number)),
          *number};
}

}  // namespace puzzlesat
