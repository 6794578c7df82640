#pragma once

#include "reduce/reduction.hpp"
#include "talk/findings.hpp"

// What the slides on the reductions have in common.
namespace puzzlesat::talk {

sat::Formula formula_of(const std::vector<std::vector<int>>& clauses);

// (x1 ∨ x2) ∧ (¬x1 ∨ ¬x2).
sat::Formula exclusive_or();

// That of --formula, or else exclusive_or(). It is saved as slide.cnf.
sat::Formula slide_formula(const Findings& findings);

// In place of a puzzle that would be too large to make or to draw.
draw::Scene too_large_to_show();

// The formula itself; or its size, if it would not fit a slide.
std::string formula_text(const sat::Formula& formula);

void save_formula(const Findings& findings, const std::string& name, const sat::Formula& formula);
std::string dimacs_of(const sat::Formula& formula);

// The puzzle of a reduction, with its labels.
Instance instance_of(const std::shared_ptr<const reduce::Reduction>& reduction);

// The assignment that a solution stands for. Throws WrongAnswer if it fails the formula.
std::string lifted_text(const sat::Formula& formula, const reduce::Reduction& reduction,
                        const Solution& solution);

}  // namespace puzzlesat::talk
