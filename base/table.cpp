#include "base/table.hpp"

#include <fmt/format.h>

#include <cmath>

#include "base/escape.hpp"
#include "base/strings.hpp"
#include "base/unicode.hpp"

namespace puzzlesat {
namespace {

std::string number_field(const std::string& text, std::optional<double> number) {
  return number && std::isfinite(*number) ? fmt::format("{:.12g}", *number) : csv_field(text);
}

}  // namespace

std::vector<bool> Table::numeric_columns() const {
  std::vector<bool> numeric(headings.size());
  for (const Row& row : rows)
    for (std::size_t column = 0; column < row.size(); ++column)
      if (row[column].number) numeric[column] = true;
  return numeric;
}

std::string Table::to_text() const {
  const std::vector<bool> numeric = numeric_columns();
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
  std::vector<std::string> fields;
  for (std::size_t column = 0; column < headings.size(); ++column)
    if (headings[column] == interval_heading)
      fields.insert(fields.end(), {csv_field(headings[column - 1] + " low"),
                                   csv_field(headings[column - 1] + " high")});
    else
      fields.push_back(csv_field(headings[column]));
  std::string out = join(fields, ",") + '\n';
  for (const Row& row : rows) {
    fields.clear();
    for (std::size_t column = 0; column < row.size(); ++column) {
      const Cell& cell = row[column];
      const bool is_interval = headings[column] == interval_heading;
      const std::string text = is_interval && !cell.text.empty() ? "over limit" : cell.text;
      fields.push_back(number_field(text, cell.number));
      if (is_interval) fields.push_back(number_field(text, cell.upper));
    }
    out += join(fields, ",") + '\n';
  }
  return out;
}

Table Table::without_empty_columns() const {
  Table kept{{}, std::vector<Row>(rows.size()), 0};
  for (std::size_t column = 0; column < headings.size(); ++column) {
    if (!rows.empty() &&
        std::ranges::all_of(rows, [&](const Row& row) { return row[column].text.empty(); }))
      continue;
    kept.headings.push_back(headings[column]);
    if (column < key_columns) ++kept.key_columns;
    for (std::size_t index = 0; index < rows.size(); ++index)
      kept.rows[index].push_back(rows[index][column]);
  }
  return kept;
}

std::string Table::to_html(std::size_t rows_shown) const {
  const std::vector<bool> numeric = numeric_columns();
  const auto style = [&](std::size_t column) { return numeric[column] ? " class=\"number\"" : ""; };
  std::string out = fmt::format("<table data-key-columns=\"{}\">\n<thead><tr>", key_columns);
  for (std::size_t column = 0; column < headings.size(); ++column)
    out += fmt::format("<th{}>{}</th>", style(column), escape_html(headings[column]));
  out += "</tr></thead>\n<tbody>\n";
  for (std::size_t index = 0; index < rows.size(); ++index) {
    if (index == rows_shown) out += "</tbody>\n<template>\n";
    out += "<tr>";
    for (std::size_t column = 0; column < rows[index].size(); ++column) {
      const auto& [text, number, upper] = rows[index][column];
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
  if (*number >= 999.5) return {with_commas(std::llround(*number)), *number};
  if (*number <= 0 || *number >= 0.001) return {fmt::format("{:.3g}", *number), *number};
  const int places = 2 - static_cast<int>(std::floor(std::log10(*number)));
  return {fmt::format("{:.{}f}", *number, places), *number};
}

Table::Cell p_cell(double p) { return {p < 0.001 ? "< 0.001" : fmt::format("{:.2g}", p), p}; }

Table::Cell interval_cell(const Table::Cell& lower, const Table::Cell& upper) {
  if (!lower.number || !upper.number) return {};
  Table::Cell cell(lower.text + " to " + upper.text, *lower.number);
  cell.upper = upper.number;
  return cell;
}

}  // namespace puzzlesat
