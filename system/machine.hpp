#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// What this machine is, and what this process has of it.
namespace puzzlesat {

std::string cpu_model();

// Those that this process may run on.
int usable_cores();

// "2026-03-01T12:00:00Z" for a time in seconds since 1970. Such texts sort by time.
std::string utc_text(std::int64_t time);

// Of this process and the children that it has waited for.
double cpu_seconds();

// The processor time of another process, and that of the children which it has waited for. Each is
// 0 if the process is gone.
double own_cpu_seconds(int process_id);
double reaped_cpu_seconds(int process_id);

// Must be called before any thread is started.
void remove_from_environment(std::string_view prefix);

}  // namespace puzzlesat
