// A puzzle as a formula. The slide lists the rules that the encoder has written.
#include "solve/any_engine.hpp"
#include "solve/export.hpp"
#include "talk/experiments.hpp"

namespace puzzlesat::talk {

void show_encoding(Findings& findings) {
  const Instance instance{std::make_shared<futoshiki::Futoshiki>(traced_puzzle(findings))};
  const std::string name = "direct";
  const Export exported = solve::encode_instance(instance, name, {});
  Table table{{"rule", "clauses"}};
  for (const auto& [rule, clauses] : exported.rules())
    table.rows.push_back({rule, count_cell(static_cast<double>(clauses))});
  findings.add("name", name);
  findings.add("variables", std::to_string(exported.formula.variable_count()));
  findings.add("rules", table);
  findings.add("of-sat", std::string(kind_of(*instance.puzzle).solver_encoding));
}

}  // namespace puzzlesat::talk
