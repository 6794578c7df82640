#pragma once

#include <string>

#include "base/budget.hpp"
#include "base/plain_text.hpp"

// What the playground asks of the program. web/page/answers.ts has the shape of each answer.
namespace puzzlesat::web {

// Both the request and the answer are a JSON object. Bad input gives {"error": message}.
std::string answer(const std::string& request, CharacterFolding fold, Limits limits);

}  // namespace puzzlesat::web
