// A puzzle as a formula. The slide lists the rules that the encoder has written.
#include "solve/any_engine.hpp"
#include "solve/export.hpp"
#include "talk/experiments.hpp"

namespace puzzlesat::talk {

void show_encoding(Findings& findings) {
  const Instance instance{std::make_shared<futoshiki::Futoshiki>(traced_puzzle(findings))};
  const std::string name = "direct";
  const sat::Formula formula = solve::encode_instance(instance, name, {}).formula;
  Table table{{"rule", "clauses"}};
  std::int64_t first = 0;
  for (std::int64_t end = 1; end <= formula.clause_count(); ++end) {
    const std::string rule = formula.legend.rule_of(first);
    if (end < formula.clause_count() && formula.legend.rule_of(end) == rule) continue;
    table.rows.push_back({rule, count_cell(static_cast<double>(end - first))});
    first = end;
  }
  findings.add("name", name);
  findings.add("variables", std::to_string(formula.variable_count()));
  findings.add("rules", table);
  findings.add("of-sat", std::string(kind_of(*instance.puzzle).solver_encoding));
}

}  // namespace puzzlesat::talk
