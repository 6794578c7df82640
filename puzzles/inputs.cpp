#include "puzzles/inputs.hpp"

#include <filesystem>

namespace puzzlesat {
namespace {

namespace fs = std::filesystem;

bool exists(const std::string& path) {
  std::error_code ignored;
  return fs::exists(fs::symlink_status(path, ignored));
}

// Also true of what the shell leaves of an unquoted board such as 0-0<0.
bool looks_like_line_board(std::string_view argument) {
  return !argument.empty() && is_digit(argument[0]) &&
         argument.find_first_not_of("0123456789-<>") == std::string_view::npos;
}

bool is_puzzle_itself(const std::string& argument, Formats formats) {
  if (argument == "-" || exists(argument)) return false;
  if (contains(argument, '\n') || (argument.size() == 1 && is_digit(argument[0]))) return true;
  // A board of one row, as in '@2 . . T' or 'S-* T'.
  if (contains(argument, 'T') && argument.find_first_of("@-*") != std::string::npos &&
      argument.find_first_not_of("0123456789.@ST*- ") == std::string::npos)
    return true;
  // A missing file such as 2026-01.txt must not be taken for a bad board.
  if (contains(argument, '-') && !contains(argument, ':') &&
      std::any_of(argument.begin(), argument.end(), is_letter))
    return false;
  Text text("argument", argument);
  return std::any_of(formats.begin(), formats.end(), [&](const Format* format) {
    return format->is_one_line && format->fit(Lines(text)) == Fit::sure;
  });
}

bool is_documentation(const fs::path& file) {
  const std::string name = file.filename();
  return file.extension() == ".md" || starts_ignoring_case(name, "readme") ||
         starts_ignoring_case(name, "licen");
}

}  // namespace

std::unique_ptr<Text> open_text_or_argument(const std::string& source, Formats formats) {
  if (!is_puzzle_itself(source, formats)) return std::make_unique<Text>(source);
  // All that an unquoted 0<0-0... leaves.
  if (source.size() == 1) fail("argument:1: {} is no file and no whole board", excerpt(source));
  return std::make_unique<Text>("argument", source);
}

InputStream::InputStream(const std::vector<std::string>& inputs, Formats formats, NoteSink on_note,
                         const Format* only)
    : formats_(formats), on_note_(std::move(on_note)), only_(only) {
  for (const std::string& input : inputs) {
    std::error_code ignored;
    if (fs::is_directory(input, ignored))
      add_folder(input);
    else
      sources_.push_back(input);
  }
}

void InputStream::add_folder(const std::string& folder) {
  const auto before = std::ssize(sources_);
  std::error_code error;
  for (fs::recursive_directory_iterator file(folder, error), end; !error && file != end;
       file.increment(error)) {
    std::error_code ignored;
    // The results of a comparison on this folder may lie inside it.
    if (file->path().filename().string().starts_with('.') ||
        fs::exists(file->path() / "experiment.json", ignored))
      file.disable_recursion_pending();
    else if (!file->is_directory(ignored) && !file->is_other(ignored) &&
             !is_documentation(file->path()))
      sources_.push_back(file->path());
  }
  if (error) fail("cannot read the folder {}: {}", folder, error.message());
  if (std::ssize(sources_) == before) fail("{}: there are no puzzle files in this folder", folder);
  std::sort(sources_.begin() + before, sources_.end());
}

void InputStream::open(const std::string& source) {
  const bool may_be_cut_short =
      looks_like_line_board(source) && source.find_first_of("<>") == std::string::npos;
  hint_ =
      may_be_cut_short && is_puzzle_itself(source, formats_)
          ? "; the shell takes < and > for itself, so put a one-line board in quotes: '0-0<-0-0'"
          : "";
  if (opened_ > 1 || !text_) text_ = open_text_or_argument(source, formats_);
  reader_ = std::make_unique<InstanceReader>(Lines(*text_), formats_, on_note_, only_);
}

std::optional<Instance> InputStream::next_in_source() {
  auto instance = reader_->next();
  if (!instance && reader_->index() == 0) {
    const Line end = reader_->position().here();
    reader_.reset();
    end.fail("there is no puzzle in this input");
  }
  // The only puzzle of a file goes by the file's name. Standard input must not be waited for.
  if (instance && !instance->has_own_name && reader_->index() == 1 &&
      sources_[opened_ - 1] != "-" && reader_->at_end())
    instance->name = text_->name();
  return instance;
}

std::optional<Entry> InputStream::next() {
  while (reader_ || opened_ < sources_.size()) {
    try {
      if (!reader_) open(sources_[opened_++]);
      if (auto instance = next_in_source()) return Entry{std::move(*instance), {}};
      reader_.reset();
    } catch (const Error& error) {
      return Entry{{.name = reader_ ? reader_->current_name() : sources_[opened_ - 1]},
                   error.what() + hint_};
    }
  }
  return std::nullopt;
}

}  // namespace puzzlesat
