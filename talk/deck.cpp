#include <md4c-html.h>

#include <filesystem>

#include "base/escape.hpp"
#include "base/html.hpp"
#include "draw/assets.hpp"
#include "system/file.hpp"
#include "talk/assets.hpp"
#include "talk/script.hpp"

namespace puzzlesat::talk {
namespace {

using Kind = Script::Line::Kind;

// HTML in the source stays text. A bold "Proved." and its like become badges.
std::string html_of(const std::string& markdown) {
  std::string html;
  const auto append = [](const MD_CHAR* text, MD_SIZE size, void* out) {
    static_cast<std::string*>(out)->append(text, size);
  };
  md_html(markdown.data(), markdown.size(), append, &html,
          MD_FLAG_TABLES | MD_FLAG_STRIKETHROUGH | MD_FLAG_NOHTML, 0);
  for (const std::string badge : {"Proved", "Cited", "Measured", "Assumed"})
    html = replaced(
        html, fmt::format("<strong>{}.</strong>", badge),
        fmt::format(R"(<b class="{0}">{1}{2}</b>)", badge, to_lower(badge[0]), badge.substr(1)));
  return html;
}

// Without the paragraph round it.
std::string inline_html_of(const std::string& markdown) {
  return replaced(replaced(html_of("&#8203;" + without_live_marks(markdown)), "<p>\u200B", ""),
                  "</p>\n", "");
}

std::string figure(const std::string& image, const std::string& caption) {
  return fmt::format(
      "<figure class=\"picture\"><div>{}</div><figcaption>{}</figcaption></figure>\n", image,
      inline_html_of(caption));
}

std::string own_picture(const std::filesystem::path& file, const std::string& caption) {
  const std::string type =
      file.extension() == ".svg" ? "svg+xml" : "png";  // Browsers tell the others apart.
  return figure(fmt::format(R"(<img alt="{}" src="data:image/{};base64,{}">)", escape_html(caption),
                            type, base64(read_file(file))),
                caption);
}

std::string live_picture(const Findings::Picture& picture, const std::string& caption) {
  if (picture.stand_in)
    return "<div class=\"text small\">" + picture.stand_in->to_html() + "</div>\n";
  if (!picture.steps) return figure(html_image(picture.svg, without_live_marks(caption)), caption);
  draw::Scene scene = *picture.steps;
  scene.heading = without_live_marks(caption);
  return player_element(scene, scene.heading);
}

class DeckWriter {
 public:
  explicit DeckWriter(const Findings& findings) : findings_(findings) {}

  void add(const Script::Line& line) {
    const auto picture = line.picture();
    if (line.kind == Kind::metadata) return add_metadata(line.text);
    if (line.kind == Kind::text && !picture) return add_text(line.text);
    end_text();
    if (picture) {
      const auto& [caption, file] = *picture;
      const auto name = Script::finding_in(file);
      body_ += name ? live_picture(findings_.pictures.at(*name), caption)
                    : own_picture(std::filesystem::path(findings_.request.folder) / file, caption);
    } else if (line.kind == Kind::opening) {
      open_div(line);
    } else if (line.kind == Kind::closing) {
      body_ += "</div>\n";
    } else {
      end_slide();
      heading_ = line;
      if (line.kind == Kind::section) section_ = line;
    }
  }

  std::string finish() {
    end_text();
    end_slide();
    const std::string opening =
        title_.empty() ? ""
                       : fmt::format("<section class=\"title\"><h2>{}</h2>{}</section>\n",
                                     inline_html_of(title_), byline_);
    return html_page(
        title_.empty() ? "Slides" : title_,
        std::string(draw::assets::player_css) + std::string(assets::deck_css),
        "<main>\n" + opening + slides_ + "</main>\n" + std::string(assets::controls_html),
        std::string(draw::assets::player_js) + std::string(assets::speaker_js) +
            std::string(assets::deck_js));
  }

 private:
  void add_metadata(std::string_view line) {
    const std::string_view key = take_word(line);
    const std::string value(trim(line, [](char c) { return is_space(c) || c == '"'; }));
    if (key == "title:") title_ = value;
    if (key == "subtitle:" || key == "author:" || key == "institute:" || key == "date:")
      byline_ += "<p>" + inline_html_of(value) + "</p>";
  }

  void add_text(const std::string& line) {
    const std::string_view words = trim(line);
    is_in_comment_ = is_in_comment_ || words.starts_with("<!--");
    if (!is_in_comment_) markdown_ += without_live_marks(line) + '\n';
    if (words.ends_with("-->")) is_in_comment_ = false;
  }

  void end_text() {
    const std::string html = html_of(std::exchange(markdown_, ""));
    if (!html.empty()) body_ += "<div class=\"text\">\n" + html + "</div>\n";
  }

  void open_div(const Script::Line& line) {
    std::string kind;
    for (const char* name : {"columns", "column", "notes"})
      if (line.has_class(name)) kind = name;
    const auto width = to_integer(replaced(line.attribute("width").value_or(""), "%", ""));
    body_ += fmt::format("<div class=\"{}\"{}>\n", kind,
                         width ? fmt::format(" style=\"--width: {}\"", *width) : "");
  }

  // A section's heading makes a slide only if something stands under it.
  void end_slide() {
    const std::string body = std::exchange(body_, "");
    if (body.empty() && heading_.kind != Kind::slide) return;
    const std::string name = shell_word(section_.identifier());
    std::string again = section_.kind == Kind::section
                            ? fmt::format("puzzlesat talk --only {0} --out {0}", name)
                            : "puzzlesat talk --out slides";
    if (const int order = findings_.request.signs_order; order != Request().signs_order)
      again += fmt::format(" --size {}", order);
    const std::string data = escape_html(heading_.attribute("data").value_or(""));
    slides_ += fmt::format(
        "<section>\n<h2>{}</h2>\n<div "
        "class=\"body\">\n{}</div>\n<footer><span>{}</span><code>{}</code>{}</footer>\n</"
        "section>\n",
        inline_html_of(heading_.title()), body, inline_html_of(section_.title()),
        escape_html(heading_.attribute("command").value_or(again)),
        data.empty() ? "" : fmt::format("<a href=\"./{0}\">{0}</a>", data));
  }

  const Findings& findings_;
  std::string title_;
  std::string byline_;
  Script::Line section_{};
  Script::Line heading_{};
  std::string markdown_;
  bool is_in_comment_ = false;
  std::string body_;
  std::string slides_;
};

}  // namespace

std::string deck_page(const Script& script, const Findings& findings) {
  DeckWriter writer(findings);
  for (const Script::Line& line : script.lines()) writer.add(line);
  return writer.finish();
}

}  // namespace puzzlesat::talk
