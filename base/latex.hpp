#pragma once

#include <string>
#include <string_view>

namespace puzzlesat {

// For running text in LaTeX, with no package. A character that pdflatex may lack becomes its code,
// as in [U+4E2D].
std::string escape_latex(std::string_view text);

}  // namespace puzzlesat
