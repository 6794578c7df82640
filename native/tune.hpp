#pragma once

#include <cstdlib>
#include <string>
inline int tune_get(int i) {
  const char* s = std::getenv(("T" + std::to_string(i)).c_str());
  return s ? atoi(s) : -999;
}
struct TuneTable {
  int v[40];
  TuneTable() {
    for (int i = 0; i < 40; ++i) v[i] = tune_get(i);
  }
};
inline const TuneTable tune_table;
#define TUNE(i, d) (tune_table.v[i] == -999 ? (d) : tune_table.v[i])
