#include "encoder/languages/languages.hpp"

namespace puzzlesat::encoder {

void grid_in_asp(const grid::Model& puzzle, Sink& output) {
  const int n = puzzle.order;
  const auto place = [&](int cell) { return fmt::format("{},{}", cell / n + 1, cell % n + 1); };
  output.write(fmt::format(
      "% puzzlesat: a grid puzzle. value(R,C,V) says that row R, column C holds V.\nnum(1..{}).\n",
      n));
  for (int cell = 0; cell < n * n; ++cell)
    if (puzzle.givens[cell] != 0)
      output.write(fmt::format("value({},{}).\n", place(cell), puzzle.givens[cell]));
  for (const auto [smaller, greater] : puzzle.signs)
    output.write(fmt::format("less({},{}).\n", place(smaller), place(greater)));
  for (const auto [first, second, has_bar] : puzzle.gaps)
    output.write(
        fmt::format("gap({},{},{}).\n", place(first), place(second), has_bar ? "one" : "more"));

  output.write(R"(
{ value(R,C,V) : num(V) } = 1 :- num(R), num(C).
:- num(R), num(V), #count { C : value(R,C,V) } != 1.
:- num(C), num(V), #count { R : value(R,C,V) } != 1.
)");
  if (puzzle.has_boxes())
    output.write(fmt::format(R"(
box(R,C,((R-1)/{},(C-1)/{})) :- num(R), num(C).
:- box(_,_,B), num(V), #count {{ R,C : value(R,C,V), box(R,C,B) }} != 1.
)",
                             puzzle.box.rows, puzzle.box.columns));
  if (!puzzle.signs.empty())
    output.write(R"(
at_least(R,C,V) :- value(R,C,V).
at_least(R,C,V-1) :- at_least(R,C,V), V > 1.
:- less(R1,C1,R2,C2), at_least(R1,C1,V), not at_least(R2,C2,V+1).
)");
  if (!puzzle.gaps.empty())
    output.write(R"(
gap(R2,C2,R1,C1,G) :- gap(R1,C1,R2,C2,G).
:- gap(R1,C1,R2,C2,one), value(R1,C1,V), not value(R2,C2,V-1), not value(R2,C2,V+1).
:- gap(R1,C1,R2,C2,more), value(R1,C1,V), value(R2,C2,V+1).
)");
  output.write("\n#show value/3.\n");
}

void tipover_in_asp(const tipover::TipOver& board, Sink& output) {
  output.write(fmt::format(
      R"(% puzzlesat: TipOver. tip(P,D,T) says that step T tips the crate at P = (row,column) towards D.
% clingo adds one step at a time. Each crate falls once at most, which bounds the steps.
#include <incmode>.
#const imax = {}.

#program base.
cell((1..{},1..{})).
start({}).
target({}).
)",
      board.upright_count() + 1, board.rows, board.columns, to_string(board.start),
      to_string(board.target)));
  for (int cell = 0; cell < std::ssize(board.heights); ++cell)
    if (board.heights[cell] > 0)
      output.write(
          fmt::format("crate({},{}).\n", to_string(board.point(cell)), board.heights[cell]));
  output.write(R"(
direction(n,-1,0; s,1,0; e,0,1; w,0,-1).
next((R,C),(R+DR,C+DC)) :- cell((R,C)), direction(_,DR,DC), cell((R+DR,C+DC)).
fall((R,C),D) :- crate((R,C),H), H > 1, direction(D,DR,DC), cell((R+H*DR,C+H*DC)).
covers((R,C),D,(R+K*DR,C+K*DC)) :- fall((R,C),D), crate((R,C),H), direction(D,DR,DC), K = 1..H.

solid(P,0) :- crate(P,_).
upright(P,0) :- crate(P,H), H > 1.
reach(P,0) :- start(P).
reach(Q,0) :- reach(P,0), next(P,Q), solid(Q,0).

#program step(t).
{ tip(P,D,t) : fall(P,D), upright(P,t-1), reach(P,t-1) } = 1.
:- tip(P,D,t), covers(P,D,Q), solid(Q,t-1).

tipped(P,t) :- tip(P,_,t).
upright(P,t) :- upright(P,t-1), not tipped(P,t).
solid(P,t) :- solid(P,t-1), not tipped(P,t).
solid(Q,t) :- tip(P,D,t), covers(P,D,Q).
reach(Q,t) :- tip(P,D,t), covers(P,D,Q).
reach(Q,t) :- reach(P,t), next(P,Q), solid(Q,t).

#program check(t).
#external query(t).
:- query(t), target(P), not reach(P,t).

#show tip/3.
)");
}

}  // namespace puzzlesat::encoder
