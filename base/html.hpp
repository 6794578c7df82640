#pragma once

#include <string>
#include <string_view>

namespace puzzlesat {

// A page that needs no other file. `title` is text; the rest is taken as it is.
std::string html_page(std::string_view title, std::string_view style, std::string_view body,
                      std::string_view script);

// An image element that holds an SVG document, in which no script can run.
std::string html_image(std::string_view svg, std::string_view description);

}  // namespace puzzlesat
