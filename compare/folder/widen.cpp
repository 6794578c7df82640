#include "compare/folder/widen.hpp"

namespace puzzlesat::compare {
namespace {

template <class Item, class Key>
std::vector<Item> widened(std::vector<Item> items, const std::vector<Item>& wanted, Key key_of) {
  std::map<std::string, std::size_t> places;
  for (std::size_t place = 0; place < items.size(); ++place) {
    items[place].is_retired = true;
    places.emplace(key_of(items[place]), place);
  }
  for (const Item& item : wanted) {
    const auto place = places.find(key_of(item));
    if (place == places.end())
      items.push_back(item);
    else
      items[place->second] = item;
  }
  return items;
}

}  // namespace

Experiment widened(const Experiment& stored, const Experiment& wanted) {
  Experiment result = wanted;
  result.subjects = widened(stored.subjects, wanted.subjects,
                            [](const Subject& subject) { return subject.hash + subject.name; });
  result.engines = widened(stored.engines, wanted.engines, std::mem_fn(&Entrant::key));
  return result;
}

}  // namespace puzzlesat::compare
