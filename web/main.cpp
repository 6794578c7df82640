// The entry from JavaScript. Only Emscripten compiles this file.
#include <emscripten/bind.h>
#include <emscripten/em_js.h>
#include <emscripten/heap.h>

#include "web/answer.hpp"

// The browser has Unicode's tables, so the page needs no ICU.
EM_JS(char32_t, fold_in_browser, (char32_t character), { return Module.fold(character); });

namespace {

double memory_in_use() { return static_cast<double>(*emscripten_get_sbrk_ptr()); }

std::string answer(const std::string& request) {
  return puzzlesat::web::answer(
      request, fold_in_browser,
      {.memory_bytes = 1024 * puzzlesat::megabyte, .memory_in_use = memory_in_use});
}

}  // namespace

EMSCRIPTEN_BINDINGS(puzzlesat) { emscripten::function("answer", &answer); }
