#include "base/html.hpp"

#include <fmt/format.h>

#include "base/escape.hpp"

namespace puzzlesat {

std::string html_page(std::string_view title, std::string_view style, std::string_view body,
                      std::string_view script) {
  return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>{}</title>
<style>
{}</style>
</head>
<body>
{}<script>
{}</script>
</body>
</html>
)",
                     escape_html(title), style, body, script);
}

std::string html_image(std::string_view svg, std::string_view description) {
  return fmt::format("<img alt=\"{}\" src=\"data:image/svg+xml;base64,{}\">\n",
                     escape_html(description), base64(svg));
}

}  // namespace puzzlesat
