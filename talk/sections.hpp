#pragma once

#include "talk/deck.hpp"
#include "talk/lab.hpp"

// Each runs its experiments and adds its slides.
namespace puzzlesat::talk {

void introduce_puzzles(Deck& deck);
void climb_the_ladder(Deck& deck);
void test_the_halving_claim(Deck& deck);
void sweep_the_clues(Deck& deck);
void show_membership(Deck& deck);
void show_hardness(Deck& deck);
void show_planks(Deck& deck);

}  // namespace puzzlesat::talk
