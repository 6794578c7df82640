#pragma once

#include "base/error.hpp"

namespace puzzlesat {

// The machine ran out of something, such as disk space, open files or processes. That says nothing
// about an engine or an input, so code that turns an Error into a verdict must let this one pass.
// fail_with_errno() throws it for such causes.
class MachineFault : public Error {
 public:
  using Error::Error;
};

}  // namespace puzzlesat
