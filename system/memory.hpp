#pragma once

#include <optional>
#include <string>

#include "base/budget.hpp"

namespace puzzlesat {

// The memory that a process holds now; 0 if it is gone.
double resident_bytes(int process_id);

// The same of this process. It allocates nothing.
double own_resident_bytes() noexcept;

// Gives freed memory back to the system, so that it no longer counts against a limit.
void release_free_memory();

// The least memory limit of this process's control groups, as a container or Slurm sets them.
// `memberships` and `hierarchy` are where Linux shows them.
double cgroup_limit_bytes(const std::string& memberships = "/proc/self/cgroup",
                          const std::string& hierarchy = "/sys/fs/cgroup");

// Half of what the machine, the control groups and the address-space limit allow.
double default_memory_bytes();

// Limits that this process's own memory is held against.
Limits limits_for(double seconds = forever, std::optional<double> memory_mb = {});

}  // namespace puzzlesat
