#pragma once

#include <new>
#include <span>
#include <vector>

#include "native/search/derivations.hpp"
#include "native/search/literal.hpp"

namespace puzzlesat::native {

// A nogood is a set of literals that cannot all be true: a clause, seen from the other side.
//
// All nogoods share one array, so that a visit reads one piece of memory:
//
//   | size | LBD | used | derivation | literal | literal | ... | size | LBD | ...
class NogoodStore {
 public:
  using Id = unsigned;

  // The LBD (literal block distance) is the number of decision levels that the nogood spanned when
  // it was learned. One that must be kept has 0.
  Id add(std::span<const Literal> literals, int lbd, Derivations::Id derivation) {
    const Id nogood = end();
    if (nogood >= most_words) throw std::bad_alloc();
    words_.resize(nogood + header_size);
    words_.insert(words_.end(), literals.begin(), literals.end());
    set(nogood, size_field, static_cast<int>(literals.size()));
    set(nogood, lbd_field, lbd);
    set(nogood, derivation_field, derivation);
    set_used(nogood, true);
    return nogood;
  }

  std::span<Literal> literals(Id nogood) {
    return {&words_[nogood] + header_size, static_cast<std::size_t>(get(nogood, size_field))};
  }
  int lbd(Id nogood) const { return get(nogood, lbd_field); }
  Derivations::Id derivation(Id nogood) const { return get(nogood, derivation_field); }
  bool was_used(Id nogood) const { return get(nogood, used_field) != 0; }
  void set_used(Id nogood, bool is_used) { set(nogood, used_field, is_used ? 1 : 0); }

  // The first nogood has the id 0.
  Id next(Id nogood) const { return nogood + header_size + get(nogood, size_field); }
  Id end() const { return static_cast<Id>(words_.size()); }

 private:
  enum Field { size_field, lbd_field, used_field, derivation_field, header_size };
  static constexpr Id most_words = 1U << 30;  // An id must fit in a Reason.

  int get(Id nogood, Field field) const { return words_[nogood + field].code(); }
  void set(Id nogood, Field field, int value) {
    words_[nogood + field] = Literal::from_code(value);
  }

  std::vector<Literal> words_;
};

}  // namespace puzzlesat::native
