#pragma once

#include <vector>

namespace puzzlesat::native {

// How much each variable has had to do with recent conflicts (VSIDS, from Chaff), and a queue of
// variables by that measure. It is a binary heap that knows where each member is, which
// std::priority_queue cannot offer.
class Activity {
 public:
  void grow_to(int variable_count) {
    scores_.resize(variable_count);
    places_.resize(variable_count, absent);
  }

  double of(int variable) const { return scores_[variable]; }

  void bump(int variable, double share = 1) {
    scores_[variable] += share * increment_;
    if (scores_[variable] > too_large) rescale();
    if (places_[variable] != absent) sift_up(variable, places_[variable]);
  }

  // Older bumps fade, because later ones count for more.
  void decay(double factor) {
    increment_ /= factor;
    if (increment_ > too_large) rescale();
  }

  void enqueue(int variable) {
    if (places_[variable] != absent) return;
    heap_.push_back(variable);
    sift_up(variable, static_cast<int>(heap_.size()) - 1);
  }

  bool is_empty() const { return heap_.empty(); }
  int top() const { return heap_[0]; }

  void pop() {
    places_[heap_[0]] = absent;
    const int moved = heap_.back();
    heap_.pop_back();
    const int size = static_cast<int>(heap_.size());
    if (size == 0) return;
    int place = 0;
    for (int child = 1; child < size; place = child, child = 2 * child + 1) {
      if (child + 1 < size && scores_[heap_[child + 1]] > scores_[heap_[child]]) ++child;
      if (scores_[heap_[child]] <= scores_[moved]) break;
      put(heap_[child], place);
    }
    put(moved, place);
  }

 private:
  static constexpr int absent = -1;
  static constexpr double too_large = 1e100;

  void put(int variable, int place) {
    heap_[place] = variable;
    places_[variable] = place;
  }

  void sift_up(int variable, int place) {
    while (place > 0) {
      const int parent = (place - 1) / 2;
      if (scores_[heap_[parent]] >= scores_[variable]) break;
      put(heap_[parent], place);
      place = parent;
    }
    put(variable, place);
  }

  void rescale() {
    for (double& score : scores_) score /= too_large;
    increment_ /= too_large;
  }

  std::vector<double> scores_;
  std::vector<int> places_;
  std::vector<int> heap_;
  double increment_ = 1;
};

}  // namespace puzzlesat::native
