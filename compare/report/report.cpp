#include "compare/report/report.hpp"

#include <filesystem>

#include "base/escape.hpp"
#include "base/html.hpp"
#include "system/output.hpp"
#include "compare/assets.hpp"

namespace puzzlesat::compare {
namespace {

constexpr std::size_t most_instances_on_terminal = 60;
constexpr std::size_t most_details_on_terminal = 10;
constexpr std::size_t instances_shown_at_first = 500;

constexpr std::string_view method = R"(<h2>Method</h2>
<ul>
<li>Each run is a process of its own, and the runs are made in shuffled order. The clock covers the
engine alone: not reading the puzzle, starting the process or checking the answer.</li>
<li>If a built-in engine takes under 10 ms, that solve is a warm-up and the median of 3 to 15 more
counts. These are times with warm caches. An external solver runs once, and its start counts.</li>
<li>PAR-2 is the mean time, with twice the limit for a run that is undecided or wrong. Times and nodes
are medians over the puzzles. Of repeated runs the median counts.</li>
<li>The time ratio is the geometric mean of an engine's time over that of the engine with the best
PAR-2, on the puzzles that both decided, with a 95% confidence interval by Student's t.</li>
<li>The virtual best solver takes the fastest engine for each puzzle.</li>
<li>Beside this page, runs.csv has every run, and plots/ has each plot as data, script, SVG and PDF.</li>
</ul>
)";

std::string findings_html(const std::vector<Finding>& findings) {
  constexpr std::array classes{"good", "doubt", "fault"};
  std::string html = "<h2>Correctness</h2>\n";
  for (const auto& [weight, text, details] : findings) {
    html += fmt::format("<div class=\"finding {}\"><p>{}</p>\n", classes[static_cast<int>(weight)],
                        escape_html(text));
    for (const std::string& detail : details)
      html += "<p class=\"detail\">" + escape_html(detail) + "</p>\n";
    html += "</div>\n";
  }
  return html;
}

std::string findings_text(const std::vector<Finding>& findings) {
  std::string out;
  for (const auto& [weight, text, details] : findings) {
    out += printable(text) + '\n';
    for (std::size_t at = 0; at < std::min(details.size(), most_details_on_terminal); ++at)
      out += "  " + printable(details[at]) + '\n';
    if (details.size() > most_details_on_terminal) out += "  ... the report lists more\n";
  }
  return out;
}

std::string table_section(std::string_view heading, const Table& table) {
  return fmt::format("<h2>{}</h2>\n<div class=\"table\">{}</div>\n", heading,
                     table.to_html(instances_shown_at_first));
}

Table provenance_table(const Results& results) {
  Table table{{"started", "processor", "jobs", "puzzlesat", "CaDiCaL", "compiler", "command"}};
  for (const Provenance& made : results.provenance)
    table.rows.push_back({made.started, made.cpu, count_cell(made.jobs), made.version, made.cadical,
                          made.compiler, made.command});
  return table;
}

}  // namespace

std::string write_report(const Results& results, const std::string& folder) {
  const RunGrid grid = typical_runs(results);
  const std::vector<Group> groups = score_groups(results, grid);
  const std::vector<Finding> findings = findings_of(results, grid);
  const Table scores = score_table(groups, /*by_size=*/false);
  const Table instances = instance_table(results, grid);
  write_file(folder + "/runs.csv", runs_csv(results));

  std::string images;
  std::string problem;
  for (const Plot& plot : plots_of(results, grid, groups))
    if (const auto svg = draw_plot(plot, folder + "/plots", problem))
      images += html_image(*svg, plot.title);

  const std::string body =
      fmt::format("<h1>puzzlesat comparison</h1>\n<p>{} with <code>{}</code></p>\n",
                  escape_html(join(results.experiment.engines, ", ")),
                  escape_html(join(results.experiment.conditions.arguments(), " "))) +
      findings_html(findings) + table_section("By puzzle", scores) +
      fmt::format("<h2>Plots</h2>\n<div class=\"plots\">\n{}</div>\n<p>{}</p>\n", images,
                  escape_html(problem)) +
      table_section("By size", score_table(groups, /*by_size=*/true)) +
      table_section("Instances", instances) + std::string(method) +
      table_section("Provenance", provenance_table(results));
  const std::string page = std::filesystem::path(folder) / "report.html";
  write_file(page, html_page("puzzlesat comparison", assets::report_css, body, assets::report_js));

  return (instances.rows.size() <= most_instances_on_terminal ? instances.to_text() + '\n' : "") +
         scores.to_text() + '\n' + findings_text(findings) +
         (problem.empty() ? "" : problem + '\n') + "Report: " + printable(page) + '\n';
}

}  // namespace puzzlesat::compare
