#pragma once

#include <nlohmann/json.hpp>

#include "base/text.hpp"

namespace puzzlesat {

using Json = nlohmann::json;

// Takes the lines of one JSON value, which may have been pretty-printed. The result is discarded
// (see Json::is_discarded) if they are not valid JSON.
Json take_json(Lines& lines);

}  // namespace puzzlesat
